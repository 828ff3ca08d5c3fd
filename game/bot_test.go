package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

// letBotPlay hands the first seat to an expert bot for a while.
func (g *fixture) letBotPlay(frames fixed.Ticks) { g.letSkillPlay(bot.Expert, frames) }

func (g *fixture) letSkillPlay(skill bot.Skill, frames fixed.Ticks) (inputs []world.Input) {
	b := bot.Bot{Skill: skill}
	g.autoAim = true
	for range frames {
		g.inputs[0] = b.NextInput(g.World, 0)
		inputs = append(inputs, g.inputs[0])
		if pick, chosen := b.CardCommand(g.World, 0); chosen {
			g.send(pick)
		} else {
			g.send()
		}
	}
	return inputs
}

func TestBotTakesAFifthOfASecondToReact(t *testing.T) {
	g := newRun(t, 1)
	g.dropPickup(data.Gem, one, 300, 0)
	g.letBotPlay(second / 5)
	expect(t, "its place", g.Heroes[0].Pos, at(0, 0))
}

func TestBotGathersWhatItSeesAndPicksItsCard(t *testing.T) {
	g := newRun(t, 1)
	g.dropPickup(data.Gem, 13*one, 400, 200)
	g.dropPickup(data.Chest, 0, -1500, 0)
	g.letBotPlay(4 * second)
	expect(t, "cards taken", g.eventCount(world.CardTaken), 1)
	expect(t, "it has set off for the chest, which it cannot see", g.Heroes[0].Pos.X < 0, false)
}

func TestBotRevivesAFriendAmongEnemies(t *testing.T) {
	g := newRun(t, 2)
	g.giveAutoWeapon("broad-sword")
	g.Heroes[1].Pos = at(500, 0)
	for i := range int32(12) {
		g.spawn("shambler", 560+i%3*30, i/3*40-60)
	}
	g.downHero(1)
	g.letBotPlay(10 * second)
	expect(t, "rescues", g.Heroes[0].RunStats.Rescues, 1)
}

func TestBotFightsTheKingAndDodgesHisTelegraphs(t *testing.T) {
	for _, attack := range []string{"cleave", "bone-spikes", "death-march"} {
		g, king := newSingleAttackFight(t, "hollow-king", attack, 1)
		king.Pos = at(-400, 0)
		g.giveAutoWeapon("broad-sword")
		g.letBotPlay(30 * second)
		expectBetween(t, attack+": hits landed", g.eventCount(world.EnemyHit), 8, 25)
		expectBetween(t, attack+": attacks faced", g.eventCount(world.EnemyAttacked), 2, 10)
		expect(t, attack+": damage", g.heroMissingHP(0), 0)
	}
}

func TestBotBreaksAProp(t *testing.T) {
	g := newRun(t, 1)
	g.giveAutoWeapon("broad-sword")
	g.spawn("urn", -250, 100)
	g.letBotPlay(4 * second)
	expect(t, "props broken", g.eventCount(world.EnemyKilled), 1)
}

func TestBotTakesThePassiveThatEvolvesItsWeapon(t *testing.T) {
	g := newRun(t, 1)
	g.giveAutoWeapon("broad-sword")
	h := &g.Heroes[0]
	h.AutoWeapons[0].Level = g.Rules.Hero.Levels.WeaponMax
	h.Offer = world.Offer{Pending: 1, Serial: 1, AutoPickTimer: minute}
	h.Offer.Cards[0] = world.Card{Kind: world.WeaponCard, Weapon: must(g.Rules.FindAutoWeapon("garlic"))}
	h.Offer.Cards[1] = world.Card{Kind: world.PassiveCard, Passive: must(g.Rules.FindPassive("gauntlet"))}
	g.letBotPlay(second)
	expect(t, "evolutions", g.eventCount(world.WeaponEvolved), 1)
}

func TestBotKeepsOutOfPullingTurningAndLingeringHazards(t *testing.T) {
	for name, hazard := range map[string]world.Hazard{
		"a wide zone": {Shape: world.Circle, Radius: 170 * one, Delay: 5 * second / 4},
		"a pull":      {Shape: world.Circle, Radius: 45 * one, Reach: 900 * one, Pull: 2 * one, Delay: second},
		"a ray":       {Shape: world.Lane, Radius: 12 * one, Reach: 300 * one, TurnRate: fixed.Degrees(one), Delay: second},
	} {
		g := newRun(t, 1)
		hazard.Pos, hazard.Damage, hazard.Life = at(-20, 0), 20*one, 4*second
		g.AddHazard(hazard)
		g.dropPickup(data.Gem, one, -90, 60) // bait
		g.letBotPlay(5 * second)
		expect(t, name+": damage", g.heroMissingHP(0), 0)
	}
}
