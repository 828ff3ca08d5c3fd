package game_test

import (
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
)

const oneSession = 7

// bankedProgress is a new player's progress, after they have banked a seat.
func (g *fixture) bankedProgress(id world.SeatID) *profile.Progress {
	var p profile.Progress
	p.BankEarnings(oneSession, g.World, id)
	return &p
}

// unlockedBy returns the seats that have unlocked a class in this run.
func (g *fixture) unlockedBy(class string) (seats world.SeatSet) {
	for id := range world.SeatID(len(g.Seats)) {
		if g.bankedProgress(id).OwnsClass(&g.Rules.Classes[must(g.Rules.FindClass(class))]) {
			seats |= id.AsSet()
		}
	}
	return seats
}

// stepToClock steps the one frame that brings the clock to a time.
func (g *fixture) stepToClock(clock fixed.Ticks) {
	g.Run.Clock = clock - 1
	g.send()
}

// newMixedStateParty is a hero alive, one downed, one dead and one who has left.
func newMixedStateParty(t *testing.T) *fixture {
	t.Helper()
	g := newRun(t, 4)
	g.Heroes[2].State = world.Dead
	g.send(leave(3))
	g.downHero(1)
	return g
}

func TestANewPlayerOwnsTheKnightTheArcanistAndTheRanger(t *testing.T) {
	var owned []string
	g := newRun(t, 1)
	for i := range g.Rules.Classes {
		if class := &g.Rules.Classes[i]; g.bankedProgress(0).OwnsClass(class) {
			owned = append(owned, class.Key)
		}
	}
	expect(t, "classes", strings.Join(owned, " "), "knight arcanist ranger")
}

func TestThePlagueDoctorAndTheHemomancerGoToLivingHeroesAtTheMoment(t *testing.T) {
	for class, moment := range map[string]fixed.Ticks{"plague-doctor": 10 * minute, "hemomancer": 20 * minute} {
		g := newMixedStateParty(t)
		g.stepToClock(moment - 1)
		expect(t, class+" a tick before", g.unlockedBy(class), 0)
		g.send()
		expect(t, class, g.unlockedBy(class), 0b0001)
	}
}

func TestARescueCountsBeforeTenMinutesButNotAfter(t *testing.T) {
	g := newRun(t, 3)
	g.Heroes[1].Pos, g.Heroes[2].Pos = g.Heroes[0].Pos, g.Heroes[0].Pos
	g.downHero(1)
	g.stepUntil(world.HeroRevived)
	g.downHero(2)
	g.stepToClock(10 * minute)
	g.stepUntil(world.HeroRevived)
	g.downHero(0)
	expect(t, "unlocked, and kept through a fall", g.unlockedBy("plague-doctor"), 0b011)
}

func TestADropInEarnsThePlagueDoctorOnlyByBeingThereAtTenMinutes(t *testing.T) {
	g := newRun(t, 1)
	g.Run.DropIn, g.Run.Clock = world.DropInAnyTime, 9*minute
	g.join(player(1))
	g.stepToClock(10 * minute)
	g.join(player(2))
	g.wait(second)
	expect(t, "playing", g.LivingSeats(), 0b111)
	expect(t, "unlocked", g.unlockedBy("plague-doctor"), 0b011)
}

func TestThreeThousandSharedKillsUnlockTheBerserkerForDeadHeroesToo(t *testing.T) {
	g := newMixedStateParty(t)
	g.Run.Kills = 2999
	g.send()
	expect(t, "one short", g.unlockedBy("berserker"), 0)
	g.Run.Kills++
	g.send()
	expect(t, "all but the one who left", g.unlockedBy("berserker"), 0b0111)
}

func TestTheChronomancerGoesToTheLivingAtMalacharsDeath(t *testing.T) {
	g := newMixedStateParty(t)
	g.spawnAndKillBoss("crimson-countess")
	expect(t, "for another boss", g.unlockedBy("chronomancer"), 0)
	g.spawnAndKillBoss("malachar")
	g.Heroes[1].Pos = g.Heroes[0].Pos
	g.stepUntil(world.HeroRevived)
	expect(t, "not for one rescued afterward", g.unlockedBy("chronomancer"), 0b0001)
}

func TestThoseWhomABossesDeathRaisesCountAsLiving(t *testing.T) {
	g := newMixedStateParty(t)
	g.Run.BossRevives = true
	g.spawnAndKillBoss("malachar")
	expect(t, "unlocked", g.unlockedBy("chronomancer"), 0b0101)
}

