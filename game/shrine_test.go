package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/world"
)

// walkUpTo puts a hero at a shrine, and waits for its hand.
func (g *fixture) walkUpTo(e *world.StageEvent, seat world.SeatID) {
	g.t.Helper()
	h := &g.Heroes[seat]
	h.Pos = e.Pos.Add(at(500, 0))
	g.send()
	h.Pos = e.Pos
	g.wait(2)
}

// pickMatching picks the card of a hero's hand that matches, and waits for it to take effect.
func (g *fixture) pickMatching(seat world.SeatID, matches func(world.Card) bool) {
	g.t.Helper()
	offer := &g.Heroes[seat].Offer
	index := slices.IndexFunc(offer.DealtCards(), matches)
	if index < 0 {
		g.t.Fatalf("the hand %v lacks the card", offer.DealtCards())
	}
	g.send(world.Command{Kind: world.PickCard, Seat: seat, Serial: offer.Serial, Value: uint8(index)})
	g.send()
}

func (g *fixture) takeBoon(seat world.SeatID, key string) *data.Boon {
	g.t.Helper()
	id := must(g.Rules.FindBoon(key))
	g.pickMatching(seat, func(card world.Card) bool { return card == world.Card{Kind: world.BoonCard, Boon: id} })
	return &g.Rules.Boons[id]
}

// atShrine is a run whose first hero holds the hand of a shrine.
func atShrine(t *testing.T, players int, key string) (*fixture, *world.StageEvent) {
	t.Helper()
	g := newRun(t, players)
	e, _ := g.startEvent(key)
	g.walkUpTo(e, 0)
	return g, e
}

func TestTheBloodShrineTradesMaxHPForARelicOrForCards(t *testing.T) {
	g, e := atShrine(t, 2, "blood-shrine")
	first, other := &g.Heroes[0], &g.Heroes[1]
	full := first.Stats.MaxHP
	pact := g.takeBoon(0, "blood-pact")
	expect(t, "the hand that follows", first.Offer.Hand, world.RelicHand)
	expect(t, "max HP", first.Stats.MaxHP, full.Mul(fixed.One+pact.MaxHP))
	expect(t, "the teammate's max HP", other.Stats.MaxHP, full)
	g.downHero(0)
	hero.GiveCard(g.World, first, world.Card{Kind: world.PassiveCard, Passive: must(g.Rules.FindPassive("tome"))}, 1)
	expect(t, "max HP after a fall and a card", first.Stats.MaxHP, full.Mul(fixed.One+pact.MaxHP))

	g.walkUpTo(e, 1)
	tithe := g.takeBoon(1, "blood-tithe")
	expect(t, "level-ups", other.Offer.Pending, max(tithe.LevelUps, 1))
	expect(t, "the shrine is open after both have chosen", e.IsOpen(), false)
	expect(t, "recorded as done", g.Run.StageEvents.Record(e.Number).Done, true)
}

func TestAShrineCanBeDeclinedButUsedOnlyOnce(t *testing.T) {
	g, e := atShrine(t, 2, "blood-shrine")
	h := &g.Heroes[0]
	g.wait(g.Rules.Hero.Levels.PerkAutoPick + 1)
	expect(t, "a hand is open after the wait", h.Offer.IsOpen(), false)
	expect(t, "waiting took a boon", e.Visited, 0)
	g.walkUpTo(e, 0)
	g.takeBoon(0, "blood-tithe")
	h.Offer = world.Offer{}
	g.walkUpTo(e, 0)
	expect(t, "a second hand", h.Offer.IsOpen(), false)
}

func TestTheFountainHealsOrGivesRerolls(t *testing.T) {
	g, e := atShrine(t, 2, "fountain-shrine")
	g.Heroes[0].HP = one
	g.takeBoon(0, "deep-draught")
	expect(t, "missing HP", g.heroMissingHP(0), 0)
	g.walkUpTo(e, 1)
	before := g.Heroes[1].RerollsLeft()
	wish := g.takeBoon(1, "make-a-wish")
	expect(t, "rerolls", g.Heroes[1].RerollsLeft(), before+max(wish.Rerolls, 1))
}

func TestGreedBringsEnemiesAndPaysOnlyItsPlayerUntilTheyGoDown(t *testing.T) {
	g, e := atShrine(t, 3, "greed-shrine")
	g.Run.Invulnerable = true
	fever := g.takeBoon(0, "gold-fever")
	g.walkUpTo(e, 1)
	ransom := g.takeBoon(1, "kings-ransom")
	expect(t, "the ransom raises damage taken", g.Heroes[1].Stats.DamageTaken > g.Heroes[0].Stats.DamageTaken, true)
	g.Heroes[1].Pos, g.Heroes[2].Pos = at(9000, 0), g.Heroes[0].Pos
	g.wait(ransom.Do.Duration/2 + second)
	g.downHero(1)
	g.wait(fever.Do.Duration)
	expect(t, "coins", g.Heroes[0].Earnings.Collected, max(fever.Coins, 1))
	expectBetween(t, "coins of the one who fell", g.Heroes[1].Earnings.Collected, ransom.Coins/2-2, ransom.Coins/2+2)
	expect(t, "coins of the bystander", g.Heroes[2].Earnings.Collected, 0)
	expectBetween(t, "enemies", g.HordeCount(), 40, 600)
}

