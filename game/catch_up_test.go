package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/internal/pickup"
	"altair/game/world"
)

// raiseTo levels heroes up through Step, and drops the choices that this earns.
func (g *fixture) raiseTo(level int32, seats world.SeatSet) {
	for id := range seats.All() {
		for h := &g.Heroes[id]; h.Level < level; {
			h.XP = g.XPToNextLevel(h)
			g.send()
			h.Offer = world.Offer{Serial: h.Offer.Serial}
		}
	}
}

// bleedOut takes a hero through the last tick of being down.
func (g *fixture) bleedOut(id world.SeatID) {
	g.downHero(id)
	g.Heroes[id].DownedTimer = 1
	g.send()
}

func cardLevels(h *world.Hero) (total int) {
	for _, held := range h.Weapons() {
		total += int(held.Level)
	}
	for _, held := range h.Passives {
		total += int(held.Level)
	}
	for _, held := range h.HeldPerks() {
		total += int(held.Level)
	}
	return total
}

func TestEveryWayBackCatchesAHeroUpAndKeepsItsBuild(t *testing.T) {
	rejoin := func(g *fixture) { g.join(player(1)) }
	for name, way := range map[string]struct{ out, back func(*fixture) }{
		"after quitting":   {func(g *fixture) { g.send(leave(1)) }, rejoin},
		"after a time-out": {func(g *fixture) { g.send(timeOut(1)) }, rejoin},
		"after idling": {func(g *fixture) { hero.RemoveFromMap(g.World, &g.Heroes[1]) }, func(g *fixture) {
			g.Seats[1].Bot = false
			g.walk(1, 1, 0)
			g.send()
		}},
		"displaced": {func(g *fixture) {
			g.send(leave(1), world.Command{Kind: world.Join, Player: friend, Machine: friend.Key}, leave(1))
			expect(t, "displaced heroes", len(g.Displaced), 1)
		}, rejoin},
		"revived by a boss's death": {func(g *fixture) { g.bleedOut(1) }, func(g *fixture) {
			g.Run.BossRevives = true
			g.spawnAndKillBoss("hollow-king")
		}},
	} {
		g := newRun(t, 4)
		g.raiseTo(8, 0b1111)
		g.giveAutoWeaponTo(1, "holy-water")
		h := &g.Heroes[1]
		weapon, earnings := h.AutoWeapons[0].ID, h.Earnings.Chests
		way.out(g)
		g.raiseTo(20, 0b1101)
		pickup.DropSmallChests(g.World, at(9000, 0))
		pickup.DropBossRewards(g.World, at(9000, 0))
		way.back(g)
		expect(t, name+": level", h.Level, 18)
		expect(t, name+": keeps its weapon", h.AutoWeapons[0].Is(weapon), true)
		expectBetween(t, name+": levels of cards", cardLevels(h), 1+10+1, 40)
		expect(t, name+": relics to choose", h.Offer.PendingRelics, 1)
		expect(t, name+": chest coins", h.Earnings.Chests, earnings)
		expectBetween(t, name+": shield", h.ImmuneTimer, 2*second+1, 3*second)
		expect(t, name+": announced", g.eventCount(world.HeroCaughtUp), 1)
		expect(t, name+": left to make up", h.Missed, world.Missed{})
	}
}

func TestLeavingGainsNoMoreLevelsThanThePartyGainedMeanwhile(t *testing.T) {
	for gained := range int32(4) {
		g := newRun(t, 2)
		h := &g.Heroes[1]
		g.Heroes[0].Level, h.HP = 20, 7*one
		g.send(leave(1))
		g.raiseTo(20+gained, 0b01)
		for range 3 {
			g.join(player(1))
			g.send(leave(1))
		}
		expect(t, "level", h.Level, 1+gained)
		expect(t, "HP, less any max HP gained", h.Stats.MaxHP-h.HP, 93*one)
	}
}

func TestAHeroWhoIsNotBehindKeepsItsLevelAndItsOpenHand(t *testing.T) {
	g := newRun(t, 2)
	h := &g.Heroes[1]
	h.Level, h.XP = 9, 1000*one
	g.send()
	level, offer := h.Level, h.Offer
	g.send(leave(1))
	g.raiseTo(level+1, 0b01)
	g.join(player(1))
	expect(t, "level", h.Level, level)
	expect(t, "cards", h.Offer.Cards, offer.Cards)
	expect(t, "level-ups to choose", h.Offer.Pending, offer.Pending)
}

func TestADeadHeroCatchesUpOnlyOnceRevivedAndSoDoAllTheDeadAlike(t *testing.T) {
	g := newRun(t, 4)
	g.Run.BossRevives = true
	for id := range world.SeatSet(0b1110).All() {
		g.Heroes[id].Pos = at(1000*int32(id), 0)
		g.bleedOut(id)
	}
	g.raiseTo(30, 0b0001)
	g.send(leave(1))
	g.join(player(1))
	expect(t, "state and level after rejoining", [2]int32{int32(g.Heroes[1].State), g.Heroes[1].Level}, [2]int32{int32(world.Dead), 1})
	g.spawnAndKillBoss("hollow-king")
	for id := range world.SeatSet(0b1110).All() {
		expect(t, "level", g.Heroes[id].Level, 28)
	}
}

func TestCatchingUpSpendsNoEpicHandAndLosesNoChoice(t *testing.T) {
	g := newRun(t, 2)
	h := &g.Heroes[1]
	h.Offer.Pending, h.Offer.PendingEpics = 2, 1
	g.send(leave(1))
	g.raiseTo(12, 0b01)
	g.join(player(1))
	expect(t, "choices", [2]int32{h.Offer.Pending, h.Offer.PendingEpics}, [2]int32{2, 1})
	expect(t, "a hand is open", h.Offer.IsOpen(), true)
	expect(t, "abilities", h.Abilities()[0].Level, 1)
	expect(t, "XP", h.XP, fixed.Num(0))
	expect(t, "relics", g.PerkCount(h, data.Relic), 0)
}

func TestTheLastHeroStandingCatchesUpWithAPartyThatHasDied(t *testing.T) {
	g := newRun(t, 3)
	g.send(timeOut(1))
	g.bleedOut(2)
	g.raiseTo(20, 0b001)
	g.Heroes[0].State = world.Dead
	g.send()
	g.join(player(1))
	expect(t, "level", g.Heroes[1].Level, 18)
}

func TestADownedHeroGainsNothingByLeaving(t *testing.T) {
	for _, isDisplaced := range []bool{false, true} {
		g := newRun(t, 4)
		g.Heroes[1].Pos = at(0, 2000)
		g.downHero(1)
		if g.send(leave(1)); isDisplaced {
			g.send(world.Command{Kind: world.Join, Player: friend, Machine: friend.Key}, leave(1))
		}
		g.raiseTo(10, 0b1101)
		pickup.DropBossRewards(g.World, at(9000, 0))
		g.join(player(1))
		h := &g.Heroes[1]
		expect(t, "down, level and relics", [3]int32{int32(h.State), h.Level, h.Offer.PendingRelics}, [3]int32{int32(world.Downed), 1, 0})
	}
}
