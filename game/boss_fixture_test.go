package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/boss"
	"altair/game/internal/combat"
	"altair/game/world"
)

// partySizes are those at which the bosses' formulas are checked.
var partySizes = []int{1, 2, 3, 4, 5, data.MaxSeats}

// newDurableRun is newRun with heroes who survive any attack, and enemy damage that doesn't grow with the clock.
func newDurableRun(t *testing.T, players int) *fixture {
	t.Helper()
	g := newRun(t, players, steadyDamage)
	for id := range g.LivingSeats().All() {
		g.Heroes[id].HP = 10_000 * one
		g.setStats(id, func(s *data.Stats) { s.MaxHP = 10_000 * one })
	}
	return g
}

// newFight spawns a boss 100 pixels to the left of the first hero.
func newFight(t *testing.T, key string, players int) (*fixture, *world.Enemy) {
	t.Helper()
	g := newDurableRun(t, players)
	return g, g.summonBoss(key)
}

// newStillFight is newFight with a boss that keeps its phases, but neither moves nor attacks.
func newStillFight(t *testing.T, key string, players int) (*fixture, *world.Enemy) {
	t.Helper()
	g := newDurableRun(t, players)
	g.disableAttacks(key)
	return g, g.summonBoss(key)
}

// newSingleAttackFight is newStillFight without phylacteries, and with one attack that is ready.
func newSingleAttackFight(t *testing.T, key, attack string, players int) (*fixture, *world.Enemy) {
	t.Helper()
	g := newDurableRun(t, players)
	kind := g.disableAttacks(key)
	kind.Phylacteries, kind.Phases[0].Attacks = nil, []data.Ref[data.AttackID]{{Key: attack, ID: must(g.Rules.FindAttack(attack))}}
	e := g.summonBoss(key)
	g.fight().Cooldowns[0] = 0
	return g, e
}

func (g *fixture) disableAttacks(key string) *data.Enemy {
	kind := g.enemyRow(key)
	kind.Speed, kind.Damage = 0, 0
	for i := range kind.Phases {
		kind.Phases[i].Attacks = nil
	}
	for _, phylactery := range kind.Phylacteries {
		g.Rules.Enemies[phylactery.ID].Attacks = nil
	}
	return kind
}

// unfencedBoss is a boss that is due at its row's time, and is not the stage's last.
func (g *fixture) unfencedBoss(key string) world.PlannedBoss {
	return world.PlannedBoss{Kind: must(g.Rules.FindEnemy(key)), At: g.enemyRow(key).FirstSpawnTime}
}

func (g *fixture) summonBoss(key string) *world.Enemy {
	boss.Spawn(g.World, g.unfencedBoss(key), &g.Heroes[0])
	e := g.Enemy(g.fight().Boss)
	e.Pos = at(-100, 0)
	return e
}

func (g *fixture) fight() *world.BossFight { return &g.Run.BossFights[0] }

// damageToPhase takes the boss's HP to just under a phase's threshold, and steps until the phase starts.
func (g *fixture) damageToPhase(phase uint8) *data.Phase {
	e := g.Enemy(g.fight().Boss)
	e.HP = e.MaxHP.Mul(g.KindOf(e).Phases[phase].HPThreshold - 5)
	g.wait(fixed.Ticks(phase))
	return g.BossPhase(g.fight())
}

// spawnCaster is an enemy that deals damage only by its attacks, from where it stands.
func (g *fixture) spawnCaster(key string, x, y int32) *world.Enemy {
	g.disableAttacks(key)
	return g.spawn(key, x, y)
}

func (g *fixture) enemyRow(key string) *data.Enemy {
	return &g.Rules.Enemies[must(g.Rules.FindEnemy(key))]
}

func (g *fixture) attackRow(key string) *data.Attack {
	return &g.Rules.Attacks[must(g.Rules.FindAttack(key))]
}

// stepUntilAttack steps until an event of an attack.
func (g *fixture) stepUntilAttack(kind world.EventKind, attack string) {
	g.t.Helper()
	for range minute {
		g.send()
		for _, event := range g.Events {
			if event.Kind == kind && g.Rules.Attacks[event.Attack].Key == attack {
				return
			}
		}
	}
	g.t.Fatalf("no %s came within a minute", attack)
}

func (g *fixture) hazardsOf(attack string) (hazards []world.Hazard) {
	for _, hazard := range g.Hazards {
		if g.Rules.Attacks[hazard.Attack].Key == attack {
			hazards = append(hazards, hazard)
		}
	}
	return hazards
}

func (g *fixture) enemiesOf(key string) (enemies []*world.Enemy) {
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.Alive() && g.KindOf(e).Key == key {
			enemies = append(enemies, e)
		}
	}
	return enemies
}

// nextAttackTargets waits for a wind-up, and returns the heroes that it is aimed at.
func (g *fixture) nextAttackTargets(attack string) (victims world.SeatSet) {
	g.t.Helper()
	g.stepUntilAttack(world.EnemyWindupStarted, attack)
	for _, hazard := range g.hazardsOf(attack) {
		for id := range g.LivingSeats().All() {
			way := g.Heroes[id].Pos.Sub(hazard.Pos)
			if hazard.Delay == hazard.TotalDelay && (way == fixed.Vec{} || hazard.Shape != world.Circle && hazard.Heading == way.Angle()) {
				victims |= id.AsSet()
			}
		}
	}
	return victims
}

// surround places the heroes evenly around an enemy.
func (g *fixture) surround(e *world.Enemy, radius int32) {
	for id := range g.LivingSeats().All() {
		g.Heroes[id].Pos = e.Pos.Add(fixed.TurnFraction(int32(id), g.LivingSeats().Count()).Vec(fixed.FromInt(radius)))
	}
}

// hitEnemy applies a hit with a weapon's damage type, and returns the HP that it took.
func (g *fixture) hitEnemy(by world.SeatID, weapon string, e *world.Enemy, damage fixed.Num) fixed.Num {
	before, autoWeapon := e.HP, must(g.Rules.FindAutoWeapon(weapon))
	combat.ApplyAutoHit(g.World, e, &combat.AutoHit{Source: world.Source{Owner: by, Weapon: autoWeapon}, From: e.Pos, Damage: damage})
	return before - e.HP
}

// killEnemy kills an enemy as a hero would, unless something saves it.
func (g *fixture) killEnemy(e *world.Enemy) { combat.KillEnemy(g.World, e, &g.Heroes[0]) }

func expectNear(t *testing.T, what string, got, want, slack fixed.Num) {
	t.Helper()
	expectBetween(t, what, got, want-slack, want+slack)
}
