package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

// newAdaptedFight is a still Terminus who has just adapted to shots.
func newAdaptedFight(t *testing.T, players int) (*fixture, *world.Enemy) {
	t.Helper()
	g, terminus := newStillFight(t, "terminus", players)
	g.hitEnemy(0, "arcane-bolt", terminus, 100*one)
	g.stepUntil(world.BossAdapted)
	return g, terminus
}

func (g *fixture) openPhylactery() *world.Enemy { return g.Enemy(g.fight().OpenPhylactery) }

// driveWithBot lets a bot steer the first hero until done reports true, and fails if that takes too long.
func (g *fixture) driveWithBot(limit fixed.Ticks, done func() bool) {
	g.t.Helper()
	var driver bot.Bot
	for ; !done(); limit-- {
		if limit == 0 {
			g.t.Fatal("the bot ran out of time")
		}
		g.inputs[0] = driver.NextInput(g.World, 0)
		g.send()
	}
}

func TestStandingInTheWeakPointStripsTheResistanceAndStaggersTerminus(t *testing.T) {
	g, terminus := newAdaptedFight(t, 1)
	kind, point := g.KindOf(terminus), &g.fight().WeakPoint
	expect(t, "it opens beyond him", point.IsOpen && point.Pos.X < terminus.Pos.X, true)
	resisted := g.hitEnemy(0, "arcane-bolt", terminus, 100*one)
	g.wait(kind.WeakPoint.Hold)
	expect(t, "progress with nobody in it", point.Held, 0)

	g.Heroes[0].Pos = point.Pos
	hp, entered := terminus.HP, g.Run.Clock
	g.stepUntil(world.WeakPointBroken)
	expect(t, "the time in the ring", g.Run.Clock-entered, kind.WeakPoint.Hold)
	expect(t, "the wound", hp-terminus.HP, terminus.MaxHP.Mul(max(kind.OnBreak.Wound, 1)))
	expect(t, "staggered", g.IsStaggered(terminus) && terminus.Stunned, true)
	exposed := g.hitEnemy(0, "arcane-bolt", terminus, 100*one)
	broken := g.Run.Clock
	g.wait(kind.OnBreak.Stagger)
	full := g.hitEnemy(0, "arcane-bolt", terminus, 100*one)
	expect(t, "resisted, full and exposed damage rise in that order", resisted < full && full < exposed, true)
	g.stepUntil(world.BossAdapted)
	expect(t, "the time until he adapts again", g.Run.Clock-broken, kind.AdaptInterval)
}

func TestAPartyBreaksTheWeakPointSoonerTogetherButOneHeroCan(t *testing.T) {
	timeToBreak := func(holders world.SeatSet) fixed.Ticks {
		g, _ := newAdaptedFight(t, 4)
		for id := range holders.All() {
			g.Heroes[id].Pos = g.fight().WeakPoint.Pos
		}
		entered := g.Tick
		return g.stepUntil(world.WeakPointBroken).Tick - entered
	}
	alone, together := timeToBreak(0b0001), timeToBreak(0b1111)
	expectBetween(t, "four heroes' time, times four", 4*together, alone, alone+4)
}

func TestABreakInterruptsAnyAttackButFinalConsume(t *testing.T) {
	for attack, goesOn := range map[string]bool{"consume": false, "death-halo": false, "final-consume": true} {
		g, terminus := newSingleAttackFight(t, "terminus", attack, 1)
		g.stepUntilAttack(world.EnemyWindupStarted, attack)
		g.fight().WeakPoint = world.WeakPoint{IsOpen: true, Pos: g.Heroes[0].Pos, Held: minute}
		g.fight().Cooldowns[0], g.events = 2, nil
		g.wait(g.KindOf(terminus).OnBreak.Stagger)
		expect(t, attack+" goes on", len(g.hazardsOf(attack)) > 0, goesOn)
		expect(t, "new attacks", g.eventCount(world.EnemyWindupStarted), 0)
	}
}

