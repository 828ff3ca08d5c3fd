package game_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/world"
)

// eachHand gives the first hero level-ups, without their levels, and shows each hand before it is skipped.
func (g *fixture) eachHand(count int32, visit func(*world.Offer)) {
	offer := &g.Heroes[0].Offer
	offer.Pending = count
	for g.send(); offer.IsOpen() && offer.Hand == world.LevelUpHand; g.sendCardCommand(world.SkipCards, 0) {
		visit(offer)
	}
}

func (g *fixture) perkKeys(cards []world.Card) (keys []string) {
	for _, card := range cards {
		keys = append(keys, g.Rules.Perks[card.Perk].Key)
	}
	return keys
}

// dealRelicHand gives the first hero a hand of relics, as a boss's chest does.
func (g *fixture) dealRelicHand() []world.Card {
	g.Heroes[0].Offer.PendingRelics++
	g.send()
	return g.Heroes[0].Offer.DealtCards()
}

// keepPerks turns all other perks into class cards of another class, which the first hero is never offered.
func (g *fixture) keepPerks(keeps func(*data.Perk) bool) {
	for i := range g.Rules.Perks {
		if perk := &g.Rules.Perks[i]; !keeps(perk) {
			perk.Kind, perk.Class = data.ClassCard, data.Ref[data.ClassID]{Key: "another", ID: 1}
		}
	}
}

func isProbe(perk *data.Perk) bool { return strings.HasPrefix(perk.Key, "probe-") }

func TestLuckMakesCardsRarer(t *testing.T) {
	for _, luck := range []fixed.Num{0, one, 2 * one} {
		g := newRun(t, 1)
		levels := &g.Rules.Hero.Levels
		levels.RareChance, levels.EpicChance = 200, 100
		g.keepPerks(isProbe)
		g.setStats(0, func(s *data.Stats) { s.Luck = luck })
		var counts [world.Epic + 1]fixed.Num
		g.eachHand(333, func(offer *world.Offer) {
			for i := range offer.DealtCards() {
				counts[offer.Rarities[i]]++
			}
		})
		epic := levels.EpicChance.Mul(luck)
		expectNear(t, "epic cards in a thousand", counts[world.Epic], epic, epic/4)
		expectNear(t, "rare cards in a thousand", counts[world.Rare], levels.RareChance.Mul(luck).Mul(one-epic), epic/3)
	}
}

func TestARareCardGivesTwoLevelsAndAnEpicThreeButNeverMoreThanAreLeft(t *testing.T) {
	for want, chances := range map[uint8][2]fixed.Num{1: {}, 2: {one, 0}, 3: {0, one}} {
		g, weapon := newNearlyMaxedWeapon(t, "garlic")
		g.keepPerks(isProbe)
		g.Rules.Hero.Levels.RareChance, g.Rules.Hero.Levels.EpicChance = chances[0], chances[1]
		g.eachHand(50, func(offer *world.Offer) {
			if i := slices.Index(offer.DealtCards(), weapon.Card()); i >= 0 {
				expect(t, "the rarity of a weapon's last level", offer.Rarities[i], world.Common)
			}
		})
		*weapon = world.WeaponState{}
		g.levelUp(1)
		card := g.Heroes[0].Offer.Cards[0]
		g.sendCardCommand(world.PickCard, 0)
		expect(t, "levels", g.Heroes[0].CardLevel(card), min(want, g.TopLevel(card)))
	}
}

var pokeTalents = edit("talents.toml", `
heavy-poke = { weapon = "poke", changes = [{ add = { damage = 100 } }] }
long-poke = { weapon = "poke", changes = [{ add = { reach = 100 } }] }`)

