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
	w := hudtest.NewWorld(t, "survival", 1)
	return w.Rules, &w.Heroes[0]
}

func TestEvolutionTextSaysWhatIsHeldAndWhatIsMissing(t *testing.T) {
	rules, hero := newKnight(t)
	sword := hero.Weapons()[0]
	claymoreID, claymore := rules.EvolutionOf(sword.ID)
	want := func(weapon world.WeaponState, text string, becomes *data.AutoWeapon) {
		t.Helper()
		var got string
		spans, evolved := describeEvolution(rules, hero, weapon)
		for _, p := range spans {
			got += p.text
		}
		if got != text || evolved != becomes {
			t.Errorf("got %q, want %q", got, text)
		}
	}
	want(sword, "needs Lv8, needs Gauntlet", claymore)
	hero.Passives[0] = world.Passive{ID: claymore.EvolvesWith.ID, Level: 1}
	want(sword, "needs Lv8, has Gauntlet", claymore)
	want(world.WeaponState{ID: claymoreID, Base: sword.ID, Evolved: true}, "From Broad Sword + Gauntlet", nil)
}

func TestStatsShowTheirBaseOnlyWhenChanged(t *testing.T) {
	rules, hero := newKnight(t)
	for _, p := range heroStats(rules, hero) {
		if base, current := p.formatValues(); base != "" {
			t.Errorf("a new hero's %s is %s%s", p.label, base, current)
		}
	}
	cooldown := stat{"Cooldown", fixed.One, 920, true, true}
	if base, current := cooldown.formatValues(); base+current != "100>92%" || cooldown.color() != canvas.Good {
		t.Errorf("a shorter cooldown reads %s%s in %v", base, current, cooldown.color())
	}
}
