package game_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/director"
	"altair/game/world"
)

func TestShamblerWalksStraightIn(t *testing.T) {
	g := newRun(t, 1)
	e := g.spawn("shambler", 400, 0)
	g.wait(second)
	kind := g.KindOf(e)
	expectNear(t, "walked", 400*one-e.Pos.X, kind.Speed, kind.Speed.Mul(kind.SpeedSpread)+one)
	expect(t, "y", e.Pos.Y, 0)
}

func TestContactHurtsOnceInFourTenthsOfASecondAndAtLeastOne(t *testing.T) {
	for armor, want := range map[fixed.Num]fixed.Num{0: 6 * one, 2 * one: 4 * one, 20 * one: one} {
		g := newRun(t, 1, steadyDamage)
		g.enemyRow("shambler").Damage, g.Rules.Hero.ContactImmunity = 6*one, 2*second/5
		g.setStats(0, func(s *data.Stats) { s.Armor = armor })
		g.dummy(20, 0)
		g.dummy(-20, 0)
		g.wait(2 * second)
		expect(t, "damage in 2 s", g.heroMissingHP(0), 5*want)
	}
}

func TestWeaversSwingToEachSide(t *testing.T) {
	for _, key := range []string{"bat", "bone-cherub", "snow-owl"} {
		g := newRun(t, 1)
		e := g.spawn(key, 5000, 0)
		var up, down fixed.Num
		for range g.KindOf(e).Period {
			before := e.Pos.Y
			g.send()
			up, down = min(up, e.Pos.Y-before), max(down, e.Pos.Y-before)
		}
		expect(t, key+" swings a pixel a tick each way", up < -one && down > one, true)
	}
}

func TestBatsComeInFlocks(t *testing.T) {
	g := newHorde(t, 1, 2*minute, edit("enemies.toml", "[bat]\nweight = 100000"))
	for g.HordeCount() == 0 {
		g.send()
	}
	expectBetween(t, "the flock", g.HordeCount(), max(g.enemyRow("bat").PackSize[0], 2), g.enemyRow("bat").PackSize[1])
}

func TestRatsComeByTheDozenAtUnevenSpeeds(t *testing.T) {
	g := newHorde(t, 1, 4*minute, edit("enemies.toml", "[swarm-rat]\nweight = 100000"))
	for g.HordeCount() == 0 {
		g.send()
	}
	expectBetween(t, "the pack", g.HordeCount(), max(g.enemyRow("swarm-rat").PackSize[0], 2), g.enemyRow("swarm-rat").PackSize[1])
	bySpeed := func(a, b world.Enemy) int { return int(a.Speed - b.Speed) }
	expectBetween(t, "fastest over slowest", slices.MaxFunc(g.Enemies, bySpeed).Speed.Div(slices.MinFunc(g.Enemies, bySpeed).Speed), 1050, 2*one)
}

func TestWarriorAndWerewolfStopTelegraphDashAndRecover(t *testing.T) {
	for key, attack := range map[string]string{"skeleton-warrior": "lunge", "werewolf": "pounce"} {
		g := newDurableRun(t, 1)
		dash := g.attackRow(attack)
		from := dash.Range.Floor() - 5
		e := g.spawn(key, from, 0)
		g.wait(dash.Windup)
		expect(t, key+" stands", e.Pos, at(from, 0))
		expect(t, "its lane shows", g.Hazards[0].Overlaps(at(from-dash.Reach.Floor(), 0), 0), true)
		g.Heroes[0].Pos = at(0, 60)
		g.wait(fixed.TravelTime(dash.Reach, dash.Speed) + dash.Recover)
		expectNear(t, key+" ran", fixed.FromInt(from)-e.Pos.X, dash.Reach, dash.Speed.PerTick())
		expect(t, "damage to one who stepped aside", g.heroMissingHP(0), 0)
	}
}

func TestStunCutsAWindUpShort(t *testing.T) {
	g := newRun(t, 1)
	e := g.spawn("werewolf", 80, 0)
	e.HP = 1000 * one
	g.wait(g.attackRow("pounce").Windup / 2)
	cry := g.giveAutoWeapon("rally-cry")
	g.wait(2)
	expect(t, "telegraphs", len(g.Hazards), 0)
	g.wait(cry.Stun - 2)
	expect(t, "it stays", e.Pos, at(80, 0))
}

