package ui

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
)

func TestTheHeroesBehindTheMenusKeepToTheirPosts(t *testing.T) {
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	b := backdrop{rules: rules}
	if err := b.restart(1); err != nil {
		t.Fatal(err)
	}
	var strayed [len(posts)]fixed.Ticks
	for !b.over() {
		b.troupe.step()
		for seat, post := range posts {
			if !b.troupe.World.Heroes[seat].Pos.IsWithin(b.troupe.centre.Add(post), 3*strayLimit/2) {
				strayed[seat]++
			}
		}
	}
	// A dash or a blow may carry one off for a moment.
	if slices.Max(strayed[:]) > showFor/20 {
		t.Errorf("the heroes were away for %v ticks", strayed)
	}
	if clock := b.troupe.World.Run.Clock; clock < showFrom+showFor {
		t.Errorf("the show ended at %v", clock)
	}
}
