package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/boss"
	"altair/game/internal/combat"
	"altair/game/world"
)

// newTrial is newRun for heroes who outlast any attack, whose damage does not grow with the clock.
func newTrial(t *testing.T, players int) *fixture {
	t.Helper()
	g := newRun(t, players, steadyDamage)
	for id := range g.Living().All() {
		g.Heroes[id].Stats.MaxHP, g.Heroes[id].HP = 10_000*one, 10_000*one
	}
	return g
}

// newFight stands a boss 100 pixels to the left of the first hero.
func newFight(t *testing.T, key string, players int) (*fixture, *world.Enemy) {
	t.Helper()
	g := newTrial(t, players)
	return g, g.summonBoss(key)
}

// newStillFight is newFight with a boss that keeps its phases, but neither moves nor attacks.
func newStillFight(t *testing.T, key string, players int) (*fixture, *world.Enemy) {
	t.Helper()
	g := newTrial(t, players)
	g.pacify(key)
	return g, g.summonBoss(key)
}

// newDrill is newStillFight without phylacteries, and with one attack that is ready.
func newDrill(t *testing.T, key, attack string, players int) (*fixture, *world.Enemy) {
	t.Helper()
	g := newTrial(t, players)
	kind := g.pacify(key)
	kind.Wards, kind.Phases[0].Attacks = nil, []data.Ref[data.AttackID]{{Key: attack, ID: must(g.Rules.FindAttack(attack))}}
	e := g.summonBoss(key)
	g.fight().Cooldowns[0] = 0
	return g, e
}

func (g *fixture) pacify(key string) *data.Enemy {
	kind := g.kind(key)
	kind.Speed, kind.Damage = 0, 0
	for i := range kind.Phases {
		kind.Phases[i].Attacks = nil
	}
	for _, ward := range kind.Wards {
		g.Rules.Enemies[ward.ID].Attacks = nil
	}
	return kind
}

func (g *fixture) summonBoss(key string) *world.Enemy {
	boss.Summon(g.World, must(g.Rules.FindEnemy(key)), &g.Heroes[0])
	e := g.Enemy(g.fight().Boss)
	e.Pos = at(-100, 0)
	return e
}

func (g *fixture) fight() *world.Fight { return &g.Run.Fights[0] }

// wearTo takes the boss's HP to just under the mark of a phase, and steps until it has got there.
func (g *fixture) wearTo(phase uint8) *data.Phase {
	e := g.Enemy(g.fight().Boss)
	e.HP = e.MaxHP.Mul(g.KindOf(e).Phases[phase].Under - 5)
	g.wait(fixed.Ticks(phase))
	return g.Stage(g.fight())
}

// caster is an enemy that harms only by its attacks, from where it stands.
func (g *fixture) caster(key string, x, y int32) *world.Enemy {
	g.pacify(key)
	return g.spawn(key, x, y)
}

func (g *fixture) kind(key string) *data.Enemy { return &g.Rules.Enemies[must(g.Rules.FindEnemy(key))] }

func (g *fixture) attack(key string) *data.Attack {
	return &g.Rules.Attacks[must(g.Rules.FindAttack(key))]
}

// await steps until an event of an attack.
func (g *fixture) await(kind world.EventKind, attack string) {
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

// nextVictims waits for a wind-up, and returns the heroes whom it is laid on or pointed at.
func (g *fixture) nextVictims(attack string) (victims world.SeatSet) {
	g.t.Helper()
	g.await(world.EnemyWoundUp, attack)
	for _, hazard := range g.hazardsOf(attack) {
		for id := range g.Living().All() {
			way := g.Heroes[id].Pos.Sub(hazard.Pos)
			if hazard.Delay == hazard.Warning && (way == fixed.Vec{} || hazard.Shape != world.Circle && hazard.Heading == way.Angle()) {
				victims |= id.Only()
			}
		}
	}
	return victims
}

// surround stands the heroes evenly round an enemy.
func (g *fixture) surround(e *world.Enemy, radius int32) {
	for id := range g.Living().All() {
		g.Heroes[id].Pos = e.Pos.Add(fixed.Share(int32(id), g.Living().Count()).Step(fixed.Whole(radius)))
	}
}

// smite lands a hero's blow with a weapon's type of damage, and returns the HP that it took.
func (g *fixture) smite(by world.SeatID, weapon string, e *world.Enemy, damage fixed.Num) fixed.Num {
	before, power := e.HP, must(g.Rules.FindPower(weapon))
	combat.Strike(g.World, e, &combat.Blow{By: &g.Heroes[by], Power: power, From: e.Pos, Damage: damage})
	return before - e.HP
}

// fell kills an enemy as a hero would, unless something saves it.
func (g *fixture) fell(e *world.Enemy) { combat.Slay(g.World, e, &g.Heroes[0]) }

func expectNear(t *testing.T, what string, got, want, slack fixed.Num) {
	t.Helper()
	expectBetween(t, what, got, want-slack, want+slack)
}
