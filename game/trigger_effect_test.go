package game_test

import (
	"fmt"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// effectCases each run once, on a hit of 10. Before it, both heroes have 50 HP and a token, the dummy has a token, the first hero's
// dash, weapon and ability are 10 s from ready, a nearer dummy is 30 pixels to the left, and a gem lies by a third, far off.
var effectCases = []struct {
	do      string
	measure func(*probeRun) string
	want    string
}{
	{"cast = 'jab'", jabs, "[{0 40}] 7"},
	{"cast = 'jab', share = 0.5", jabs, "[{0 40}] 12"},
	{"cast = 'jab', at = 'hero'", jabPositions, "[{0 0}]"},
	{"cast = 'jab', at = 'enemy'", jabPositions, "[{-30 0}]"},
	{"cast = 'jab', at = 'friend'", jabPositions, "[{100 0}]"},
	{"cast = 'jab', at = 'gem'", jabPositions, "[{0 200}]"},
	{"inflict = 'sore'", soreness, "1 2"},
	{"inflict = 'sore', amount = 3, for = 5", soreness, "3 5"},
	{"inflict = 'sore', share = 0.4", soreness, "4 2"},
	{"consume = 'token'", func(p *probeRun) string { return fmt.Sprint(len(p.enemy.Statuses().Active())) }, "0"},
	{"knockback = 50", func(p *probeRun) string { return fmt.Sprint(p.enemy.Knockback) }, "{0 50}"},
	{"knockback = -10", func(p *probeRun) string { return fmt.Sprint(p.enemy.Knockback) }, "{0 -10}"},
	{"kill = true", func(p *probeRun) string { return fmt.Sprint(p.hero.RunStats.Kills, p.hero.Perks[0].DamageDealt) }, "1 990000"},
	{"gain = 'token'", bothTokens, "2 1"},
	{"gain = 'token', to = 'friend'", bothTokens, "1 2"},
	{"gain = 'token', to = 'friend', radius = 90", bothTokens, "1 1"},
	{"gain = 'token', to = 'friends', radius = 110", bothTokens, "1 2"},
	{"gain = 'token', to = 'party', radius = 110", bothTokens, "2 2"},
	{"gain = 'token', to = 'party', radius = 90", bothTokens, "2 1"},
	{"lose = 'token'", bothTokens, "0 1"},
	{"heal = 4", bothHP, "54 50"},
	{"heal = -400, to = 'party', radius = 110", bothHP, "1 50"},
	{"heal = 4, to = 'friend'", func(p *probeRun) string { return fmt.Sprint(bothHP(p), " ", p.Run.Pair(0, 1).Healing) }, "50 54 4"},
	{"heal_share = 0.1", func(p *probeRun) string { return fmt.Sprint((p.hero.HP - 50*one).Div(p.hero.Stats.MaxHP)) }, "0.1"},
	{"lifesteal = 0.2", bothHP, "52 50"},
	{"immune = 2", func(p *probeRun) string { p.hurt(p.hero); p.hurt(p.friend); return bothHP(p) }, "50 40"},
	{"xp = 0.5", func(p *probeRun) string { return fmt.Sprint(p.hero.XP) }, "0.5"},
	{"recharge_dash = 4", secondsToReady, "6 10 10"},
	{"recharge_weapons = 4", secondsToReady, "10 6 10"},
	{"recharge_abilities = 40", secondsToReady, "10 10 0"},
	{"drop = 'coin'", func(p *probeRun) string { return fmt.Sprint(p.pickupCount(data.Coin)) }, "1"},
	{"attract = 170", gemIsFlying, "true"},
	{"attract = 150", gemIsFlying, "false"},
}

func jabPositions(p *probeRun) string { return fmt.Sprint(p.castPositions("jab")) }

func jabs(p *probeRun) string { return fmt.Sprint(jabPositions(p), " ", missingHP(p.enemy)-10*one) }

func soreness(p *probeRun) string {
	sore := p.enemy.Statuses().Get(p.statusID("sore"))
	return fmt.Sprint(sore.Amount, sore.Remaining.Seconds())
}

func bothTokens(p *probeRun) string { return fmt.Sprint(p.tokensOf(p.hero), p.tokensOf(p.friend)) }

func bothHP(p *probeRun) string { return fmt.Sprint(p.hero.HP, p.friend.HP) }

func secondsToReady(p *probeRun) string {
	h := p.hero
	return fmt.Sprint(h.Cooldowns[data.DashSlot].Seconds().Ceil(), h.Weapons()[0].Cooldown.Seconds().Ceil(), h.Abilities()[0].Cooldown.Seconds().Ceil())
}

func gemIsFlying(p *probeRun) string { return fmt.Sprint(p.Pickups[0].FlightTimer > 0) }

func TestEachKeyOfAnEffectDoesWhatItSays(t *testing.T) {
	var bodies []string
	for _, c := range effectCases {
		bodies = append(bodies, triggerBody("on = 'hit', if = { weapon = 'poke' }, do = { "+c.do+" }"))
	}
	for i, c := range effectCases {
		t.Run(c.do, func(t *testing.T) {
			p := newProbeRun(t, withProbes(bodies...), i)
			for _, h := range []*world.Hero{p.hero, p.friend} {
				p.grantStatus(h, "token", one)
				h.HP = 50 * one
			}
			p.inflict(p.enemy, p.statusID("token"), one, 0)
			p.hero.Cooldowns[data.DashSlot], p.hero.Weapons()[0].Cooldown, p.hero.Abilities()[0].Cooldown = 10*second, 10*second, 10*second
			p.dummy(-30, 0)
			p.dummy(0, 220)
			p.dropPickup(data.Gem, one, 0, 200)
			p.poke()
			expect(t, "the result", c.measure(p), c.want)
		})
	}
}

func TestAnEffectNeverKillsABoss(t *testing.T) {
	p := newProbeRun(t, withProbes(triggerBody("on = 'hit', do = { kill = true }")), 0)
	p.enemy = p.summonBoss("hollow-king")
	p.poke()
	expect(t, "it ran, and the boss lives", p.runs() == 1 && p.enemy.Alive(), true)
}

// A cast has a level and a total of damage in every slot, and only those of weapons and abilities have a cooldown.
func TestEveryRowCanBeCastFromARelicAClassAndAReaction(t *testing.T) {
	rules := append(withProbes(triggerBody("on = 'reaction', do = { cast = 'jab' }")),
		edit("classes.toml", "knight.triggers = [{ on = 'friend-hurt', do = { cast = 'jab' } }, { on = 'downed', do = { cast = 'jab' } }]"),
		edit("reactions.toml", "steam.do = { cast = 'jab' }"))
	cast := map[data.AutoWeaponBehaviour]bool{}
	for _, row := range data.BuiltIn().AutoWeapons {
		if cast[row.Behaviour] {
			continue
		}
		cast[row.Behaviour] = true
		p := newProbeRun(t, rules, 0)
		row.Key = "jab"
		*p.autoWeaponRow("jab") = row
		p.react(1)
		p.hurt(p.friend)
		p.wait(second)
		p.downHero(0)
		p.wait(second)
		name := data.AutoWeaponBehaviourNames[row.Behaviour]
		expect(t, name+" left an overflow", findOverflow(p.World, true), "")
		expect(t, name+" left the downed hero dashing", p.hero.DashTimer, 0)
		expect(t, name+" started a cooldown", p.hero.AutoWeapons[0].CooldownTotal, 0)
	}
}

var changeCases = []struct {
	changes string
	measure func(world.ChangedWeapon) fixed.Num
	want    fixed.Num
}{
	{"{ add = { damage = 5 }, scale = { damage = 1 } }", changedDamage, 30 * one},
	{"{ add = { damage = -50 } }", changedDamage, 0},
	{"{ of = { weapon = 'dart' }, add = { damage = 5 } }", changedDamage, 10 * one},
	{"{ of = { kind = 'ability' }, add = { damage = 5 } }", changedDamage, 10 * one},
	{"{ of = { element = 'fire' }, add = { damage = 5 } }", changedDamage, 10 * one},
	{"{ of = { element = 'fire' }, add = { damage = 5 } }, { element = 'fire' }", changedDamage, 15 * one},
	{"{ scale = { cooldown = -0.5 } }", func(w world.ChangedWeapon) fixed.Num { return w.Cooldown.Seconds() }, 300 * one},
	{"{ scale = { cooldown = -9 } }", func(w world.ChangedWeapon) fixed.Num { return fixed.Num(w.Cooldown) }, 1},
	{"{ scale = { duration = 1 } }", func(w world.ChangedWeapon) fixed.Num { return fixed.Num(w.Duration) }, 0},
	{"{ add = { count = 200 } }, { add = { count = 200 } }", func(w world.ChangedWeapon) fixed.Num { return fixed.Num(w.Count) }, 200},
	{"{ scale = { reach = 100000 } }", func(w world.ChangedWeapon) fixed.Num { return w.Reach }, data.MaxValue},
}

func changedDamage(w world.ChangedWeapon) fixed.Num { return w.Damage }

func TestAChangeAddsAndThenScalesTheWeaponsThatItPicks(t *testing.T) {
	var bodies []string
	for _, c := range changeCases {
		bodies = append(bodies, "changes = ["+c.changes+"]")
	}
	for i, c := range changeCases {
		p := newProbeRun(t, withProbes(bodies...), i)
		p.giveAutoWeapon("poke")
		expect(t, c.changes, c.measure(p.ChangedWeaponOf(p.hero, 0, p.hero.AutoWeapons[0].ID)), c.want)
	}
}

func TestAChangeCanAddATrailAndWidenAMinionsHunt(t *testing.T) {
	rules := withProbes("changes = [{ trail = 'jab' }]", "changes = [{ of = { weapon = 'raise-dead' }, add = { reach = 2000 } }]")
	p := newProbeRun(t, rules, 0)
	p.giveAutoWeapon("dart")
	p.wait(second)
	expectBetween(t, "jabs along the dart's flight", p.fireCount("jab"), 3, 4)

	p = newProbeRun(t, rules, 1)
	raise := p.giveAutoWeapon("raise-dead")
	raise.Share, p.enemy.HP = one, 1
	far := p.dummy(0, raise.Reach.Floor()+300).ID
	p.poke()
	p.wait(second)
	expect(t, "the skeleton's target", p.Shots[0].Target, far)
}

func TestWhatATalentCastsHasItsWeaponsLevelElementAndCredit(t *testing.T) {
	g := newRun(t, 1, append(withProbes(), edit("talents.toml", `
[hot-poke]
weapon = "poke"
changes = [{ element = "fire" }]
triggers = [{ on = "hit", do = { cast = "jab" } }]`))...)
	g.Run.Invulnerable = true
	g.giveAutoWeapon("poke")
	g.givePerk("hot-poke")
	h, e := &g.Heroes[0], g.dummy(0, 40)
	h.AutoWeapons[0].Level = 3
	g.hitWithRow(0, "dart", data.NoElement, e)
	growth := one + 2*g.Rules.Hero.Levels.WeaponDamage
	expect(t, "jabs, for the poke and not the dart", g.hitCount("jab", e), 1)
	expect(t, "the weapon's damage", fixed.Num(h.AutoWeapons[0].DamageDealt), 10*one+(17*one).Mul(growth))
	expect(t, "the last hit's element", g.events[len(g.events)-1].Element, data.Fire)
}
