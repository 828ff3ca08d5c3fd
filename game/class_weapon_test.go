package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/autoweapon"
	"altair/game/world"
)

// newStillArena is newArena with no knockback, so that dummies stay where they are put.
func newStillArena(t *testing.T, key string) (*fixture, *data.AutoWeapon) {
	t.Helper()
	g, row := newArena(t, key)
	row.Knockback = 0
	return g, row
}

func TestWatchLanternSweepsAllRoundAndFiresOnceATurn(t *testing.T) {
	g, lantern := newStillArena(t, "watch-lantern")
	ring, beyond := g.dummyRing(4, lantern.Reach*3/4), g.dummyAtAngle(45, lantern.Reach+lantern.Radius+clearance)
	turn := fixed.TravelTime(360*one, lantern.Speed)
	g.wait(turn * 3 / 8)
	expect(t, "the quarter that it has passed, and the next", [2]bool{missingHP(ring[1]) > 0, missingHP(ring[2]) > 0}, [2]bool{true, false})
	lit := g.fireCount("watch-lantern")
	g.wait(2 * turn)
	expect(t, "hit in the end", countDamaged(ring), 4)
	expect(t, "damage beyond its reach", missingHP(beyond), 0)
	expect(t, "firings in two turns", g.fireCount("watch-lantern")-lit, 2)
}

func TestTurretsStayBehindAndShootThroughALine(t *testing.T) {
	g, turret := newStillArena(t, "clockwork-turret")
	turret.TriggerRange = 0
	g.fireOnce(0)
	planted := g.Shots[0].Pos
	g.Heroes[0].Pos = at(0, 1000)
	var line []*world.Enemy
	for i := range turret.Targets + 1 {
		line = append(line, g.dummyAtAngle(0, 0))
		line[i].Pos = planted.Add(at(60+35*i, 0))
	}
	g.wait(turret.TickInterval)
	expect(t, "its position", g.Shots[0].Pos, planted)
	expect(t, "damage to the first", missingHP(line[0]), turret.Damage)
	expect(t, "enemies hit", countDamaged(line), turret.Targets)

	g.setStats(0, func(s *data.Stats) { s.AttackSpeed = 2 * one })
	g.wait(4 * turret.TickInterval)
	expectBetween(t, "shots, with its owner's attack speed doubled", g.hitCount("clockwork-turret", line[0]), 8, 10)
}

func TestANewTurretReplacesTheOldest(t *testing.T) {
	g, turret := newStillArena(t, "clockwork-turret")
	turret.TriggerRange, turret.Duration = 0, minute
	g.send()
	first := g.Shots[0].ID
	g.wait(fixed.Ticks(turret.Count) * turret.Cooldown)
	expect(t, "turrets", g.shotCount(0, "clockwork-turret"), turret.Count)
	expect(t, "the first", g.Shot(first), nil)
}

func TestRapierSharesItsThrustsAmongTheNearest(t *testing.T) {
	g, rapier := newStillArena(t, "rapier")
	rapier.Count, rapier.Crit = 2, 0
	g.send()
	expect(t, "cooldown with no enemy", g.Heroes[0].AutoWeapons[0].Cooldown, 0)
	behind := g.dummyAtAngle(180, rapier.Reach/2)
	g.send()
	expect(t, "a lone enemy's damage", missingHP(behind), 2*rapier.Damage)
	aside, third := g.dummyAtAngle(90, rapier.Reach*3/4), g.dummyAtAngle(0, rapier.Reach)
	g.wait(rapier.Cooldown)
	expect(t, "damage", [3]fixed.Num{missingHP(behind), missingHP(aside), missingHP(third)}, [3]fixed.Num{3 * rapier.Damage, rapier.Damage, 0})
}

func TestADashCutsWithTheRapierAndEndsInARingWithThousandCuts(t *testing.T) {
	for key, rings := range map[string]int32{"rapier": 0, "thousand-cuts": 1} {
		g, _ := newStillArena(t, key)
		ahead, aside := g.dummyAtAngle(0, g.Rules.Hero.Dash.Reach), g.dummyAtAngle(90, g.Rules.Hero.Dash.Reach)
		g.dashRight()
		g.wait(second)
		expect(t, key+"'s cuts", [2]int32{g.hitCount("dash-cut", ahead), g.hitCount("dash-cut", aside)}, [2]int32{1, 0})
		expect(t, key+"'s rings", g.hitCount("steel-ring", ahead), rings)
	}
}

func TestBallLightningShocksWhatItPassesWithoutTouching(t *testing.T) {
	g, ball := newStillArena(t, "ball-lightning")
	beside, far := g.dummyAtAngle(0, 0), g.dummyAtAngle(0, 0)
	halfway := ball.Speed.Mul(ball.Duration.Seconds()) / 2
	beside.Pos, far.Pos = fixed.Vec{X: halfway, Y: ball.Reach * 3 / 4}, fixed.Vec{X: halfway, Y: -ball.Reach - clearance}
	g.fireOnce(ball.Duration)
	expectBetween(t, "hits beside its path", g.hitCount("ball-lightning", beside), 2, hitsInDuration(ball.Duration, ball.TickInterval))
	expect(t, "damage out of reach", missingHP(far), 0)
}

func TestEyeOfTheStormPullsEnemiesInAndEndsInThunder(t *testing.T) {
	g, storm := newArena(t, "eye-of-the-storm")
	storm.Count, storm.Speed = 1, 0
	e := g.dummyAtAngle(0, storm.Reach)
	g.fireOnce(storm.Duration)
	expectBetween(t, "its distance", e.Pos.X, 0, storm.Reach-clearance)
	expect(t, "thunderclaps", g.hitCount("storm-collapse", e), 1)
}

