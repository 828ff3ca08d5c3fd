package buildpanel

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/internal/hudtest"
)

func newKnight(t *testing.T) (*data.Rules, *world.Hero) {
	t.Helper()
	w := hudtest.World(t, "survival", 1)
	return w.Rules, &w.Heroes[0]
}

func TestAPairSaysWhatIsHeldAndWhatIsMissing(t *testing.T) {
	rules, hero := newKnight(t)
	sword := hero.Weapons()[0]
	claymoreID, claymore := rules.EvolutionOf(sword.ID)
	want := func(weapon world.Power, text string, becomes *data.Power) {
		t.Helper()
		var got string
		phrases, into := pairing(rules, hero, weapon)
		for _, p := range phrases {
			got += p.text
		}
		if got != text || into != becomes {
			t.Errorf("got %q, want %q", got, text)
		}
	}
	want(sword, "needs Lv8, needs Gauntlet", claymore)
	hero.Passives[0] = world.Passive{ID: claymore.With.ID, Level: 1}
	want(sword, "needs Lv8, has Gauntlet", claymore)
	want(world.Power{ID: claymoreID, Base: sword.ID, Evolved: true}, "From Broad Sword + Gauntlet", nil)
}

func TestStatsShowTheirBaseOnceTheyHaveLeftIt(t *testing.T) {
	rules, hero := newKnight(t)
	for _, s := range statsOf(rules, hero) {
		if base, now := s.figures(); base != "" {
			t.Errorf("a new hero's %s is %s%s", s.label, base, now)
		}
	}
	cooldown := stat{"Cooldown", fixed.One, 920, true, true}
	if base, now := cooldown.figures(); base+now != "100>92%" || cooldown.ink() != canvas.Good {
		t.Errorf("a shorter cooldown reads %s%s in %v", base, now, cooldown.ink())
	}
}