func TestAWeaponForksOnceAndKeepsItsTalentThroughItsEvolution(t *testing.T) {
	g := newRun(t, 1, append(withProbes(), pokeTalents)...)
	g.giveAutoWeapon("poke")
	h, levels := &g.Heroes[0], &g.Rules.Hero.Levels
	weapon := &h.AutoWeapons[0]
	weapon.Level = levels.TalentLevel - 2
	g.takeCard(weapon.Card())
	expect(t, "a hand, a level early", h.Offer.IsOpen(), false)
	g.takeCard(weapon.Card())
	for _, refused := range []world.CommandKind{world.SkipCards, world.RerollCards, world.BanishCard} {
		g.sendCardCommand(refused, 0)
		expect(t, "the fork", fmt.Sprint(h.Offer.Hand == world.TalentHand, g.perkKeys(h.Offer.DealtCards())), "true [heavy-poke long-poke]")
	}
	h.Offer.Pending = 1
	g.sendCardCommand(world.PickCard, 0)
	expect(t, "the level-up that waited follows", h.Offer.IsOpen() && h.Offer.Hand == world.LevelUpHand, true)

	weapon.Level = levels.WeaponMax
	e := g.dummy(0, 50)
	g.takeCard(g.passiveCard("clover"))
	expect(t, "another hand", h.Offer.IsOpen(), false)
	expect(t, "the evolution's damage", missingHP(e), g.autoWeaponRow("big-poke").ParamsAtLevel(levels.WeaponMax, levels).Damage+100*one)
}

func TestABossesChestOffersThreeRelicsUntilAHeroHoldsFive(t *testing.T) {
	g := newRun(t, 1, withProbes(slices.Repeat([]string{"bonus.luck = 0.1"}, 9)...)...)
	h := &g.Heroes[0]
	for range data.RelicSlots {
		hand := g.perkKeys(g.dealRelicHand())
		expect(t, "different relics", len(slices.Compact(slices.Sorted(slices.Values(hand)))), 3)
		for _, card := range h.Offer.DealtCards() {
			expect(t, "a relic that is not held", g.Rules.Perks[card.Perk].Kind == data.Relic && h.CardLevel(card) == 0, true)
		}
		g.sendCardCommand(world.PickCard, 0)
	}
	expect(t, "relics", g.PerkCount(h, data.Relic), data.RelicSlots)
	g.dealRelicHand()
	expect(t, "a level-up takes the place of a sixth", h.Offer.IsOpen() && h.Offer.Hand == world.LevelUpHand && h.Offer.PendingRelics == 0, true)
}

func TestRelicsCanBeRerolledOrDeclinedButNotBanished(t *testing.T) {
	g := newRun(t, 1, withProbes(slices.Repeat([]string{"bonus.luck = 0.1"}, 9)...)...)
	h := &g.Heroes[0]
	g.dealRelicHand()
	dealt := h.Offer.Cards
	g.sendCardCommand(world.BanishCard, 0)
	expect(t, "the hand after a banish", h.Offer.Cards, dealt)
	g.sendCardCommand(world.RerollCards, 0)
	expect(t, "other relics after a reroll", h.Offer.Cards != dealt && h.Offer.Hand == world.RelicHand, true)
	g.sendCardCommand(world.SkipCards, 0)
	g.wait(second)
	expect(t, "anything taken or still on offer", h.Offer.IsOpen() || len(h.HeldPerks()) > 0, false)
}

func TestARelicWithAPriceIsNeverPickedForAPlayer(t *testing.T) {
	rules := withProbes(append([]string{"bonus.luck = 1"}, slices.Repeat([]string{"bonus.luck = 1\nprice = 'Dear.'"}, 8)...)...)
	for seed := range uint64(8) {
		g := newRun(t, 1, rules...)
		g.keepPerks(isProbe)
		g.Run.Seed, g.Rules.Hero.Levels.PerkAutoPick = seed, second
		for _, hasFree := range []bool{true, false} {
			expect(t, "the hand has the free one", slices.Contains(g.perkKeys(g.dealRelicHand()), probeKey(0)), hasFree)
			g.wait(second)
			h := &g.Heroes[0]
			expect(t, "the hand is closed, and only the free one is held",
				!h.Offer.IsOpen() && len(h.HeldPerks()) == 1 && g.Rules.Perks[h.Perks[0].ID].Price == "", true)
		}
	}
}

