package hud

import (
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

func (f *fixture) firstFace() cardFace { return newCardFace(f.world, &f.world.Heroes[0], 0) }

// perkCard is the first perk of a kind. A relic is one with a price.
func (f *fixture) perkCard(kind data.PerkKind) world.Card {
	i := slices.IndexFunc(f.world.Rules.Perks, func(p data.Perk) bool { return p.Kind == kind && (kind != data.Relic || p.Price != "") })
	return world.Card{Kind: world.PerkCard, Perk: data.PerkID(i)}
}

type heardCues []cue.Name

func (h *heardCues) Play(name string, _, _ float64) { *h = append(*h, cue.Name(name)) }

func TestAnEpicCardSumsThreeLevelsAndSaysSoByWordAndSound(t *testing.T) {
	f, heard := newFixture(t, 2), &heardCues{}
	hero, levels := &f.world.Heroes[0], &f.world.Rules.Hero.Levels
	f.Sounds.Speaker = heard
	hero.Weapons()[0].Level = levels.TalentLevel - 2
	f.dealHand(hero.Weapons()[0].Card())
	if f.firstFace().forks {
		t.Error("a card that stops short of the talent promises it")
	}
	hero.Offer.Rarities[0] = world.Epic
	f.hold(1)
	face := f.firstFace()
	damage := ruletext.StatChanges([]data.StatChange{{Key: "weapon_damage", Amount: 3 * levels.WeaponDamage, IsPercent: true}})[0]
	label := i18n.T("cards.epic", i18n.T("cards.level_jump", levels.TalentLevel-2, levels.TalentLevel+1))
	if face.changes[0] != damage || face.label != label || !face.forks || !slices.Equal(*heard, heardCues{cue.EpicCard}) {
		t.Errorf("got %+v and heard %v, want %q, %q and a talent", face, *heard, damage, label)
	}
}

func TestACardNamesItsReactionsAndWhoseElementTheyNeed(t *testing.T) {
	f := newFixture(t, 2)
	rules, flask := f.world.Rules, world.WeaponState{ID: f.weaponWith(data.Venom), Level: 1}
	f.world.Seats[1].Name, _ = world.NewName("Ann")
	equip(&f.world.Heroes[0], flask, world.Passive{})
	equip(&f.world.Heroes[1], world.WeaponState{ID: f.weaponWith(data.Frost), Level: 1}, world.Passive{})
	clear(f.world.Heroes[0].Abilities())
	clear(f.world.Heroes[1].Abilities())
	f.dealHand(world.Card{Kind: world.WeaponCard, Weapon: f.weaponWith(data.Fire)})
	_, steam := rules.ReactionOf(data.Fire, data.Frost)
	_, blast := rules.ReactionOf(data.Fire, data.Venom)
	want := []cardReaction{{steam.Name + " with Ann's Frost", data.Frost, steam}, {blast.Name + " with your Venom", data.Venom, blast}}
	if face := f.firstFace(); face.element != data.Fire || !slices.Equal(face.reactions, want) {
		t.Errorf("got %v, want %v", face.reactions, want)
	}
}

func TestAloneTheFocusedCardsReactionIsExplained(t *testing.T) {
	f := newDrawnFixture(t, newFixture(t, 1).Canvas, "survival", 1)
	equip(&f.world.Heroes[0], world.WeaponState{ID: f.weaponWith(data.Venom), Level: 1}, world.Passive{})
	clear(f.world.Heroes[0].Abilities())
	f.dealHand(world.Card{Kind: world.PassiveCard}, world.Card{Kind: world.WeaponCard, Weapon: f.weaponWith(data.Fire)})
	f.hold(fixed.Second)
	_, blast := f.world.Rules.ReactionOf(data.Fire, data.Venom)
	before := f.drawnText()
	f.press(action.Right)
	if after := f.drawnText(); strings.Contains(before, blast.Description) || !strings.Contains(after, blast.Description) {
		t.Errorf("%q should be only in the second of %q and %q", blast.Description, before, after)
	}
}

func TestAPassiveThatOnlyEvolvesAWeaponSaysSo(t *testing.T) {
	f := newFixture(t, 1)
	hero := &f.world.Heroes[0]
	_, claymore := f.world.Rules.EvolutionOf(hero.Weapons()[0].ID)
	f.dealHand(world.Card{Kind: world.PassiveCard, Passive: claymore.EvolvesWith.ID})
	for only, want := range map[bool]string{false: "", true: i18n.T("cards.only_evolves", f.world.Rules.AutoWeapons[hero.Weapons()[0].ID].Name)} {
		if hero.Offer.OnlyEvolves[0] = only; f.firstFace().warning != want {
			t.Errorf("got %q, want %q", f.firstFace().warning, want)
		}
	}
}

func TestEachHandTakesOnlyItsOwnCommands(t *testing.T) {
	f := newFixture(t, 2)
	deal := func(kind data.PerkKind) {
		f.dealHand(f.perkCard(kind))
		f.press(action.ForNumberKey(0)) // too early to count
		f.hold(cardInputDelay)
	}
	deal(data.Talent)
	for _, act := range []action.Action{action.Reroll, action.Banish, action.Skip, action.ForNumberKey(0)} {
		f.press(act)
	}
	deal(data.Relic)
	f.press(action.Banish)
	f.press(action.Reroll)
	deal(data.Relic)
	f.press(action.Skip)
	f.expectSent(t, world.Command{Kind: world.PickCard, Serial: 1}, world.Command{Kind: world.RerollCards, Serial: 2}, world.Command{Kind: world.SkipCards, Serial: 3})
}

func TestEveryRelicShowsItsWholeDescriptionAndPriceInEachLayout(t *testing.T) {
	for _, f := range newCardFixtures(t, newFixture(t, 1).Canvas) {
		for i, perk := range f.world.Rules.Perks {
			if card := (world.Card{Kind: world.PerkCard, Perk: data.PerkID(i)}); perk.Kind == data.Relic {
				f.dealHand(card, card, card)
				f.hold(fixed.Second / 2)
				if text := f.drawnText(); strings.Count(text, perk.Description) != 3 || perk.Price != "" && strings.Count(text, perk.Price) != 3 {
					t.Errorf("%s reads %q", perk.Key, text)
				}
			}
		}
	}
}