func TestTheNecromancerIsOnlySoldAndCostsFifteenHundred(t *testing.T) {
	g := newRun(t, 1)
	g.Run.Kills = 9000
	g.stepToClock(20 * minute)
	p, class := g.bankedProgress(0), &g.Rules.Classes[must(g.Rules.FindClass("necromancer"))]
	p.Coins = 1499
	expect(t, "earned, or sold a coin short", p.OwnsClass(class) || p.BuyClass(class), false)
	p.Coins = 3000
	expect(t, "sold, and sold again", [2]bool{p.BuyClass(class), p.BuyClass(class)}, [2]bool{true, false})
	p.RefundUpgrades()
	expect(t, "owned after a refund", p.OwnsClass(class), true)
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
	g.Heroes[0].Earnings.Collected = 750 - 4 - 35 // less survival and two milestones
	p := g.bankedProgress(0)
	for class, want := range map[string]fixed.Num{"plague-doctor": one / 10, "berserker": one / 2, "necromancer": one / 2,
		"hemomancer": one / 20} {
		expect(t, class, p.UnlockGoal(g.Rules, &g.Rules.Classes[must(g.Rules.FindClass(class))]).Fraction, want)
	}
}

// stagesOpenedBy lists what each of the first seats has opened in this run.
func (g *fixture) stagesOpenedBy(seats world.SeatID) string {
	var opened []string
	for id := range seats {
		opened = append(opened, strings.Join(g.bankedProgress(id).Stages, "+"))
	}
	return strings.Join(opened, ",")
}

func TestAStageOpensToThoseAliveAtItsTimeOnTheStageBefore(t *testing.T) {
	stages := data.BuiltIn().Stages()
	for i, next := range stages[1:] {
		g := newMixedStateParty(t)
		stage := &g.Rules.Maps[next]
		g.Run.Map = stages[i]
		g.stepToClock(stage.Unlock.AliveAt - 1)
		expect(t, "a tick early", g.stagesOpenedBy(4), ",,,")
		g.send()
		expect(t, "alive, downed, dead and gone", g.stagesOpenedBy(4), stage.Key+",,,")

		g.Heroes[0].State = world.Dead
		progress := g.bankedProgress(0)
		progress.BankEarnings(oneSession, g.World, 0)
		expect(t, "announced once, even after death", strings.Join(progress.Ledger[0].Stages, "+"), stage.Key)
	}
}

func TestAStageOpensInHordeButNotInPracticeOnEditedRulesOrWhileAFK(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*fixture)
		want   string
	}{
		"horde":    {func(g *fixture) { g.Run.Mode = must(g.Rules.FindMode("horde")); g.Run.MatchRules = g.Mode().MatchRules }, "fen"},
		"practice": {func(g *fixture) { g.Run.Invulnerable = true }, ""},
		"edited":   {func(g *fixture) { g.RulesEdited = true }, ""},
		"AFK":      {func(g *fixture) { g.Heroes[0].IdleTicks = g.Rules.Presence.AFKFlag }, ""},
	} {
		g := newRun(t, 2)
		c.change(g)
		g.stepToClock(g.Rules.Maps[must(g.Rules.FindMap("fen"))].Unlock.AliveAt)
		expect(t, name, g.stagesOpenedBy(1), c.want)
	}
}

func TestEachStageKeepsTheLongestTimeAliveOnIt(t *testing.T) {
	g := newRun(t, 1)
	var p profile.Progress
	for _, alive := range []fixed.Ticks{3 * minute, minute} {
		g.Heroes[0].RunStats.AliveTicks = alive
		p.BankEarnings(oneSession, g.World, 0)
	}
	expect(t, "on the Moor and the Fen", [2]fixed.Ticks{p.BestTimeOn("moor"), p.BestTimeOn("fen")}, [2]fixed.Ticks{3 * minute, 0})
}

func TestABossGoalNamesAStageOnWhichTheBossIsSureToCome(t *testing.T) {
	rules := data.BuiltIn()
	for i := range rules.Classes {
		if class := &rules.Classes[i]; class.Unlock.Boss.Key != "" {
			status := new(profile.Progress).UnlockGoal(rules, class).Status
			expect(t, class.Key, status.Error(), msg.New("goal.boss_time", rules.Enemies[class.Unlock.Boss.ID].FirstSpawnTime, "The Endless Moor").Error())
		}
	}
}
