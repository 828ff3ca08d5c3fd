package hud

import (
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// addElite replaces the horde with one elite, out of view.
func (f *fixture) addElite(affix data.AffixID) {
	w := f.world
	w.Enemies = append(w.Enemies[:0], world.Enemy{Entity: world.Entity{ID: 7, Pos: fixed.Vec{X: 900 * fixed.One}}, EliteHalves: 3, HP: 1, MaxHP: 1})
	w.Run.Elites.List[0] = world.Elite{Enemy: 7, IsActive: true, AffixCount: 1, AffixList: [data.MaxEliteAffixes]data.AffixID{affix}}
}

func TestAnAffixIsIntroducedOnceAndItsAdviceFits(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		f := newDrawnFixture(t, c, "survival", 1)
		isIntroduced := func(id data.AffixID) bool {
			f.addElite(id)
			c.Now += fixed.Minute
			f.check(t)
			return f.showsHeadline()
		}
		longest, affixes := data.AffixID(0), f.world.Rules.Affixes
		for id, affix := range affixes {
			if len(affix.Description) > len(affixes[longest].Description) {
				longest = data.AffixID(id)
			}
		}
		if !isIntroduced(longest) {
			t.Error("the first elite is not introduced")
		}
		// At a larger HUD size, a notice that has no room is left out.
		name := i18n.Upper(i18n.Content(affixes[longest].Name))
		if c.Bounds().Dy() >= canvas.Height && !strings.Contains(f.drawnText(), name) {
			t.Errorf("the HUD shows %q", f.drawnText())
		}
		if isIntroduced(longest) {
			t.Error("the second is introduced too")
		}
	})
}

func TestASmallChestNeverTakesTheInputFromASoloPlayersCards(t *testing.T) {
	f := newFixture(t, 1)
	f.dealCards()
	f.world.Heroes[0].Chest = world.ChestReveal{Serial: 1, Timer: fixed.Second, IsSmall: true}
	if f.hold(1); f.shared.chestIsModal {
		t.Error("the reveal is modal")
	}
}
