package game_test

import (
	"cmp"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// beginDummyAttack has a dummy begin any attack on the first hero, who stands well inside it.
func (g *fixture) beginDummyAttack(key string) *world.Enemy {
	attack := g.attackRow(key)
	gap := min(attack.Reach, cmp.Or(attack.Range, attack.Reach)).MulDiv(7, 10)
	switch {
	case attack.Behaviour == data.Halo:
		gap = attack.Reach
	case attack.Behaviour == data.Blink || attack.Aim == data.AtSelf:
		gap = min(attack.Radius, cmp.Or(attack.Range, attack.Radius)).MulDiv(7, 10)
	}
	if attack.Behaviour != data.Dash {
		g.enemyRow("shambler").Damage = 0
	}
	attacker := g.dummy(-gap.Floor(), 0)
	enemy.BeginAttack(g.World, attacker, must(g.Rules.FindAttack(key)))
	return attacker
}

// heroIsHitWithin reports whether anything hits the first hero within a duration.
func (g *fixture) heroIsHitWithin(frames fixed.Ticks) bool {
	for range frames {
		if g.send(); g.heroMissingHP(0) > 0 || g.Heroes[0].Statuses().Get(data.Silenced).Remaining > 0 || g.Heroes[0].Statuses().Get(data.Hexed).Remaining > 0 {
			return true
		}
	}
	return false
}

func eachHarmfulAttack(t *testing.T, test func(*testing.T, *fixture, *data.Attack)) {
	t.Helper()
	for _, attack := range data.BuiltIn().Attacks {
		isHarmless := slices.Contains([]data.AttackBehaviour{data.Summon, data.HealAllies, data.Barricade, data.Blink}, attack.Behaviour)
		if !isHarmless || attack.Damage > 0 {
			t.Run(attack.Key, func(t *testing.T) { test(t, newDurableRun(t, 1), &attack) })
		}
	}
}

func TestEveryAttackShowsForHalfASecondAndThenHitsWhoeverStays(t *testing.T) {
	eachHarmfulAttack(t, func(t *testing.T, g *fixture, attack *data.Attack) {
		g.beginDummyAttack(attack.Key)
		expect(t, "hit in the wind-up", g.heroIsHitWithin(max(attack.Windup, second/2)-1), false)
		expect(t, "it shows", len(g.Hazards) > 0, true)
		expect(t, "hit afterwards", g.heroIsHitWithin(3*second), true)
	})
}

func TestEveryAttackCanBeDodgedByWalking(t *testing.T) {
	const reaction, ways = second / 5, 8
	eachHarmfulAttack(t, func(t *testing.T, g *fixture, attack *data.Attack) {
		g.beginDummyAttack(attack.Key)
		g.wait(reaction)
		start := g.Clone()
		for way := range int32(ways) {
			g.CopyFrom(start)
			g.inputs[0] = world.Input{Buttons: world.Moving, Move: world.DirectionOf(fixed.TurnFraction(way, ways).Vec(one))}
			if attack.Behaviour == data.Refuge { // a straight walk would cross the safe circle, and leave it
				g.inputs[0].Move = world.DirectionOf(g.Hazards[0].Pos)
				g.wait(fixed.TravelTime(g.Hazards[0].Pos.Len(), g.Heroes[0].Stats.Speed))
				g.inputs[0] = world.Input{}
			}
			if !g.heroIsHitWithin(attack.Windup + 3*second) {
				return
			}
		}
		t.Error("there is no way out")
	})
}

func TestAWindUpEndsWithTheAttackersDeathOrStun(t *testing.T) {
	eachHarmfulAttack(t, func(t *testing.T, g *fixture, attack *data.Attack) {
		attacker := g.beginDummyAttack(attack.Key)
		g.wait(attack.Windup - 1)
		start := g.Clone()
		combat.StunEnemy(g.World, attacker, minute)
		expect(t, "a stunned attacker's attack lands", g.heroIsHitWithin(2*second), attack.KeepsMoving)
		g.CopyFrom(start)
		g.killEnemy(attacker)
		expect(t, "a dead attacker's attack lands", g.heroIsHitWithin(2*second), attack.KeepsMoving && attack.Behaviour != data.Halo)
	})
}

func TestAReleasedAttackOutlivesTheAttacker(t *testing.T) {
	for _, key := range []string{"orb", "bone-spikes"} {
		g := newDurableRun(t, 1)
		attacker := g.beginDummyAttack(key)
		g.stepUntilAttack(world.EnemyAttacked, key)
		g.killEnemy(attacker)
		expect(t, key+" lands", g.heroIsHitWithin(3*second), true)
	}
}

func TestEveryBossAttackWindsUpForHalfASecondToOnePointTwo(t *testing.T) {
	rules := data.BuiltIn()
	for _, kind := range rules.Enemies {
		for _, phase := range kind.Phases {
			for _, attack := range phase.Attacks {
				if row := &rules.Attacks[attack.ID]; row.Behaviour != data.Refuge { // which must give time to cross the arena
					expectBetween(t, attack.Key, row.Windup, second/2, 6*second/5)
				}
			}
		}
	}
}