func TestAChallengeSharesItsElitesAndPaysAnEpicHandOnceAllAreDead(t *testing.T) {
	g, e := atShrine(t, 3, "challenge-shrine")
	g.Run.Invulnerable = true
	trial := g.takeBoon(0, "trial-of-three")
	g.walkUpTo(e, 1)
	g.takeBoon(1, "trial-of-three")
	expect(t, "elites", g.LivingEliteCount(), trial.Elites)
	for _, id := range g.Heroes[0].Shrine.Challengers {
		if e := g.Enemy(id); e != nil {
			expect(t, "a hand before the last is dead", g.Heroes[0].Offer.IsOpen(), false)
			g.killAndDropLoot(e)
		}
	}
	g.send()
	for seat := range world.SeatID(2) {
		offer := &g.Heroes[seat].Offer
		expect(t, "the rarities", [3]world.Rarity(offer.Rarities[:3]), [3]world.Rarity{world.Epic, world.Epic, world.Epic})
		g.pickMatching(seat, func(world.Card) bool { return true })
		expect(t, "epic hands left", offer.PendingEpics, 0)
	}
	expect(t, "the bystander has a hand", g.Heroes[2].Offer.IsOpen(), false)
}

// atForge has three weapons, of which the second has a talent.
func atForge(t *testing.T) (g *fixture, weapons [3]data.AutoWeaponID) {
	t.Helper()
	g = newRun(t, 1)
	for i, key := range []string{"broad-sword", "runic-orbs", "holy-water"} {
		weapons[i] = must(g.Rules.FindAutoWeapon(key))
		hero.GiveCard(g.World, &g.Heroes[0], world.Card{Kind: world.WeaponCard, Weapon: weapons[i]}, 1)
	}
	g.Heroes[0].AutoWeapons[1].Level = g.Rules.Hero.Levels.TalentLevel
	g.dummy(0, 1100)
	g.send()
	g.pickMatching(0, func(card world.Card) bool { return card.Kind == world.PerkCard })
	e, _ := g.startEvent("forge-shrine")
	g.walkUpTo(e, 0)
	return g, weapons
}

func TestTheForgeSwapsATalent(t *testing.T) {
	g, weapons := atForge(t)
	h := &g.Heroes[0]
	before := g.TalentOf(h, &h.AutoWeapons[1])
	g.takeBoon(0, "reforge")
	expect(t, "weapons on offer", len(h.Offer.DealtCards()), 1)
	g.pickMatching(0, func(card world.Card) bool { return card.Weapon == weapons[1] })
	after := g.TalentOf(h, &h.AutoWeapons[1])
	expect(t, "it has another talent", after != nil && after != before, true)
	expect(t, "talents", g.PerkCount(h, data.Talent), 1)
}

func TestTheForgeGivesACardToAHeroWhoWantsNoChange(t *testing.T) {
	g, _ := atShrine(t, 1, "forge-shrine")
	temper := g.takeBoon(0, "temper")
	expect(t, "level-ups", g.Heroes[0].Offer.Pending, max(temper.LevelUps, 1))
}

func TestTheForgeDropsAWeaponWithItsTalentAndShotsAndRefundsLevels(t *testing.T) {
	g, weapons := atForge(t)
	h := &g.Heroes[0]
	melt := g.takeBoon(0, "melt-down")
	expect(t, "weapons on offer, without the class's own", len(h.Offer.DealtCards()), 2)
	for slot := range world.Slot(3) {
		g.AddShot(world.Shot{Source: world.Source{Slot: slot, Weapon: weapons[slot]}, Life: second})
	}
	refund := world.Refund(melt, &h.AutoWeapons[1])
	g.pickMatching(0, func(card world.Card) bool { return card.Weapon == weapons[1] })
	expect(t, "the second weapon", h.AutoWeapons[1].ID, weapons[2])
	expect(t, "the third slot's level", h.AutoWeapons[2].Level, 0)
	expect(t, "talents", g.PerkCount(h, data.Talent), 0)
	expect(t, "level-ups", h.Offer.Pending, max(refund, 1))
	for _, s := range g.Shots {
		expect(t, "a shot's slot holds its weapon", g.Rules.AutoWeapons[s.Weapon].IsEffect || h.AutoWeapons[s.Slot].ID == s.Weapon, true)
	}
}

func TestAShrineOffersNoRelicToAHeroWithNoRoomForOne(t *testing.T) {
	g := newRun(t, 1)
	for id, perk := range g.Rules.Perks {
		if perk.Kind == data.Relic && g.PerkCount(&g.Heroes[0], data.Relic) < data.RelicSlots {
			hero.GiveCard(g.World, &g.Heroes[0], world.Card{Kind: world.PerkCard, Perk: data.PerkID(id)}, 1)
		}
	}
	e, _ := g.startEvent("blood-shrine")
	g.walkUpTo(e, 0)
	expect(t, "choices", len(g.Heroes[0].Offer.DealtCards()), 1)
}
