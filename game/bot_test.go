package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

// letBotPlay hands the first seat to a bot for a while.
func (g *fixture) letBotPlay(frames fixed.Ticks) {
	var b bot.Bot
	for range frames {
		g.inputs[0] = b.Input(g.World, 0)
		if pick, chosen := b.Card(g.World, 0); chosen {
			g.send(pick)
		} else {
			g.send()
		}
	}
}

func TestBotTakesAFifthOfASecondToReact(t *testing.T) {
	g := newRun(t, 1)
	g.drop(world.Gem, one, 300, 0)
	g.letBotPlay(second / 5)
	expect(t, "its place", g.Heroes[0].Pos, at(0, 0))
}

func TestBotGathersWhatItSeesAndPicksItsCard(t *testing.T) {
	g := newRun(t, 1)
	g.drop(world.Gem, 13*one, 400, 200)
	g.drop(world.Chest, 0, -1500, 0)
	g.letBotPlay(4 * second)
	expect(t, "cards taken", g.count(world.CardTaken), 1)
	expect(t, "it is still by the gem's place", g.Heroes[0].Pos.Near(at(400, 200), 250*one), true)
}

func TestBotRevivesAFriendAmongEnemies(t *testing.T) {
	g := newRun(t, 2)
	g.arm("broad-sword")
	g.Heroes[1].Pos = at(500, 0)
	for i := range int32(12) {
		g.spawn("shambler", 560+i%3*30, i/3*40-60)
	}
	g.down(1)
	g.letBotPlay(10 * second)
	expect(t, "rescues", g.Heroes[0].Tally.Rescues, 1)
}

func TestBotFightsTheKingAndDodgesHisTelegraphs(t *testing.T) {
	for _, attack := range []string{"cleave", "bone-spikes", "death-march"} {
		g, king := newDrill(t, "hollow-king", attack, 1)
		king.Pos = at(-400, 0)
		g.arm("broad-sword")
		g.letBotPlay(30 * second)
		expectBetween(t, attack+": blows landed", g.count(world.EnemyHit), 8, 25)
		expectBetween(t, attack+": attacks faced", g.count(world.EnemyStruck), 2, 10)
		expect(t, attack+": harm", g.harm(0), 0)
	}
}
