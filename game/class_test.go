package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/hero"
	"altair/game/world"
)

func (g *fixture) gainAllStacks(key string) {
	id := g.statusID(key)
	for range g.Rules.Statuses[id].Stacks {
		combat.ApplyHeroStatus(g.World, &g.Heroes[0], combat.Application{ID: id, Amount: one})
	}
}

// strikeOwnHero hurts the first hero, even in an arena.
func (g *fixture) strikeOwnHero(damage fixed.Num) {
	was := g.Run.Invulnerable
	g.Run.Invulnerable = false
	combat.DamageHero(g.World, &g.Heroes[0], nil, damage)
	g.Run.Invulnerable = was
}

func (g *fixture) dashRight() {
	g.inputs[0].Buttons |= world.Dashing
	g.send()
	g.inputs[0].Buttons &^= world.Dashing
}

// becomeClass gives the first hero a built-in class's traits. Taking a card is what applies its stats.
func (g *fixture) becomeClass(key string, passive string) {
	id := slices.IndexFunc(g.Rules.Classes, func(class data.Class) bool { return class.Key == key })
	g.Heroes[0].Class, g.Rules.Classes[id].Traits = data.ClassID(id), data.BuiltIn().Classes[id].Traits
	card := slices.IndexFunc(g.Rules.Passives, func(row data.Passive) bool { return row.Key == passive })
	hero.GiveCard(g.World, &g.Heroes[0], world.Card{Kind: world.PassiveCard, Passive: data.PassiveID(card)}, 1)
}

func TestEachClassHitsHarderWithItsOwnWeaponAndItsEvolution(t *testing.T) {
	for _, class := range data.BuiltIn().Classes {
		g := newRun(t, 1)
		g.becomeClass(class.Key, "clover")
		evolution, _ := g.Rules.EvolutionOf(class.Weapon.ID)
		for _, id := range []data.AutoWeaponID{class.Weapon.ID, evolution} {
			row := g.giveAutoWeapon(g.Rules.AutoWeapons[id].Key)
			expect(t, row.Key+" is stronger", g.ChangedWeaponOf(&g.Heroes[0], 0, id).Damage > row.Damage, true)
		}
		other := g.giveAutoWeapon("garlic")
		expect(t, class.Key+"'s Garlic", g.ChangedWeaponOf(&g.Heroes[0], 0, g.Heroes[0].AutoWeapons[0].ID).Damage, other.Damage)
	}
}

func TestTheLaterClassesEachPayAPrice(t *testing.T) {
	for class, hasDrawback := range map[string]func(own, base *data.Stats) bool{
		"lamplighter": func(own, base *data.Stats) bool { return own.Might < base.Might },
		"tinker": func(own, base *data.Stats) bool {
			return own.Speed < base.Speed && own.DashCooldown > base.DashCooldown
		},
		"duelist":     func(own, base *data.Stats) bool { return own.MaxHP < base.MaxHP && own.Armor == 0 },
		"stormcaller": func(own, base *data.Stats) bool { return own.Might < base.Might },
	} {
		g := newRun(t, 1)
		g.Rules.Hero.BaseStats.Armor = 5 * one
		g.becomeClass(class, "clover")
		expect(t, class+" has its drawback", hasDrawback(&g.Heroes[0].Stats, &g.Rules.Hero.BaseStats), true)
	}
}

func TestTheLamplighterRevivesSooner(t *testing.T) {
	rescueTime := func(class string) fixed.Ticks {
		g := newRun(t, 2)
		g.becomeClass(class, "clover")
		g.Heroes[1].Pos = at(30, 0)
		g.downHero(1)
		g.stepUntil(world.HeroRevived)
		return g.Run.Clock
	}
	expectBetween(t, "her time", rescueTime("lamplighter"), 1, rescueTime("tinker")*3/4)
}

func TestKindlyLightHealsAHurtTeammateOrElseBurns(t *testing.T) {
	g := newRun(t, 3)
	light := g.giveAutoWeapon("kindly-light")
	e := g.dummyAtAngle(90, light.Radius/2)
	g.Heroes[1].Pos, g.Heroes[2].Pos = polarPos(0, light.Radius-one), polarPos(180, light.Radius+one)
	for id := range 3 {
		g.Heroes[id].HP = 10 * one
	}
	g.send()
	expect(t, "HP of herself, the near and the far", [3]fixed.Num{g.Heroes[0].HP, g.Heroes[1].HP, g.Heroes[2].HP},
		[3]fixed.Num{10 * one, 10*one + light.Heal, 10 * one})
	expect(t, "damage while she heals", missingHP(e), 0)

	g.Heroes[1].HP = g.Heroes[1].Stats.MaxHP
	g.wait(light.Cooldown)
	expect(t, "damage with nobody to heal", missingHP(e), light.Damage)
}