func TestOnlyThePhylacteryWhoseTurnItIsCanBeHurtAndOnlyWithAHeroNear(t *testing.T) {
	g, malachar := newStillFight(t, "malachar", 2)
	g.surround(malachar, 0)
	g.wait(2 * second)
	for i := range phylacteries {
		open := g.openPhylactery()
		expect(t, "the open one", g.KindOf(open).Key, phylacteries[len(phylacteries)-1-i])
		expect(t, "damage from afar", g.hitEnemy(0, "arcane-bolt", open, 100*one), 0)
		for _, key := range phylacteries[:len(phylacteries)-i] {
			visited := g.enemiesOf(key)[0]
			g.Heroes[1].Pos = visited.Pos
			g.send()
			expect(t, key+" is hurt with a teammate beside it", g.hitEnemy(0, "arcane-bolt", visited, 100*one) > 0, visited == open)
		}
		g.killEnemy(open)
		g.surround(malachar, 0)
		expect(t, "left", g.stepUntil(world.PhylacteryBroken).Amount.Floor(), int32(len(phylacteries)-1-i))
		g.wait(second)
	}
}

func TestNoPhylacteryComesWithinReachOfAHeroWhoStandsOnItsOrbit(t *testing.T) {
	g, malachar := newStillFight(t, "malachar", 1)
	g.wait(2 * second)
	g.Heroes[0].Pos = malachar.Pos.Sub(g.openPhylactery().Pos.Sub(malachar.Pos))
	for range 20 * second {
		if g.send(); g.openPhylactery().IsTangible() {
			t.Fatal("it came to the hero")
		}
	}
}

func TestEachBreakWoundsAndStaggersMalacharAndTheLastUnleashesHim(t *testing.T) {
	g, malachar := newFight(t, "malachar", 1)
	g.Run.Invulnerable = true
	kind := g.KindOf(malachar)
	kind.Phases[1].HPThreshold = kind.Phases[enraged].HPThreshold
	g.wait(2 * second)
	for range phylacteries {
		expect(t, "his phase while one stands", g.fight().Phase, 0)
		hp := malachar.HP
		g.killEnemy(g.openPhylactery())
		g.stepUntil(world.BossWounded)
		expect(t, "the wound", hp-malachar.HP, malachar.MaxHP.Mul(max(kind.OnBreak.Wound, 1)))
		expect(t, "staggered", g.IsStaggered(malachar), true)
	}
	for _, attack := range []string{"soul-nova", "soul-wheel"} {
		g.stepUntilAttack(world.EnemyWindupStarted, attack)
		expect(t, attack+"'s hazards", int32(len(g.hazardsOf(attack))) >= g.attackRow(attack).Count, true)
	}
}

func TestAWoundCanKillABoss(t *testing.T) {
	g, malachar := newStillFight(t, "malachar", 2)
	malachar.HP = one
	g.enemiesOf("outer-phylactery")[0].Killer = 1
	g.enemiesOf("outer-phylactery")[0].Action = world.Dying
	expect(t, "the killer", g.stepUntil(world.BossKilled).Seat, 1)
}

func TestTheExpertBotStandsInTheWeakPointAndGoesToEachPhylactery(t *testing.T) {
	g, _ := newAdaptedFight(t, 1)
	g.driveWithBot(15*second, func() bool { return g.eventCount(world.WeakPointBroken) > 0 })

	g, _ = newStillFight(t, "malachar", 1)
	g.enemyRow("malachar").OnBreak = data.Break{}
	g.driveWithBot(30*second, func() bool {
		if open := g.openPhylactery(); open != nil {
			g.hitEnemy(0, "arcane-bolt", open, 100*one)
		}
		return g.eventCount(world.PhylacteryBroken) == len(phylacteries)
	})
}

func TestAutomaticAimPrefersThePhylacteryThatTheHeroHasComeToBreak(t *testing.T) {
	g, _ := newStillFight(t, "malachar", 1)
	g.wait(2 * second)
	open := g.openPhylactery()
	g.Heroes[0].Pos, g.autoAim = open.Pos.Add(at(100, 0)), true
	g.dummy(0, 0).Pos = open.Pos.Add(at(160, 0))
	g.giveAutoWeapon("iron-shortbow")
	g.wait(2 * second)
	expect(t, "it is hurt", missingHP(open) > 0, true)
}
