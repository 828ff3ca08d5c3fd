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
func (f *fixture) addElite(affix data.AffixID) *world.Elite {
	w := f.world
	w.Enemies = append(w.Enemies[:0], world.Enemy{Entity: world.Entity{ID: 7, Pos: fixed.Vec{X: 900 * fixed.One}}, EliteHalves: 3, HP: 1, MaxHP: 1})
	w.Run.Elites.List[0] = world.Elite{Enemy: 7, IsActive: true, AffixCount: 1, AffixList: [data.MaxEliteAffixes]data.AffixID{affix}}
	return &w.Run.Elites.List[0]
}

func TestEachAffixIsIntroducedOnceAndItsAdviceFits(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		f := newDrawnFixture(t, c, "survival", 1)
		for id := range data.AffixID(len(f.world.Rules.Affixes)) {
			name := i18n.Upper(i18n.Content(f.world.Rules.Affixes[id].Name))
			for _, isFirst := range []bool{true, false} {
				f.addElite(id)
				f.world.Run.Clock += 10 * fixed.Second
				if f.check(t); strings.Contains(f.drawnText(), name) != isFirst {
					t.Errorf("for the first %s elite (%v), the HUD shows %q", name, isFirst, f.drawnText())
				}
			}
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
