package hud

import (
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu/menutest"
)

func TestEveryEventFitsInEveryPhase(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		f := newDrawnFixture(t, c, "survival", 2)
		for id := range data.StageEventID(len(f.world.Rules.StageEvents)) {
			for _, state := range []struct {
				event world.StageEvent
				news  world.EventKind
			}{
				{world.StageEvent{Phase: world.Waiting}, world.StageEventAppeared},
				{world.StageEvent{Phase: world.UnderWay}, world.StageEventLost},
				{world.StageEvent{Phase: world.UnderWay, Present: 0b10, Carrier: 0b10}, world.StageEventExpired},
				{world.StageEvent{Phase: world.Won}, world.StageEventWon},
			} {
				state.event.Kind, state.event.Timer, state.event.Parts[0].Enemy = id, fixed.Minute, 1
				f.world.Run.StageEvents.Active[0] = state.event
				elementOf[*headline](f).queue = nil
				f.emit(world.EventKey{Kind: state.news, StageEvent: id})
				f.check(t)
			}
		}
	})
}

func TestTheTrackerSaysWhatToDoWithAFlameAndForHowLong(t *testing.T) {
	f := newDrawnFixture(t, menutest.NewContext(t).Canvas, "survival", 2)
	flame, err := f.world.Rules.FindStageEvent("sacred-flame")
	if err != nil {
		t.Fatal(err)
	}
	for carrier, want := range map[world.SeatSet]string{
		0: i18n.T("event.dropped"), 0b01: i18n.T("event.do_carry"), 0b10: i18n.T("event.protect", "Ann1"),
	} {
		f.world.Run.StageEvents.Active[0] = world.StageEvent{Kind: flame, Phase: world.UnderWay, Timer: 37 * fixed.Second, Carrier: carrier}
		if drawn := f.drawnText(); !strings.Contains(drawn, want) || !strings.Contains(drawn, i18n.T("hud.seconds", 37)) {
			t.Errorf("%q or the time left is not in %q", want, drawn)
		}
	}
}
