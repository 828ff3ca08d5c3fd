package hud

import (
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// openChest gives the hero a jackpot that begins with the cards, and whose last level evolves the first weapon.
func (f *fixture) openChest(cards ...world.Card) {
	hero := &f.world.Heroes[0]
	hero.Chest = world.ChestReveal{Serial: hero.Chest.Serial + 1, Timer: fixed.Minute, Coins: 75, IsJackpot: true, HasRelic: true}
	for i := range hero.Chest.Gains {
		hero.Chest.Gains[i] = world.ChestGain{Card: hero.Weapons()[0].Card(), Level: uint8(4 + i), Evolved: i == world.MaxChestGains-1}
		if i < len(cards) {
			hero.Chest.Gains[i] = world.ChestGain{Card: cards[i], Level: min(2, f.world.TopLevel(cards[i]))}
		}
	}
}

func TestAloneOnePressFinishesTheRevealAndTheNextClosesIt(t *testing.T) {
	f := newDrawnFixture(t, newFixture(t, 1).Canvas, "survival", 1)
	f.openChest()
	f.dealCards()
	f.press(action.Accept)
	f.hold(cardInputDelay, action.Accept)
	_, claymore := f.world.Rules.EvolutionOf(f.world.Heroes[0].Weapons()[0].ID)
	if text := f.drawnText(); strings.Contains(text, claymore.Name) || strings.Contains(text, i18n.T("chest.jackpot")) {
		t.Errorf("the chest is not open yet, and shows %q", text)
	}
	if strings.Contains(f.drawnText(), DashPrompt(f.Keys)) {
		t.Error("the footer is drawn, and gives away the chest's contents")
	}
	f.press(action.Accept, action.ForNumberKey(0))
	f.expectSent(t)
	for _, want := range []string{i18n.T("chest.evolves", claymore.Name), i18n.T("hud.coin_reward", 75), i18n.T("chest.choose_relic")} {
		if text := f.drawnText(); !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
	f.press(action.Accept, action.ForNumberKey(0))
	f.press(action.Accept, action.ForNumberKey(0))
	f.expectSent(t, world.Command{Kind: world.CloseChest, Serial: 1})

	f.world.Heroes[0].Chest.Timer = 0
	f.press(action.Accept, action.ForNumberKey(0)) // one press too many must not take a card unseen
	if f.expectSent(t); !f.shared.cards.isModal() {
		t.Error("the cards did not follow the chest")
	}
}

func TestWithOthersTheRevealTakesNoInputAndLeavesTheCardsClear(t *testing.T) {
	for _, f := range []*fixture{newFixture(t, 2), newCouchFixture(t, 2)} {
		f.openChest()
		f.dealCards()
		f.hold(fixed.Second)
		strip := stripBox(f.context(), newDrawSpace(f.context(), nil))
		if strip.Empty() || strip.Overlaps(f.shared.cards.status) || slices.ContainsFunc(f.shared.cards.cards, strip.Overlaps) {
			t.Errorf("the strip is at %v, and the cards at %v", strip, f.shared.cards.cards)
		}
		if f.press(action.Accept, action.ForNumberKey(0), action.Left).Buttons&world.Moving == 0 {
			t.Error("the hero stood still")
		}
		f.expectSent(t, world.Command{Kind: world.PickCard, Serial: 1})
	}
}

func TestAnEvolutionsBannerWaitsForTheChestToClose(t *testing.T) {
	f := newDrawnFixture(t, newFixture(t, 1).Canvas, "survival", 1)
	id, claymore := f.world.Rules.EvolutionOf(f.world.Heroes[0].Weapons()[0].ID)
	f.openChest()
	f.emit(world.EventKey{Kind: world.WeaponEvolved, AutoWeapon: id})
	f.hold(2 * evolutionDuration)
	f.world.Heroes[0].Chest.Timer = 0
	f.hold(fixed.Second)
	if text := f.drawnText(); !strings.Contains(text, claymore.Description) {
		t.Errorf("%q is not in %q", claymore.Description, text)
	}
}

func TestEveryChestAndEvolutionFits(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		for _, f := range newCardFixtures(t, c) {
			for i, row := range f.world.Rules.AutoWeapons {
				if !row.IsEvolution() {
					continue
				}
				equip(&f.world.Heroes[0], world.WeaponState{ID: row.EvolvesFrom.ID, Level: 1}, world.Passive{})
				f.openChest(world.Card{Kind: world.PassiveCard, Passive: row.EvolvesWith.ID})
				f.hold(1)
				elementOf[*chestReveal](f).age = fixed.Minute
				f.check(t)
				f.world.Heroes[0].Chest.Timer = 0
				*elementOf[*evolutionBanner](f) = evolutionBanner{[]evolution{{weapon: data.AutoWeaponID(i)}}, fixed.Second}
				f.check(t)
			}
		}
	})
}
