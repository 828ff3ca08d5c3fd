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