func TestGhostIsUntouchableForPartOfEachPeriod(t *testing.T) {
	g := newDurableRun(t, 1)
	g.Rules.Hero.ContactImmunity = 0
	ghost := g.KindOf(g.spawn("ghost", 10, 0))
	g.wait(ghost.Period)
	expectBetween(t, "ticks faded", ghost.FadeDuration, 1, ghost.Period-1)
	expect(t, "ticks on which it touched", g.eventCount(world.HeroHurt), int(ghost.Period-ghost.FadeDuration))
}

func TestSpiritsPassThroughTheCrowd(t *testing.T) {
	for _, key := range []string{"ghost", "banshee", "hail-wraith"} {
		g := newRun(t, 1)
		spirit, wall := g.spawn(key, 900, 0), g.dummy(850, 0)
		g.wait(second)
		expect(t, key, spirit.Pos, fixed.Vec{X: 900*one - spirit.Speed*fixed.Num(second)})
		expect(t, "the one in its way", wall.Pos, at(850, 0))
	}
}

func TestEnemiesWithNoAttackComeAndHurtByTouch(t *testing.T) {
	for _, key := range []string{"shambler", "grave-beetle", "crawling-hand", "chattering-skull", "mudskipper", "false-light"} {
		g := newDurableRun(t, 1)
		g.spawn(key, 80, 0)
		expect(t, key+" hurts", g.heroIsHitWithin(2*second), true)
	}
}

func TestCloseFightersUseTheirAttacks(t *testing.T) {
	for key, attack := range map[string]string{"shield-templar": "shield-shove", "marsh-leech": "leech-lunge", "stilt-gaffer": "gaff-swing"} {
		g := newDurableRun(t, 1)
		g.spawn(key, g.attackRow(attack).Range.Floor()-5, 0)
		g.stepUntilAttack(world.EnemyAttacked, attack)
		g.stepUntil(world.HeroHurt)
	}
}

func TestSkirmishersKeepTheirDistance(t *testing.T) {
	for key := range strings.FieldsSeq("cultist witch arcane-construct lich gargoyle censer-nun axe-raider rime-shaman hail-wraith") {
		for _, offset := range []int32{-100, 100} {
			g := newDurableRun(t, 1)
			kind := g.enemyRow(key)
			kind.Attacks = nil
			e := g.spawn(key, kind.KeepAway.Floor()+offset, 0)
			g.wait(4 * second)
			expectBetween(t, key+"'s distance", e.Pos.X, max(kind.KeepAway.MulDiv(9, 10), 100*one), kind.KeepAway)
		}
	}
}

func TestCultistCastsAnOrbAgainAndAgain(t *testing.T) {
	g := newDurableRun(t, 1)
	g.spawnCaster("cultist", 100, 0)
	for range 3 {
		g.stepUntilAttack(world.EnemyAttacked, "orb")
	}
	g.wait(second)
	expect(t, "damage from three orbs", g.heroMissingHP(0), 3*g.attackRow("orb").Damage)
}

func TestEnemiesIgnoreTheDowned(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[1].Pos = at(900, 0)
	e := g.spawn("shambler", 0, 0)
	g.downHero(0)
	g.wait(second)
	expect(t, "its target", e.Target, 1)
	expectBetween(t, "it has walked off", e.Pos.X, e.Speed*fixed.Num(second-1), e.Speed*fixed.Num(second+1))
}

func TestACrowdOfFiveHundredAndFiftyNeverStacks(t *testing.T) {
	g := newRun(t, 1)
	g.Run.Clock, g.Run.Invulnerable = 12*minute, true
	director.FillHorde(g.World, 550)
	g.wait(15 * second)
	var gaps []fixed.Num // to the nearest neighbour, as a share of the distance at which the two touch
	for _, e := range g.Enemies {
		gap, kind := fixed.Num(math.MaxInt32), g.KindOf(&e)
		for _, other := range g.Enemies {
			if otherKind := g.KindOf(&other); other.ID != e.ID && otherKind.Ethereal == kind.Ethereal {
				gap = min(gap, e.Pos.Sub(other.Pos).Len().Div(kind.Radius+otherKind.Radius))
			}
		}
		gaps = append(gaps, gap)
	}
	slices.Sort(gaps)
	expectBetween(t, "the median gap", gaps[len(gaps)/2], 750, one)
	expectBetween(t, "the gap that 98% exceed, since a dash cuts through", gaps[len(gaps)/50], 400, one)
}
