package game_test

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/hero"
	"altair/game/world"
)

// relicScene arranges and plays a fight, and returns the one number that a relic should change.
type relicScene func(g *fixture) fixed.Num

// relicStep is one thing that happens in a scene.
type relicStep func(g *fixture)

// after is a scene that takes some steps before it measures.
func after(measure relicScene, steps ...relicStep) relicScene {
	return func(g *fixture) fixed.Num {
		for _, step := range steps {
			step(g)
		}
		return measure(g)
	}
}

// Steps. Unless they say otherwise, they are about the first hero, who starts at the centre with a teammate 100 pixels to the right.

func waiting(ticks fixed.Ticks) relicStep { return func(g *fixture) { g.wait(ticks) } }

func holding(weapon string) relicStep { return func(g *fixture) { g.giveAutoWeapon(weapon) } }

func dummyAt(x, y int32) relicStep { return func(g *fixture) { g.dummy(x, y) } }

func surrounded(g *fixture) { g.dummyRing(16, 70*one) }

func running(g *fixture) { g.walk(0, 1, 0) }

func apart(g *fixture) { g.Heroes[1].Pos = at(2000, 0) }

func friendFalls(g *fixture) { g.downHero(1) }

func dashing(g *fixture) {
	g.inputs[0] = world.Input{Buttons: world.Moving | world.Dashing, Move: world.DirectionOf(at(1, 0))}
	g.send()
	g.inputs[0] = world.Input{}
	g.wait(second / 2)
}

func atHP(percent int32) relicStep {
	return func(g *fixture) { g.Heroes[0].HP = g.Heroes[0].Stats.MaxHP.MulDiv(percent, 100) }
}

func hurting(id world.SeatID) relicStep {
	return func(g *fixture) {
		combat.DamageHero(g.World, &g.Heroes[id], nil, 10*one)
		g.send()
	}
}

func gemAt(x int32) relicStep { return func(g *fixture) { g.dropPickup(data.Gem, one/10, x, 0) } }

func levellingUp(g *fixture) {
	for h, level := &g.Heroes[0], g.Heroes[0].Level; h.Level == level; g.send() {
		h.XP += one
	}
}

func repeated(times int, step relicStep) relicStep {
	return func(g *fixture) {
		for range times {
			step(g)
		}
	}
}

func (g *fixture) strikeWith(e *world.Enemy, element data.Element, critChance fixed.Num) {
	source := world.Source{Weapon: must(g.Rules.FindAutoWeapon("soul-siphon")), Element: element}
	combat.ApplyAutoHit(g.World, e, &combat.AutoHit{Source: source, From: e.Pos, Damage: 10 * one, Crit: critChance})
	g.send()
}

// striking hits the first enemy once with each element.
func striking(elements ...data.Element) relicStep {
	return func(g *fixture) {
		for _, element := range elements {
			g.strikeWith(&g.Enemies[0], element, 0)
		}
	}
}

func strikingCritically(g *fixture) { g.strikeWith(&g.Enemies[0], data.NoElement, one) }

// killing kills a new enemy beside the hero.
func killing(element data.Element) relicStep {
	return func(g *fixture) { g.strikeWith(withMinimalHP(g.dummy(0, 60)), element, 0) }
}

func enemyAtHP(percent int32) relicStep {
	return func(g *fixture) { g.Enemies[0].HP = g.Enemies[0].MaxHP.MulDiv(percent, 100) }
}

func facingBoss(g *fixture) {
	g.disableAttacks("hollow-king")
	g.summonBoss("hollow-king")
}

// Measures

// damageBy is what one effect deals in the next two seconds, and has dealt so far.
func damageBy(effect string) relicScene {
	return func(g *fixture) (damage fixed.Num) {
		g.wait(2 * second)
		id := must(g.Rules.FindAutoWeapon(effect))
		for _, event := range g.events {
			if event.Kind == world.EnemyHit && event.AutoWeapon == id {
				damage += event.Amount
			}
		}
		return damage
	}
}

func firings(weapon string) relicScene {
	return func(g *fixture) fixed.Num { return fixed.FromInt(g.fireCount(weapon)) }
}

func shotsOf(weapon string) relicScene {
	return func(g *fixture) fixed.Num { return fixed.FromInt(g.shotCount(0, weapon)) }
}

// statOf reads a hero's stat by its key in the rule files.
func statOf(id world.SeatID, key string) relicScene {
	return func(g *fixture) fixed.Num {
		for _, stat := range g.Heroes[id].Stats.Changes() {
			if stat.Key == key {
				return stat.Amount
			}
		}
		return 0
	}
}

func enemiesWith(status string) relicScene {
	return func(g *fixture) fixed.Num { return fixed.FromInt(countsEnemiesWith(status)(g)) }
}

func shieldOf(id world.SeatID) relicScene {
	return func(g *fixture) fixed.Num { return g.StatusShield(&g.Heroes[id]) }
}

func heroHP(g *fixture) fixed.Num { return g.Heroes[0].HP }

func dashWait(g *fixture) fixed.Num { return g.Heroes[0].Cooldowns[data.DashSlot].Seconds() }

func firstEnemyHP(g *fixture) fixed.Num { return g.Enemies[0].HP }

func secondEnemyHP(g *fixture) fixed.Num { return g.Enemies[1].HP }

func firstShotRadius(g *fixture) fixed.Num { return g.Shots[0].Radius }

func kills(g *fixture) fixed.Num { return fixed.FromInt(g.Run.Kills) }

func pickupsLeft(g *fixture) fixed.Num { return fixed.FromInt(int32(len(g.Pickups))) }

// withClassStats recalculates the heroes' stats, as taking a relic does, so that a scene without one starts from the same.
func (g *fixture) withClassStats() *fixture {
	for id := range g.OccupiedSeats().All() {
		hero.GiveCard(g.World, &g.Heroes[id], world.Card{Kind: world.PerkCard, Perk: must(g.Rules.FindPerk("mastery-hp"))}, 1)
	}
	return g
}
