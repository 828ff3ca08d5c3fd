package backdrop

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
)

func TestTheHeroesBehindTheMenusKeepToTheirPosts(t *testing.T) {
	f, err := newFight(data.BuiltIn(), 1)
	if err != nil {
		t.Fatal(err)
	}
	var strayed [len(posts)]fixed.Ticks
	for !f.isOver() {
		f.step()
		for seat, post := range posts {
			if !f.World.Heroes[seat].Pos.IsWithin(f.center.Add(post), 3*recallDistance/2) {
				strayed[seat]++
			}
		}
	}
	// A leap or a hit may push one away for a moment.
	if slices.Max(strayed[:]) > fightDuration/20 {
		t.Errorf("the heroes were away for %v ticks", strayed)
	}
	if clock := f.World.Run.Clock; clock < fightStart+fightDuration {
		t.Errorf("the fight ended at %v", clock)
	}
}
