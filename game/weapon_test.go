package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestBroadSwordSweepsAnArcAheadAndKnocksBack(t *testing.T) {
	g, sword := newArena(t, "broad-sword")
	edge := sword.Arc.Floor() / 2
	ahead, aslant := g.post(0, sword.Reach/2), g.post(edge-5, sword.Reach)
	missed := []*world.Enemy{g.post(-edge-5, sword.Reach), g.post(180, sword.Reach/2), g.post(-30, sword.Reach+clearance)}
	g.fireOnce(second)
	expect(t, "wounds", [2]fixed.Num{wounds(ahead), wounds(aslant)}, [2]fixed.Num{sword.Damage, sword.Damage})
	expect(t, "beside, behind and beyond", wounded(missed), 0)
	expectBetween(t, "knocked back by", ahead.Pos.X-sword.Reach/2, max(sword.Knockback-2*one, one), sword.Knockback)
}

func TestArcaneBoltHomesOnTheNearestEnemyAndEndsThere(t *testing.T) {
	g, bolt := newArena(t, "arcane-bolt")
	bolt.Count, bolt.Targets = 1, 1
	near, far := g.post(180, bolt.Trigger/2), g.post(0, bolt.Trigger)
	g.fireOnce(4)
	near.Pos = toward(135, bolt.Trigger/2)
	g.wait(second)
	expect(t, "the nearest, though it sidestepped", wounds(near), bolt.Damage)
	expect(t, "the other", wounds(far), 0)
	expect(t, "bolts in flight", len(g.Shots), 0)
}

func TestIronShortbowPiercesAheadAndFurtherWithPierce(t *testing.T) {
	for pierce := range int32(2) {
		g, bow := newArena(t, "iron-shortbow")
		bow.Count, g.Heroes[0].Stats.Pierce = 1, fixed.Whole(pierce)
		behind, file := g.post(180, clearance), g.file(bow.Targets+2)
		g.fireOnce(second)
		expect(t, "pierced", wounded(file), max(bow.Targets, 2)+pierce)
		expect(t, "the first", wounds(file[0]), bow.Damage)
		expect(t, "behind", wounds(behind), 0)
	}
}

// file is so many posts in a line ahead.
func (g *fixture) file(count int32) (posts []*world.Enemy) {
	for i := range count {
		posts = append(posts, g.post(0, times(i+1, clearance)))
	}
	return posts
}

func TestToxicFlaskFliesToAnEnemyAndLeavesAPoolThatPoisons(t *testing.T) {
	g, flask := newArena(t, "toxic-flask")
	flask.Count = 1
	e := g.post(90, 4*flask.Radius)
	flask.Trigger, flask.Reach = 4*flask.Radius, 4*flask.Radius
	g.fireOnce(0)
	onTheWay := g.post(90, 0)
	expect(t, "wounds in flight", wounds(e), 0)
	g.until(world.EnemyHit)
	expect(t, "poison a pulse", e.Poison.Damage, max(flask.Damage.Mul(flask.Poison), 1))
	g.wait(flask.Duration)
	pooled := wounds(e)
	g.wait(flask.PoisonFor)
	expect(t, "the pool's damage was dealt", pooled >= times(pulses(flask.Duration, flask.Pulse), flask.Damage), true)
	expect(t, "the poison outlasted the pool", wounds(e) > pooled, true)
	expect(t, "the poison in the end", e.Poison, world.Poison{})
	expect(t, "under its flight", wounds(onTheWay), 0)
}

func TestWarAxeWhirlsAllRoundButHitsOnlySoMany(t *testing.T) {
	g, axe := newArena(t, "war-axe")
	axe.Trigger = axe.Reach
	behind, crowd := g.post(180, axe.Reach/2), g.ring(axe.Targets+2, axe.Reach)
	g.send()
	expect(t, "behind", wounds(behind), axe.Damage)
	expect(t, "others hit", wounded(crowd), axe.Targets-1)
}

func TestSoulSiphonDrainsTheNearestWithoutPause(t *testing.T) {
	g, siphon := newArena(t, "soul-siphon")
	siphon.Targets = 1
	near, far := g.post(180, siphon.Reach+clearance), g.post(0, siphon.Reach+clearance)
	g.wait(second + 1)
	expect(t, "out of reach", wounds(near), 0)
	near.Pos, far.Pos = toward(180, siphon.Reach/2), toward(0, siphon.Reach)
	g.send()
	expect(t, "as soon as it is in reach", wounds(near), siphon.Damage)
	g.wait(3 * siphon.Cooldown)
	expect(t, "wounds", [2]fixed.Num{wounds(near), wounds(far)}, [2]fixed.Num{4 * siphon.Damage, 0})
}

func TestTemporalShardCutsOnItsWayOutAndBackAndSlows(t *testing.T) {
	g, shard := newArena(t, "temporal-shard")
	shard.Count = 1
	e := g.post(90, shard.Reach/2)
	g.fireOnce(fixed.TravelTime(shard.Reach, shard.Speed) - 1)
	expect(t, "on the way out", wounds(e), shard.Damage)
	expect(t, "slowed by", g.Slowed(e), max(shard.Slow, 1))
	g.wait(fixed.TravelTime(shard.Reach, shard.Speed) + 1)
	expect(t, "and back", wounds(e), 2*shard.Damage)
	expect(t, "shards not caught", len(g.Shots), 0)
}

