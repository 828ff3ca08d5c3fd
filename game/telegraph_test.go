package game_test

import (
	"cmp"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// menace has a dummy begin any attack on the first hero, who stands well inside it.
func (g *fixture) menace(key string) *world.Enemy {
	attack := g.attack(key)
	gap := min(attack.Reach, cmp.Or(attack.Range, attack.Reach)).Ratio(7, 10)
	switch {
	case attack.Behaviour == data.Halo:
		gap = attack.Reach
	case attack.Behaviour == data.Blink || attack.Aim == data.AtSelf:
		gap = min(attack.Radius, cmp.Or(attack.Range, attack.Radius)).Ratio(7, 10)
	}
	if attack.Behaviour != data.Dash {
		g.kind("shambler").Damage = 0
	}
	maker := g.dummy(-gap.Floor(), 0)
	enemy.BeginAttack(g.World, maker, must(g.Rules.FindAttack(key)))
	return maker
}

// suffers reports whether anything befalls the first hero in a while.
func (g *fixture) suffers(frames fixed.Ticks) bool {
	for range frames {
		if g.send(); g.harm(0) > 0 || g.Heroes[0].SilencedFor > 0 || g.Heroes[0].Buffs[world.Hex].Left > 0 {
			return true
		}
	}
	return false
}

func eachHarmfulAttack(t *testing.T, test func(*testing.T, *fixture, *data.Attack)) {
	t.Helper()
	for _, attack := range data.BuiltIn().Attacks {
		if attack.Behaviour != data.Summon {
			t.Run(attack.Key, func(t *testing.T) { test(t, newTrial(t, 1), &attack) })
		}
	}
}

func TestEveryAttackShowsForHalfASecondAndThenHitsWhoeverStays(t *testing.T) {
	eachHarmfulAttack(t, func(t *testing.T, g *fixture, attack *data.Attack) {
		g.menace(attack.Key)
		expect(t, "hit in the wind-up", g.suffers(max(attack.Windup, second/2)-1), false)
		expect(t, "it shows", len(g.Hazards) > 0, true)
		expect(t, "hit afterwards", g.suffers(3*second), true)
	})
}

func TestEveryAttackCanBeLeftOnFoot(t *testing.T) {
	const reaction, ways = second / 5, 8
	eachHarmfulAttack(t, func(t *testing.T, g *fixture, attack *data.Attack) {
		g.menace(attack.Key)
		g.wait(reaction)
		start := g.Clone()
		for way := range int32(ways) {
			g.CopyFrom(start)
			g.inputs[0] = world.Input{Buttons: world.Moving, Move: world.Toward(fixed.Share(way, ways).Step(one))}
			if !g.suffers(attack.Windup + 3*second) {
				return
			}
		}
		t.Error("there is no way out")
	})
}

func TestAWindUpEndsWithItsMakersDeathOrStun(t *testing.T) {
	eachHarmfulAttack(t, func(t *testing.T, g *fixture, attack *data.Attack) {
		maker := g.menace(attack.Key)
		g.wait(attack.Windup - 1)
		start := g.Clone()
		maker.StunFor, maker.Action = minute, world.Walking
		expect(t, "a stunned maker's attack lands", g.suffers(2*second), attack.Free)
		g.CopyFrom(start)
		g.fell(maker)
		expect(t, "a dead maker's attack lands", g.suffers(2*second), attack.Free && attack.Behaviour != data.Halo)
	})
}

func TestWhatIsLetGoOutlivesItsMaker(t *testing.T) {
	for _, key := range []string{"orb", "bone-spikes"} {
		g := newTrial(t, 1)
		maker := g.menace(key)
		g.await(world.EnemyStruck, key)
		g.fell(maker)
		expect(t, key+" lands", g.suffers(3*second), true)
	}
}

func TestEveryBossAttackWindsUpForHalfASecondToOnePointTwo(t *testing.T) {
	rules := data.BuiltIn()
	for _, kind := range rules.Enemies {
		for _, phase := range kind.Phases {
			for _, attack := range phase.Attacks {
				expectBetween(t, attack.Key, rules.Attacks[attack.ID].Windup, second/2, 6*second/5)
			}
		}
	}
}
