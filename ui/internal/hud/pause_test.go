package hud

import (
	"strings"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/menu/menutest"
)

func TestTheHUDTellsOfVotesCountdownsAndWhoIsAway(t *testing.T) {
	vote := func(w *world.World, seats world.SeatSet) {
		for id := range seats.All() {
			w.Seats[id].WantsPause, w.Run.Pause.Asker = true, id
		}
	}
	c := menutest.NewContext(t).Canvas
	for want, situation := range map[string]func(*world.World){
		"Ann1 asked for a pause. Waiting for you, Ann2 and 4 others. Press Esc to agree.": func(w *world.World) { vote(w, 0b10) },
		"Ann6 asked for a pause. Waiting for you and Ann1. Press Esc to agree.":           func(w *world.World) { vote(w, 0b1111100) },
		"Paused. Ann6 asked for a pause.":                                                 func(w *world.World) { vote(w, 0b1111110); w.Heroes[0].SteppedAway = true },
		"Resume in 3":                                                                     (*world.World).StartResumeCountdown,
		"Away 9:30":                                                                       func(w *world.World) { w.Heroes[0].SteppedAway, w.Heroes[0].SteppedAwayTicks = true, 30*fixed.Second+1 },
		"AWAY":                                                                            func(w *world.World) { w.Heroes[1].SteppedAway = true },
	} {
		f := newDrawnFixture(t, c, "survival", 8)
		for id := range f.world.Seats {
			f.world.Seats[id].Machine = world.Key{byte(id + 1)}
		}
		situation(f.world)
		if drawn := f.drawnText(); !strings.Contains(drawn, want) {
			t.Errorf("%q is not in %q", want, drawn)
		}
	}
}

func TestTheBotsCardsAreNotShownToAPlayerWhoHasSteppedAway(t *testing.T) {
	f := newFixture(t, 2)
	f.world.Heroes[0].SteppedAway = true
	f.dealCards()
	if f.hold(fixed.Second); len(f.shared.cards.cards) > 0 {
		t.Error("the cards are shown")
	}
}
