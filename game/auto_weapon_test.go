package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestAnAttackHitsOnlyItsNearestTargets(t *testing.T) {
	g, sword := newArena(t, "broad-sword")
	sword.Targets, sword.Reach = 2, 100*one
	far, near, middle := g.dummy(100, 0), g.dummy(40, 0), g.dummy(70, 0)
	g.send()
	expect(t, "damage", [3]fixed.Num{missingHP(near), missingHP(middle), missingHP(far)}, [3]fixed.Num{sword.Damage, sword.Damage, 0})
}

func TestAimTurnsAWeaponAwayFromTheWalkingDirection(t *testing.T) {
	g, sword := newArena(t, "broad-sword")
	ahead, aimedAt := g.dummy(60, 0), g.dummy(-60, 0)
	g.inputs[0] = world.Input{Buttons: world.Moving | world.Aiming, Aim: world.DirectionOf(at(-1, 0))}
	g.send()
	expect(t, "damage", [2]fixed.Num{missingHP(ahead), missingHP(aimedAt)}, [2]fixed.Num{0, sword.Damage})
}

func TestStatsScaleDamageAreaAndCooldown(t *testing.T) {
	g, sword := newArena(t, "broad-sword")
	g.setStats(0, func(s *data.Stats) { s.Might, s.Area, s.AttackSpeed, s.Cooldown = 3*one, 2*one, 2*one, fixed.Half })
	sword.Cooldown = second
	far := g.dummyAtAngle(0, 2*sword.Reach)
	g.send()
	expect(t, "damage", missingHP(far), 3*sword.Damage)
	g.wait(second - 1)
	expect(t, "swings in one base cooldown", g.eventCount(world.AutoWeaponFired), 4)
}

func TestStatsAddShotsSpeedThemUpAndProlongPoison(t *testing.T) {
	g, flask := newArena(t, "toxic-flask")
	g.setStats(0, func(s *data.Stats) { s.Projectiles, s.ProjectileSpeed, s.Duration = 2*one, 2*one, 2*one })
	e := g.dummyAtAngle(0, flask.Radius)
	g.send()
	expect(t, "flasks", g.shotCount(0, "toxic-flask"), flask.Count+2)
	expect(t, "flight", g.Shots[0].FlightTimer+1, fixed.TravelTime(flask.Reach/2, 2*flask.Speed))
	expect(t, "the pool lasts", g.Shots[0].TotalLife, 2*flask.Duration)
	g.stepUntil(world.EnemyHit)
	expect(t, "the poison lasts", e.Statuses().Get(data.Poisoned).Remaining, 2*flask.PoisonDuration)
}

func TestWeaponLevelsAddDamageAndSteps(t *testing.T) {
	g, bow := newArena(t, "iron-shortbow")
	levels := &g.Rules.Hero.Levels
	g.Heroes[0].AutoWeapons[0].Level = levels.WeaponMax
	g.send()
	expect(t, "arrows", g.shotCount(0, "iron-shortbow"), bow.Count+int32(len(levels.WeaponSteps))*bow.Step.Count)
	expect(t, "damage", g.Shots[0].Damage, bow.Damage.Mul(one+times(int32(levels.WeaponMax)-1, levels.WeaponDamage)))
}

func TestAWideMissileHitsEachOfACrowdOnce(t *testing.T) {
	g, wave := newArena(t, "radiant-wave")
	wave.Knockback, wave.Radius, wave.Targets, wave.Reach = 0, 80*one, 20, 400*one
	var crowd []*world.Enemy
	for i := range int32(16) {
		crowd = append(crowd, g.dummy(150+i/4*30, i%4*30-45))
	}
	g.send()
	g.Heroes[0].Abilities()[0] = world.WeaponState{}
	g.wait(2 * second)
	for _, e := range crowd {
		expect(t, "hits", g.hitCount("radiant-wave", e), 1)
	}
}

func TestNoAutoWeaponHurtsATeammateAndOnlyOneThatMendsHealsThem(t *testing.T) {
	for _, autoWeapon := range data.BuiltIn().AutoWeapons {
		g := newRun(t, 2)
		g.giveAutoWeapon(autoWeapon.Key)
		g.Heroes[1].Pos, g.Heroes[1].HP = at(30, 0), 10*one
		g.KindOf(poisoned(g.dummy(50, 10))).Damage = 0
		g.wait(second)
		expect(t, "hurt beside "+autoWeapon.Key, g.Heroes[1].HP < 10*one, false)
		expect(t, "healed beside "+autoWeapon.Key, g.Heroes[1].HP > 10*one, autoWeapon.Behaviour == data.Mend)
	}
}