func TestAPerkIsOfferedOnlyToAHeroWhoMeetsItsNeeds(t *testing.T) {
	carry := func(id world.SeatID, key string, element data.Element) func(*fixture) {
		return func(g *fixture) { g.giveAutoWeaponTo(id, key).Element = element }
	}
	cases := []struct {
		keys         string
		meets, lacks func(*fixture)
	}{
		{"needs.weapon = 'dart'", carry(0, "dart", 0), carry(1, "dart", 0)},
		{"needs.element = 'frost'", carry(0, "dart", data.Frost), carry(1, "dart", data.Frost)},
		{"needs.party_elements = ['fire', 'frost']", carry(1, "dart", data.Frost), carry(1, "dart", data.Storm)},
		{"needs.reaction = true", carry(1, "dart", data.Frost), carry(1, "dart", data.Fire)},
		{"needs.teammate = true", func(*fixture) {}, func(g *fixture) { g.send(leave(1)) }},
		{"class = 'ranger'", func(g *fixture) { g.Heroes[0].Class = must(g.Rules.FindClass("ranger")) }, func(*fixture) {}},
	}
	var bodies []string
	for _, c := range cases {
		bodies = append(bodies, "bonus.luck = 1\n"+c.keys)
	}
	for i, c := range cases {
		for want, arrange := range map[bool]func(*fixture){true: c.meets, false: c.lacks} {
			g := newRun(t, 2, withProbes(bodies...)...)
			g.keepPerks(func(perk *data.Perk) bool { return perk.Key == probeKey(i) })
			carry(0, "poke", data.Fire)(g)
			arrange(g)
			g.dealRelicHand()
			expect(t, "offered with "+c.keys, g.Heroes[0].Offer.Hand == world.RelicHand, want)
		}
	}
}

// doesSomething takes a card on a copy of the world, and looks for a change that the hero's weapons can use.
func doesSomething(w, scratch *world.World, card world.Card) bool {
	scratch.CopyFrom(w)
	before, after := &w.Heroes[0], &scratch.Heroes[0]
	hero.GiveCard(scratch, after, card, 1)
	if card.Kind == world.WeaponCard || card.Kind == world.PerkCard && w.Rules.Perks[card.Perk].Kind != data.Mastery {
		return after.CardLevel(card) > before.CardLevel(card)
	}
	var used data.StatUse
	for _, held := range before.AutoWeapons {
		if held.Level > 0 {
			used |= w.Rules.AutoWeapons[held.ID].StatUse()
		}
	}
	return after.BaseStats.DiffersIn(before.BaseStats, used)
}

func TestNoCardIsDeadUnlessItCompletesAnEvolutionAndSaysSo(t *testing.T) {
	var scratch world.World
	for class := range data.BuiltIn().Classes {
		g, rng := newLobby(t, 1), rand.New(rand.NewPCG(uint64(class), 0))
		g.Seats[0].Class, g.Settings.Seed = data.ClassID(class), uint64(class+1)
		g.start()
		h := &g.Heroes[0]
		for g.levelUp(110); h.Offer.IsOpen(); g.sendCardCommand(world.PickCard, uint8(rng.IntN(len(h.Offer.DealtCards())))) {
			for i, card := range h.Offer.DealtCards() {
				isDead := !doesSomething(g.World, &scratch, card)
				if isDead != h.Offer.OnlyEvolves[i] || isDead && !g.CompletesEvolution(h, card) {
					t.Fatalf("class %d, hand %d: %+v: dead is %v, and the card says %v", class, h.Offer.Serial, card, isDead, h.Offer.OnlyEvolves[i])
				}
			}
		}
	}
}

func TestAUselessPassiveIsOfferedOnlyToEvolveAWeapon(t *testing.T) {
	g := newRun(t, 1, append(withProbes(), edit("passives.toml", "clover.levels = [{ pierce = 1 }, { pierce = 1 }]"))...)
	g.giveAutoWeapon("poke")
	offered := func(key string) (count, onlyEvolves int) {
		g.eachHand(100, func(offer *world.Offer) {
			if i := slices.Index(offer.DealtCards(), g.passiveCard(key)); i >= 0 {
				count, onlyEvolves = count+1, onlyEvolves+int(world.BoolToByte(offer.OnlyEvolves[i]))
			}
		})
		return count, onlyEvolves
	}
	lenses, _ := offered("piercing-lens")
	expect(t, "hands with pierce, for a swing", lenses, 0)
	clovers, marked := offered("clover")
	expect(t, "the passive that evolves it is offered, and always says why", clovers > 0 && marked == clovers, true)
	g.takeCard(g.passiveCard("clover"))
	clovers, _ = offered("clover")
	expect(t, "hands with its second level", clovers, 0)
}

