package game_test

import (
	"math"
	"slices"
	"testing"

	"altair/data"
	"altair/game/internal/hero"
	"altair/game/world"
)

// levelUp gives the first hero just the XP for n levels.
func (g *fixture) levelUp(levels int32) {
	h := &g.Heroes[0]
	for i := range levels {
		h.XP += g.XPToNextLevel(&world.Hero{Level: h.Level + i})
	}
	g.send()
}

// sendCardCommand sends a command for the first hero's current cards.
func (g *fixture) sendCardCommand(kind world.CommandKind, place uint8) {
	g.send(world.Command{Kind: kind, Serial: g.Heroes[0].Offer.Serial, Value: place})
}

func TestALevelCostsItsXPAndOffersThreeDifferentCards(t *testing.T) {
	g := newRun(t, 1)
	h := &g.Heroes[0]
	g.withoutRarity()
	h.XP = g.Rules.Hero.Levels.XP.At(one) - 1
	g.send()
	expect(t, "level, just short of its XP", h.Level, 1)
	h.XP++
	g.send()
	hand := slices.Clone(h.Offer.DealtCards())
	expect(t, "three different cards", len(hand) == 3 && hand[0] != hand[1] && hand[1] != hand[2] && hand[0] != hand[2], true)
	g.sendCardCommand(world.PickCard, 1)
	expect(t, "levels held", [3]uint8{h.CardLevel(hand[0]), h.CardLevel(hand[1]), h.CardLevel(hand[2])}, [3]uint8{0, 1, 0})
	expect(t, "still open", h.Offer.IsOpen(), false)
}

// cardsTaken counts the levels of a hero's weapons, passives and class cards.
func (g *fixture) cardsTaken(h *world.Hero) int32 {
	cards := g.PerkCount(h, data.ClassCard)
	for slot := range h.Weapons() {
		cards += int32(h.AutoWeapons[slot].Level + h.Passives[slot].Level)
	}
	return cards
}

func TestLevelUpsQueueAndCanBeSkipped(t *testing.T) {
	g := newRun(t, 1)
	g.withoutTalents()
	g.levelUp(3)
	for _, answer := range []world.CommandKind{world.PickCard, world.SkipCards, world.PickCard} {
		expect(t, "open", g.Heroes[0].Offer.IsOpen(), true)
		g.sendCardCommand(answer, 0)
	}
	expect(t, "open after three answers", g.Heroes[0].Offer.IsOpen(), false)
	expect(t, "cards taken", g.eventCount(world.CardTaken), 2)
}

func TestACardIsPickedAfterTenSecondsOrFiveInDoubleTime(t *testing.T) {
	for doubleTime, seconds := range map[bool]int32{false: 10, true: 5} {
		g := newRun(t, 2).withHumans()
		g.Run.DoubleTime = doubleTime
		g.levelUp(1)
		dealt := g.Tick
		expect(t, "seconds", (g.stepUntil(world.CardTaken).Tick - dealt).Seconds().Ceil(), seconds)
	}
}

func TestOnlyACardOfTheHandOnOfferCanBePicked(t *testing.T) {
	g := newRun(t, 2)
	g.levelUp(2)
	pick := world.Command{Kind: world.PickCard, Serial: g.Heroes[0].Offer.Serial}
	g.sendCardCommand(world.PickCard, 3)
	g.send(world.Command{Kind: world.PickCard, Seat: 1, Serial: pick.Serial})
	expect(t, "taken by a fourth place or another seat", g.eventCount(world.CardTaken), 0)
	g.send(pick, pick)
	expect(t, "taken by one pick sent twice", g.eventCount(world.CardTaken), 1)
}

func TestARunHasTwoRerolls(t *testing.T) {
	g := newRun(t, 1)
	g.levelUp(1)
	for _, changes := range []bool{true, true, false} {
		before := g.Heroes[0].Offer.Cards
		g.sendCardCommand(world.RerollCards, 0)
		expect(t, "the hand changed", g.Heroes[0].Offer.Cards != before, changes)
	}
}

func TestARunHasTwoBanishesAndTheirCardsNeverReturn(t *testing.T) {
	g := newRun(t, 1)
	h := &g.Heroes[0]
	g.levelUp(60)
	var named, returned [3]world.Card
	for i := range named {
		named[i] = h.Offer.Cards[0]
		g.sendCardCommand(world.BanishCard, 0)
	}
	for h.Offer.IsOpen() {
		for i, card := range named {
			if slices.Contains(h.Offer.DealtCards(), card) {
				returned[i] = card
			}
		}
		g.sendCardCommand(world.SkipCards, 0)
	}
	expect(t, "cards that came back", returned, [3]world.Card{2: named[2]})
}

func TestAFullBuildIsOfferedMasteriesAndThenCoins(t *testing.T) {
	g := newRun(t, 1)
	h := &g.Heroes[0]
	g.levelUp(150)
	for range 120 {
		g.sendCardCommand(world.PickCard, 0)
	}
	for _, weapon := range h.Weapons() {
		expect(t, "a weapon's level", weapon.Level, g.Rules.Hero.Levels.WeaponMax)
	}
	expect(t, "the last passive slot is used", h.Passives[data.PassiveSlots-1].Level > 0, true)
	for _, card := range h.Offer.DealtCards() {
		expect(t, "a mastery", card.Kind == world.PerkCard && g.Rules.Perks[card.Perk].Kind == data.Mastery, true)
	}
	for id, perk := range g.Rules.Perks {
		if card := (world.Card{Kind: world.PerkCard, Perk: data.PerkID(id)}); perk.Kind == data.Mastery {
			hero.GiveCard(g.World, h, card, g.TopLevel(card))
		}
	}
	g.sendCardCommand(world.SkipCards, 0)
	g.sendCardCommand(world.PickCard, 0)
	expect(t, "coins", h.Earnings.Collected, g.Rules.Hero.Levels.CoinCard)
}

func TestLevelUpStopsTheWorldOnlyForALoneHuman(t *testing.T) {
	for humans, stops := range map[int]bool{1: true, 2: false} {
		g := newRun(t, 3)
		for id := range humans {
			g.Seats[id].Bot = false
		}
		g.levelUp(1)
		clock := g.Run.Clock
		g.wait(11 * second)
		expect(t, "stopped", g.Run.Clock == clock, stops)
		expect(t, "still choosing", g.Heroes[0].Offer.IsOpen(), stops)
	}
}

func TestCatchUpXPGoesOnlyToThoseBelowTheAverage(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[0].Level, g.Heroes[1].Level = 14, 10
	g.wait(2 * second)
	expect(t, "the leader", g.Heroes[0].XP, 0)
	expect(t, "the straggler", g.Heroes[1].XP, 2*6*one)
}

func TestBanishSurvivesCountsFromAHostileSnapshot(t *testing.T) {
	g := newRun(t, 1)
	g.levelUp(1)
	h := &g.Heroes[0]
	h.Stats.Banishes, h.Offer.BanishesUsed = math.MinInt32, math.MaxInt32 // so that subtracting them overflows
	card := h.Offer.Cards[0]
	g.sendCardCommand(world.BanishCard, 0)
	expect(t, "banished", h.Offer.Banished[0], card)
}