func TestPropsAreNeverTargetedAndTakeNoStatusEffects(t *testing.T) {
	g, projectile := newArena(t, "arcane-barrage")
	projectile.Count, projectile.Poison, projectile.PoisonDuration, projectile.Lifesteal, g.Heroes[0].HP = 1, one, second, one, one
	stone := g.spawn("tombstone", 60, 0)
	stone.HP, stone.MaxHP = 1000*one, 1000*one
	g.wait(second)
	expect(t, "missiles at a prop", g.eventCount(world.AutoWeaponFired), 0)
	g.dummyAtAngle(0, projectile.TriggerRange)
	g.fireOnce(0)
	g.stepUntil(world.EnemyHit)
	expect(t, "damage", missingHP(stone), projectile.Damage)
	expect(t, "poison", stone.Statuses().Has(data.Poisoned), false)
	expect(t, "bursts", g.fireCount("arcane-burst"), 0)
	expect(t, "HP", g.Heroes[0].HP, one)
}

func TestAWeakerStatusNeitherUndoesNorProlongsAStrongerOne(t *testing.T) {
	g, garlic := newArena(t, "garlic")
	garlic.StatusEffects = data.StatusEffects{Knockback: one, Stun: 2, Slow: 100, SlowDuration: minute, Poison: 1, PoisonDuration: minute}
	e := poisoned(g.dummyAtAngle(0, 0))
	e.Knockback = at(30, 0)
	g.inflict(e, data.Frozen, one, second)
	g.inflict(e, data.Slowed, 500, second)
	e.Statuses().Find(data.Poisoned).Owner = 1
	g.send()
	expect(t, "hits", g.hitCount("garlic", e) > 0, true)
	expect(t, "still thrown far", e.Knockback.X > 10*one, true)
	expect(t, "frozen", e.Statuses().Has(data.Frozen), true)
	expect(t, "slowed for", e.Statuses().Get(data.Slowed).Remaining, second-1)
	expect(t, "poison", e.Statuses().Get(data.Poisoned), world.Status{ID: data.Poisoned, Amount: 10 * one, Remaining: 2*second - 1, Owner: 1})
}

func TestPandemicDoesNotGrowFromItsOwnBursts(t *testing.T) {
	g, pandemic := newArena(t, "pandemic")
	crowd := g.dummyRing(12, pandemic.Radius/2)
	for _, e := range crowd {
		poisoned(e)
	}
	g.send()
	expect(t, "fired", g.fireCount("pandemic"), 1)
	for _, e := range crowd {
		expectBetween(t, "poison per tick", e.Statuses().Get(data.Poisoned).Amount, 10*one, max(10*pandemic.Poison, 10*one))
	}
}

func TestPoisonDoesNotHurtAFadedGhost(t *testing.T) {
	g := newRun(t, 1)
	ghost := poisoned(g.dummy(300, 0))
	ghost.Faded = true
	g.wait(second)
	expect(t, "damage", missingHP(ghost), 0)
}

func TestDownedHeroesRaiseNoSkeletonsAndLeavingRemovesTheirs(t *testing.T) {
	g, raise, _ := newTwoHeroArena(t, "raise-dead", "garlic")
	raise.Share, g.Heroes[1].Pos = one, at(900, 0)
	g.killEnemies(1)
	g.downHero(0)
	withMinimalHP(g.dummyAtAngle(0, clearance))
	g.stepUntil(world.EnemyKilled)
	expect(t, "skeletons after one has made a kill", g.shotCount(0, "raise-dead"), 1)
	g.send(leave(0))
	expect(t, "skeletons after leaving", g.shotCount(0, "raise-dead"), 0)
}

func TestSecondAbilityComesAtLevelTen(t *testing.T) {
	g := newRun(t, 1)
	h := &g.Heroes[0]
	h.Level = 8
	g.levelUp(1)
	expect(t, "at level 9", h.Abilities()[1].Level, 0)
	g.levelUp(1)
	expect(t, "at level 10", g.Rules.AutoWeapons[h.Abilities()[1].ID].Key, "rally-cry")
}

func TestOneHerosShotsCannotSilenceATeammatesWeapon(t *testing.T) {
	g := newRun(t, 2, withProbes()...)
	flood := g.giveAutoWeapon("holy-water")
	flood.Count, flood.Cooldown, flood.Duration = 100, 1, minute
	g.wait(second)
	g.giveAutoWeaponTo(1, "dart")
	g.send()
	expectBetween(t, "the first hero's pools", g.shotCount(0, "holy-water"), int32(g.PartyCapacity()/2), int32(g.PartyCapacity()-1))
	expect(t, "the teammate's darts", g.shotCount(1, "dart"), 1)
}