func TestAMasteryAddsItsBonusEachTimeAndLeavesTheCardsAtItsLimit(t *testing.T) {
	g := newRun(t, 1, edit("masteries.toml", "probe-might = { bonus = { might = 1 } }"), edit("hero.toml", "most.might = 3"))
	g.keepPerks(isProbe)
	g.Rules.Passives = g.Rules.Passives[:1]
	h := &g.Heroes[0]
	hero.GiveCard(g.World, h, world.Card{Kind: world.PassiveCard}, math.MaxUint8)
	for i := range g.Rules.AutoWeapons {
		g.Rules.AutoWeapons[i].IsWeapon = false
	}
	g.withoutRarity()
	for _, want := range []string{"2 0", "3 0", fmt.Sprint("3 ", g.Rules.Hero.Levels.CoinCard)} {
		g.levelUp(1)
		g.sendCardCommand(world.PickCard, 0)
		expect(t, "might and coins", fmt.Sprint(h.Stats.Might, h.Earnings.Collected), want)
	}
}

func TestADropInHasATalentForEachForkAndARelicForEachBossBeaten(t *testing.T) {
	for class := range data.BuiltIn().Classes {
		g, newcomer := newDurableRun(t, 1), player(1)
		g.Run.DropIn, g.Run.Seed, g.Heroes[0].Level, newcomer.Class = world.DropInAnyTime, uint64(class), 40, data.ClassID(class)
		g.Run.BossFights[0].Won, g.Run.BossFights[1].Won = true, true
		g.join(newcomer)
		h := &g.Heroes[1]
		g.send()
		expect(t, "a choice is left open", h.Offer.IsOpen(), false)
		for i := range h.Weapons() {
			weapon := &h.AutoWeapons[i]
			hasTalents := slices.ContainsFunc(g.Rules.Perks, func(perk data.Perk) bool { return perk.Kind == data.Talent && weapon.Is(perk.Weapon.ID) })
			expect(t, "a weapon has a talent", g.TalentOf(h, weapon) != nil, hasTalents && weapon.Level >= g.Rules.Hero.Levels.TalentLevel)
		}
		expect(t, "relics", g.PerkCount(h, data.Relic), 2)
		for _, held := range h.HeldPerks() {
			expect(t, "a price", g.Rules.Perks[held.ID].Price, "")
		}
	}
}

func TestAHandAndItsPerksAreStillThereAfterARejoin(t *testing.T) {
	g := newRun(t, 2, withProbes("bonus.luck = 1", "bonus.luck = 1")...).withHumans()
	h := &g.Heroes[1]
	g.givePerkTo(1, probeKey(0))
	h.Offer.PendingRelics = 1
	g.send()
	hand := h.Offer.Cards
	g.walk(0, 1, 0)
	g.send(leave(1))
	g.wait(g.Rules.Hero.Levels.PerkAutoPick)
	g.join(player(1))
	expect(t, "the hand", h.Offer.Cards, hand)
	g.send(world.Command{Kind: world.PickCard, Seat: 1, Serial: h.Offer.Serial})
	expect(t, "relics", g.PerkCount(h, data.Relic), 2)
}

func TestAForgedBuildIsRefused(t *testing.T) {
	g := newRun(t, 1, withProbes(slices.Repeat([]string{"bonus.luck = 1"}, 6)...)...)
	relic := func(i int) world.Perk { return world.Perk{ID: must(g.Rules.FindPerk(probeKey(i))), Level: 1} }
	for name, forge := range map[string]func(*world.Hero){
		"six relics":           func(h *world.Hero) { h.Perks[5] = relic(5) },
		"a relic after a gap":  func(h *world.Hero) { h.Perks[2] = world.Perk{} },
		"a relic of level 2":   func(h *world.Hero) { h.Perks[0].Level = 2 },
		"an offer of a sixth":  func(h *world.Hero) { h.Offer.Cards[0] = world.Card{Kind: world.PerkCard, Perk: relic(5).ID} },
		"a passive as a relic": func(h *world.Hero) { h.Offer.Hand, h.Offer.Cards[0].Kind = world.RelicHand, world.PassiveCard },
		"a gain of no level":   func(h *world.Hero) { h.Chest.Gains[0].Card.Kind = world.PassiveCard },
		"an unknown status":    func(h *world.Hero) { h.StatusList[0].ID = math.MaxUint8 },
		"an unknown slot":      func(h *world.Hero) { h.StatusList[0].Slot = world.SlotCount },
		"":                     func(*world.Hero) {},
	} {
		w := g.Clone()
		for i := range data.RelicSlots {
			w.Heroes[0].Perks[i] = relic(i)
		}
		forge(&w.Heroes[0])
		_, err := world.Restore(w.Rules, w.Snapshot())
		expect(t, "refused with "+name, err != nil, name != "")
	}
}
