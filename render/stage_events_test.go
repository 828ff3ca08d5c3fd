package render

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestEveryEventHasItsIconsAndShowsInTheScene(t *testing.T) {
	s := newFixture(t)
	w, bare := s.view.World, len(s.drawFrame(0).vertices())
	for id := range data.StageEventID(len(w.Rules.StageEvents)) {
		row, pos := &w.Rules.StageEvents[id], testEntity().Pos
		if s.looks.atlas.Sprite("icon/"+row.Look) == nil || s.looks.atlas.Sprite("glyph/"+row.Look) == nil {
			t.Errorf("%s lacks an icon or a glyph", row.Key)
		}
		for _, phase := range []world.StageEventPhase{world.Waiting, world.UnderWay} {
			e := world.StageEvent{Kind: id, Phase: phase, Timer: fixed.Minute, Pos: pos, Destination: pos}
			e.Parts[0] = world.StageEventPart{Enemy: 1, Pos: pos}
			if w.Run.StageEvents.Active[0] = e; len(s.drawFrame(0).vertices()) <= bare {
				t.Errorf("%s is invisible in phase %d", row.Key, phase)
			}
		}
	}
}

func TestAShrineIsSpentOnlyForAPlayerWhoHasChosen(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	for id := range data.StageEventID(len(w.Rules.StageEvents)) {
		if !w.Rules.StageEvents[id].IsShrine() {
			continue
		}
		size := func(visited world.SeatSet) int {
			w.Run.StageEvents.Active[0] = world.StageEvent{Kind: id, Phase: world.Waiting, Timer: fixed.Minute, Pos: testEntity().Pos, Visited: visited}
			return len(s.drawFrame(0).vertices())
		}
		if fresh, byOthers, byAll := size(0), size(0b1000_0000), size(world.AllSeats); byOthers != fresh || byAll >= fresh {
			t.Errorf("%s has %d vertices, %d once a stranger has chosen, and %d once all have", w.Rules.StageEvents[id].Key, fresh, byOthers, byAll)
		}
	}
}

func TestEveryBoonHasAnIcon(t *testing.T) {
	s := newFixture(t)
	for _, boon := range s.view.World.Rules.Boons {
		if s.looks.atlas.Sprite("icon/"+boon.Look) == nil {
			t.Errorf("%s has none", boon.Key)
		}
	}
}