func TestDaybreakDazzlesTheHordeAndShieldsTheParty(t *testing.T) {
	g := newRun(t, 2)
	dawn := g.giveAutoWeapon("daybreak")
	e := g.dummyAtAngle(90, dawn.TriggerRange)
	g.wait(second)
	expect(t, "damage", missingHP(e), dawn.Damage)
	expect(t, "it can attack", e.CanAttack(), false)
	expect(t, "both are shielded", min(g.StatusShield(&g.Heroes[0]), g.StatusShield(&g.Heroes[1])) > 0, true)
}

func TestDigInStrengthensOnlyAHeroWhoStandsStill(t *testing.T) {
	g, _ := newArena(t, "dig-in")
	stats, base := &g.Heroes[0].Stats, g.Heroes[0].Stats
	g.wait(5 * second)
	expect(t, "armor and attack speed have risen", stats.Armor > base.Armor && stats.AttackSpeed > base.AttackSpeed, true)
	g.walk(0, 1, 0)
	g.wait(5 * second)
	expect(t, "stats on the move", *stats, base)
}

func TestBombardShellsAndStunsTheCrowd(t *testing.T) {
	g, shells := newArena(t, "bombard")
	e := g.dummyAtAngle(0, shells.TriggerRange)
	g.send()
	expect(t, "damage", missingHP(e), times(shells.Count, shells.Damage))
	expect(t, "stunned", e.Stunned, true)
}

func TestMomentumRechargesTheDashOnAnyWeaponsKill(t *testing.T) {
	g, _ := newArena(t, "momentum")
	g.giveAutoWeapon("garlic")
	cooldown := &g.Heroes[0].Cooldowns[data.DashSlot]
	g.dashRight()
	g.wait(second / 2)
	e := g.dummy(0, 0)
	e.Pos = g.Heroes[0].Pos
	g.stepUntil(world.EnemyHit)
	expect(t, "ready after a hit", *cooldown == 0, false)
	withMinimalHP(e)
	g.stepUntil(world.EnemyHit)
	expect(t, "ready after a kill", *cooldown == 0, true)
}

func TestRiposteBluntsOneBlowAndCutsBack(t *testing.T) {
	g, guard := newArena(t, "riposte")
	e := g.dummyAtAngle(0, guard.TriggerRange)
	g.send()
	g.strikeOwnHero(guard.Boost / 2)
	g.send()
	expect(t, "own damage", g.heroMissingHP(0), 0)
	expect(t, "cuts", g.hitCount("riposte-cut", e), 1)
	g.wait(second)
	g.strikeOwnHero(5 * one)
	g.send()
	expect(t, "own damage from the next blow", g.heroMissingHP(0), 5*one)
	expect(t, "cuts after it", g.fireCount("riposte-cut"), 1)
}

func TestStaticChargeBuildsOnTheRunAndAHitSpillsIt(t *testing.T) {
	g, _ := newArena(t, "static-charge")
	charge := &g.Rules.Statuses[g.statusID("charged")]
	g.wait(2 * second)
	expect(t, "might at rest", g.Heroes[0].Stats.Might, one)
	g.walk(0, 1, 0)
	g.wait(20 * second)
	expect(t, "might on the run", g.Heroes[0].Stats.Might, one+max(times(charge.Stacks, charge.Bonus.Might), 1))
	g.walk(0, 0, 0)
	g.strikeOwnHero(one)
	g.send()
	expect(t, "might after a hit", g.Heroes[0].Stats.Might, one)
}

func TestThunderheadStrikesOnlyAtFullCharge(t *testing.T) {
	g, _ := newArena(t, "thunderhead")
	e := g.dummyAtAngle(0, 100*one)
	combat.ApplyHeroStatus(g.World, &g.Heroes[0], combat.Application{ID: g.statusID("charged"), Amount: one})
	g.wait(3 * second)
	expect(t, "damage with one charge", missingHP(e), 0)
	g.gainAllStacks("charged")
	g.wait(3 * second)
	expect(t, "it is struck at full charge", g.hitCount("thunderhead-bolt", e) > 0, true)
}