func TestCrimsonWhipCracksInANarrowLineAhead(t *testing.T) {
	g, whip := newArena(t, "crimson-whip")
	whip.Count = 1
	line := []*world.Enemy{g.post(0, whip.Reach/2), g.post(0, whip.Reach)}
	line[1].Pos.Y = whip.Radius
	missed := []*world.Enemy{g.post(45, whip.Reach), g.post(180, whip.Reach), g.post(0, whip.Reach+whip.Radius+clearance)}
	g.send()
	expect(t, "in the line", wounds(line[0])+wounds(line[1]), 2*whip.Damage)
	expect(t, "beside, behind and beyond", wounded(missed), 0)
}

func TestHolyWaterStaysWhereItFellAndPulses(t *testing.T) {
	g, water := newArena(t, "holy-water")
	water.Count = 1
	inside, outside := g.post(180, water.Radius), g.post(0, water.Radius+clearance)
	g.walk(0, 1, 0)
	g.fireOnce(water.Duration + second)
	expect(t, "inside", wounds(inside), times(pulses(water.Duration, water.Pulse), water.Damage))
	expect(t, "on the hero's way", wounds(outside), 0)
}

func TestThrowingDaggersFanOutAheadAndFallShort(t *testing.T) {
	g, daggers := newArena(t, "throwing-daggers")
	g.fireOnce(0)
	expect(t, "daggers", g.shotsOf(0, "throwing-daggers"), max(daggers.Count, 2))
	var inTheWay, beyond []*world.Enemy
	for _, s := range g.Shots {
		expect(t, "within 45° ahead", fixed.Angle(0).Within(s.Heading, 45*one), true)
		inTheWay, beyond = append(inTheWay, g.post(0, 0)), append(beyond, g.post(0, 0))
		inTheWay[len(inTheWay)-1].Pos = s.Heading.Step(daggers.Reach - clearance/2)
		beyond[len(beyond)-1].Pos = s.Heading.Step(daggers.Reach + 2*clearance)
	}
	g.wait(second)
	expect(t, "each dagger found its own", wounded(inTheWay), daggers.Count)
	expect(t, "beyond their range", wounded(beyond), 0)
}

func TestLightningRingStrikesAtRandomWithinReach(t *testing.T) {
	g, ring := newArena(t, "lightning-ring")
	ring.Count = 1
	near, far, beyond := g.post(0, ring.Reach/2), g.post(180, ring.Reach), g.post(90, ring.Reach+clearance)
	g.wait(20 * ring.Cooldown)
	expect(t, "all strikes", wounds(near)+wounds(far), 20*ring.Damage)
	expectBetween(t, "on the farther", wounds(far), 4*ring.Damage, 16*ring.Damage)
	expect(t, "beyond reach", wounds(beyond), 0)
}

func TestGarlicGoesWithItsHeroAndNudgesAllRound(t *testing.T) {
	g, garlic := newArena(t, "garlic")
	around, beyond := g.ring(4, garlic.Reach/2), g.post(45, 3*garlic.Reach)
	g.wait(garlic.Cooldown)
	expect(t, "wounded", wounded(around), 4)
	expect(t, "pushed away", around[0].Pos.X > garlic.Reach/2, true)
	expect(t, "beyond", wounds(beyond), 0)
	g.Heroes[0].Pos = beyond.Pos
	g.send()
	expect(t, "once the hero is there", wounds(beyond), garlic.Damage)
}

func TestRunicOrbsCircleTheHeroAndHitOnceInPassing(t *testing.T) {
	g, orbs := newArena(t, "runic-orbs")
	orbs.Count = 2
	onPath, inside := g.post(90, orbs.Reach), g.post(0, 0)
	g.wait(fixed.TravelTime(180*one, orbs.Speed))
	expect(t, "on their path", wounds(onPath), orbs.Damage)
	expect(t, "inside it", wounds(inside), 0)
	g.walk(0, -1, 0)
	g.wait(second)
	expect(t, "orbs", len(g.Shots), 2)
	expect(t, "from the hero", distance(g.Shots[0].Pos, g.Heroes[0].Pos), orbs.Reach.Floor())
	expect(t, "from each other", distance(g.Shots[0].Pos, g.Shots[1].Pos), 2*orbs.Reach.Floor())
}

func TestFireWandAimsAtTheNearestButCannotFollowIt(t *testing.T) {
	for sidesteps, hits := range map[bool]int32{false: 1, true: 0} {
		g, wand := newArena(t, "fire-wand")
		wand.Count = 1
		near, far := g.post(180, wand.Trigger/2), g.post(0, wand.Trigger)
		if g.fireOnce(0); sidesteps {
			near.Pos = toward(135, wand.Trigger/2)
		}
		g.wait(2 * second)
		expect(t, "wounds", [2]fixed.Num{wounds(near), wounds(far)}, [2]fixed.Num{times(hits, wand.Damage), 0})
	}
}