func TestGlacierSpikeEruptsAlongItsLineAndNoCrowdStopsIt(t *testing.T) {
	g, spike := newStillArena(t, "glacier-spike")
	var line []*world.Enemy
	for i := range int32(6) {
		line = append(line, g.dummyAtAngle(0, spike.Reach.MulDiv(i+1, 7)))
	}
	aside := g.dummyAtAngle(45, spike.Reach/2)
	g.fireOnce(spike.TickInterval)
	expect(t, "the first and last are hit, early", [2]bool{missingHP(line[0]) > 0, missingHP(line[5]) > 0}, [2]bool{true, false})
	g.wait(fixed.TravelTime(spike.Reach, spike.Speed))
	expect(t, "hit in the end", countDamaged(line), 6)
	expect(t, "slowed", line[5].Slow, max(spike.Slow, 1))
	expect(t, "damage off the line", missingHP(aside), 0)
}

func TestIceAgeFreezesOnEverySide(t *testing.T) {
	g, ice := newStillArena(t, "ice-age")
	ice.Count |= 1 // an odd count sends one crack straight ahead
	ring := g.dummyRing(ice.Count, ice.Reach/3)
	g.fireOnce(fixed.TravelTime(ice.Reach/2, ice.Speed))
	expect(t, "frozen ahead", ring[0].Statuses().Has(data.Frozen), true)
	expect(t, "hit behind", countDamaged(ring[2:len(ring)-1]) > 0, true)
}

func TestAPuffballWaitsToBeTroddenOnOrBurstsInTheEnd(t *testing.T) {
	g, puffball := newStillArena(t, "puffball")
	puffball.Count, puffball.Reach = 1, 0
	near := g.dummyAtAngle(0, puffball.Radius)
	g.fireOnce(puffball.Duration / 2)
	expect(t, "damage before a step on it", missingHP(near), 0)
	g.dummyAtAngle(0, 0)
	g.wait(second / 4)
	expect(t, "hits after it", g.hitCount("puffball", near), 1)
	expect(t, "poisoned", near.Statuses().Has(data.Poisoned), true)
	expect(t, "mines left", len(g.Shots), 0)

	g, puffball = newStillArena(t, "puffball")
	puffball.Count, puffball.Reach = 1, 0
	near = g.dummyAtAngle(0, puffball.Radius)
	g.fireOnce(puffball.Duration)
	expect(t, "hits by one that nothing trod on", g.hitCount("puffball", near), 1)
}

func TestEachToadstoolOfAFairyRingBurstsAgain(t *testing.T) {
	g, ring := newStillArena(t, "fairy-ring")
	ring.Count, ring.Reach = 1, 0
	e := g.dummyAtAngle(0, 0)
	g.fireOnce(ring.Duration)
	expect(t, "bursts", g.hitCount("fairy-ring", e), max(1+ring.Chains, 2))
}

func TestLighthouseSetsEnemiesAlightFarAway(t *testing.T) {
	g, _ := newStillArena(t, "lighthouse")
	e := g.dummyAtAngle(45, g.autoWeaponRow("watch-lantern").Reach*3/2)
	g.stepUntil(world.EnemyHit)
	expect(t, "burning", e.Statuses().Has(g.statusID("burning")), true)
}

func TestEveryEvolutionHitsFarMoreEnemiesThanItsWeapon(t *testing.T) {
	rules := data.BuiltIn()
	for _, row := range rules.AutoWeapons {
		if !row.IsEvolution() {
			continue
		}
		base := rules.AutoWeapons[row.EvolvesFrom.ID].ParamsAtLevel(rules.Hero.Levels.WeaponMax, &rules.Hero.Levels)
		if limit, before := row.Targets*max(row.Count, 1), base.Targets*max(base.Count, 1); limit < 2*before {
			t.Errorf("%s hits %d enemies at a time, and its weapon %d", row.Key, limit, before)
		}
	}
}

// placedWeapons use the behaviours that put something in the world, or strike along a line.
var placedWeapons = []string{"watch-lantern", "clockwork-turret", "rapier", "ball-lightning", "glacier-spike", "puffball"}

func TestPlacedWeaponsAlsoWorkAsEffects(t *testing.T) {
	for _, key := range placedWeapons {
		g := newRun(t, 1)
		g.autoWeaponRow(key).Duration = 3 * second
		ring := g.dummyRing(8, 70*one)
		g.RebuildEnemyGrid()
		source := world.Source{Slot: world.OtherSlot, Weapon: must(g.Rules.FindAutoWeapon(key)), Depth: 1}
		autoweapon.CastEffect(g.World, &autoweapon.Effect{Source: source, Strength: one})
		g.wait(3*second + 1)
		expect(t, key+" has hit", countDamaged(ring) > 0, true)
		expect(t, key+"'s shots left", len(g.Shots), 0)
	}
}

func TestPlacedWeaponsDoNotReachThroughAWall(t *testing.T) {
	for _, key := range placedWeapons {
		g := newQuietYard(t)
		g.Run.Invulnerable = true
		g.placeHero(0, -40, -130)
		g.giveAutoWeapon(key)
		behind, beside := g.dummy(40, -130), g.dummy(-60, -100)
		g.autoAim = true
		g.wait(10 * second)
		expect(t, key+" has hit, beside the wall and behind it", [2]bool{missingHP(beside) > 0, missingHP(behind) > 0}, [2]bool{true, false})
	}
}
