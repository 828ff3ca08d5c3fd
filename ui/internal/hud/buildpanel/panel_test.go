package buildpanel

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/internal/hudtest"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu/menutest"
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
	c, gauntlet := menutest.NewContext(t).Canvas, rules.Passives[claymore.EvolvesWith.ID].Name
	expect := func(weapon world.WeaponState, want ...string) {
		t.Helper()
		got := menutest.DrawnText(c, func() { panel{c, rules, hero}.drawEvolution(canvas.Box(0, 0, 200, 18), weapon) })
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	becomes, needsLevel := i18n.T("build.becomes", claymore.Name), i18n.T("build.needs", i18n.T("hud.level", 8))
	expect(sword, becomes, needsLevel, ", ", i18n.T("build.needs", gauntlet))
	hero.Passives[0] = world.Passive{ID: claymore.EvolvesWith.ID, Level: 1}
	expect(sword, becomes, needsLevel, ", ", i18n.T("build.has", gauntlet))
	expect(world.WeaponState{ID: claymoreID, Base: sword.ID, Evolved: true},
		i18n.T("build.evolved"), i18n.T("build.evolved_from", rules.AutoWeapons[sword.ID].Name, gauntlet))
}

func TestStatsShowTheirBaseOnlyWhenChanged(t *testing.T) {
	rules, hero := newKnight(t)
	for _, p := range heroStats(rules, hero) {
		if base, current := p.formatValues(); base != "" {
			t.Errorf("a new hero's %s is %s%s", p.label, base, current)
		}
	}
	cooldown := stat{"build.cooldown", fixed.One, 920, true}
	if base, current := cooldown.formatValues(); base+current != "100>92%" || cooldown.color() != canvas.Good {
		t.Errorf("a shorter cooldown reads %s%s in %v", base, current, cooldown.color())
	}
}
