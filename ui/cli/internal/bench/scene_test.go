package bench

import (
	"testing"

	"altair/data"
	"altair/game"
)

func TestHordeIsHeldAtItsSizeForAsLongAsItIsMeasured(t *testing.T) {
	const enemies = 100 // far fewer than the director would send
	s, err := newScene(t.Context(), Setup{enemies, "moor", 4, []data.ClassID{0}})
	if err != nil {
		t.Fatal(err)
	}
	for range batches*(batchTicks+1) + allocationTicks {
		frame := s.nextFrame()
		if horde := s.World.HordeCount(); horde < enemies || horde > enemies+enemies/10 {
			t.Fatalf("%d enemies at %v", horde, s.World.Run.Clock)
		}
		if s.World.LivingEliteCount() == 0 {
			t.Fatalf("no elite at %v", s.World.Run.Clock)
		}
		game.Step(s.World, frame)
	}
	if clock := s.World.Run.Clock; !s.World.InRun() || clock >= s.World.Rules.Director.Finale.At {
		t.Errorf("the scene runs on to %v, where the horde stands still", clock)
	}
}

func TestTheBuildsHaveTalentsRelicsEvolutionsAndElements(t *testing.T) {
	s, err := newScene(t.Context(), Setup{100, "moor", 4, []data.ClassID{0, 1, 2, 3}})
	if err != nil {
		t.Fatal(err)
	}
	w := s.World
	for id := range w.LivingSeats().All() {
		h := &w.Heroes[id]
		if talents, relics := w.PerkCount(h, data.Talent), w.PerkCount(h, data.Relic); talents < 3 || relics < 3 || !h.HasEvolution() {
			t.Errorf("hero %d has %d talents, %d relics and the weapons %v", id, talents, relics, h.Weapons())
		}
	}
	if w.Run.Reactions == [data.MaxReactions]int32{} {
		t.Error("no elements have reacted")
	}
}

func TestFourNecromancersKeepAllTheirSkeletons(t *testing.T) {
	necromancer, _ := data.BuiltIn().FindClass("necromancer")
	s, err := newScene(t.Context(), Setup{550, "moor", 4, []data.ClassID{necromancer}})
	if err != nil {
		t.Fatal(err)
	}
	for range batches * batchTicks {
		if got := s.countMinions(); got < 48 { // a class card may add more
			t.Fatalf("%d skeletons at %v, want 48", got, s.World.Run.Clock)
		}
		game.Step(s.World, s.nextFrame())
	}
}

func TestTheSceneHasTheStageAndPartyThatWereAskedFor(t *testing.T) {
	rules := data.BuiltIn()
	stage := rules.Stages()[len(rules.Stages())-1]
	s, err := newScene(t.Context(), Setup{10, rules.Maps[stage].Key, 1, []data.ClassID{0}})
	if err != nil {
		t.Fatal(err)
	}
	if w := s.World; w.Run.Map != stage || w.SeatsWithHero().Count() != 1 {
		t.Errorf("%d heroes are on %s", w.SeatsWithHero().Count(), w.Stage().Key)
	}
	for _, bad := range []Setup{{Map: "crypt", Players: 1}, {Map: "nowhere", Players: 1}, {Map: "moor", Players: 9}} {
		if _, err := bad.Settings(rules); err == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
}
