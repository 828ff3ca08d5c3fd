package game_test

import (
	"strings"
	"testing"

	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
)

const oneSession = 7

// banked is a new player's progress, after they have banked a seat.
func (g *fixture) banked(id world.SeatID) *profile.Progress {
	var p profile.Progress
	p.Bank(oneSession, g.World, id)
	return &p
}

// unlockedBy is the seats to which the run has given a class.
func (g *fixture) unlockedBy(class string) (seats world.SeatSet) {
	for id := range world.SeatID(len(g.Seats)) {
		if g.banked(id).Owns(&g.Rules.Classes[must(g.Rules.FindClass(class))]) {
			seats |= id.Only()
		}
	}
	return seats
}

// strike steps the one frame that brings the clock to a time.
func (g *fixture) strike(clock fixed.Ticks) {
	g.Run.Clock = clock - 1
	g.send()
}

// newMixedFortunes is a hero on their feet, one downed, one dead and one who has left.
func newMixedFortunes(t *testing.T) *fixture {
	t.Helper()
	g := newRun(t, 4)
	g.Heroes[2].State = world.Dead
	g.send(leave(3))
	g.down(1)
	return g
}

func TestANewPlayerOwnsTheKnightTheArcanistAndTheRanger(t *testing.T) {
	var owned []string
	g := newRun(t, 1)
	for i := range g.Rules.Classes {
		if class := &g.Rules.Classes[i]; g.banked(0).Owns(class) {
			owned = append(owned, class.Key)
		}
	}
	expect(t, "classes", strings.Join(owned, " "), "knight arcanist ranger")
}

func TestThePlagueDoctorAndTheHemomancerGoToThoseOnTheirFeetAtTheMoment(t *testing.T) {
	for class, moment := range map[string]fixed.Ticks{"plague-doctor": 10 * minute, "hemomancer": 20 * minute} {
		g := newMixedFortunes(t)
		g.strike(moment - 1)
		expect(t, class+" a tick before", g.unlockedBy(class), 0)
		g.send()
		expect(t, class, g.unlockedBy(class), 0b0001)
	}
}

func TestARescueCountsBeforeTenMinutesButNotAfter(t *testing.T) {
	g := newRun(t, 3)
	g.Heroes[1].Pos, g.Heroes[2].Pos = g.Heroes[0].Pos, g.Heroes[0].Pos
	g.down(1)
	g.until(world.HeroRevived)
	g.down(2)
	g.strike(10 * minute)
	g.until(world.HeroRevived)
	g.down(0)
	expect(t, "unlocked, and kept through a fall", g.unlockedBy("plague-doctor"), 0b011)
}

func TestADropInEarnsThePlagueDoctorOnlyByBeingThereAtTenMinutes(t *testing.T) {
	g := newRun(t, 1)
	g.Run.DropIn, g.Run.Clock = world.DropInAnyTime, 9*minute
	g.join(player(1))
	g.strike(10 * minute)
	g.join(player(2))
	g.wait(second)
	expect(t, "playing", g.Living(), 0b111)
	expect(t, "unlocked", g.unlockedBy("plague-doctor"), 0b011)
}

func TestThreeThousandSharedKillsGiveTheBerserkerToTheFallenToo(t *testing.T) {
	g := newMixedFortunes(t)
	g.Run.Kills = 2999
	g.send()
	expect(t, "one short", g.unlockedBy("berserker"), 0)
	g.Run.Kills++
	g.send()
	expect(t, "all but the one who left", g.unlockedBy("berserker"), 0b0111)
}

func TestTheChronomancerGoesToTheLivingAtMalacharsDeath(t *testing.T) {
	g := newMixedFortunes(t)
	g.defeat("crimson-countess")
	expect(t, "for another boss", g.unlockedBy("chronomancer"), 0)
	g.defeat("malachar")
	g.Heroes[1].Pos = g.Heroes[0].Pos
	g.until(world.HeroRevived)
	expect(t, "not for one rescued afterward", g.unlockedBy("chronomancer"), 0b0001)
}

func TestThoseWhomABossesDeathRaisesCountAsLiving(t *testing.T) {
	g := newMixedFortunes(t)
	g.Run.BossRevives = true
	g.defeat("malachar")
	expect(t, "unlocked", g.unlockedBy("chronomancer"), 0b0101)
}

func TestTheNecromancerIsOnlySoldAndCostsFifteenHundred(t *testing.T) {
	g := newRun(t, 1)
	g.Run.Kills = 9000
	g.strike(20 * minute)
	p, class := g.banked(0), &g.Rules.Classes[must(g.Rules.FindClass("necromancer"))]
	p.Coins = 1499
	expect(t, "earned, or sold a coin short", p.Owns(class) || p.BuyClass(class), false)
	p.Coins = 3000
	expect(t, "sold, and sold again", [2]bool{p.BuyClass(class), p.BuyClass(class)}, [2]bool{true, false})
	p.Refund()
	expect(t, "owned after a refund", p.Owns(class), true)
	expect(t, "coins", p.Coins, 1500)
	expect(t, "a class without a price is sold", p.BuyClass(&g.Rules.Classes[must(g.Rules.FindClass("chronomancer"))]), false)
}

func TestDoubleTimeUnlocksByTheGamesClockOnEitherTickOfAFrame(t *testing.T) {
	for _, ticksLeft := range []fixed.Ticks{1, 2} {
		g := newRun(t, 1)
		g.Run.DoubleTime, g.Run.Clock = true, 10*minute-ticksLeft
		g.send()
		expect(t, "unlocked", g.unlockedBy("plague-doctor"), 0b1)
	}
}

func TestALockedClassShowsHowNearThePlayerHasCome(t *testing.T) {
	g := newRun(t, 1)
	g.Run.Kills = 1500
	g.wait(minute)
	g.Heroes[0].Purse.Gathered = 750 - 4 - 35 // less survival and two milestones
	p := g.banked(0)
	for class, want := range map[string]fixed.Num{"plague-doctor": one / 10, "berserker": one / 2, "necromancer": one / 2, "hemomancer": one / 20} {
		expect(t, class, p.Goal(g.Rules, &g.Rules.Classes[must(g.Rules.FindClass(class))]).Share, want)
	}
}
