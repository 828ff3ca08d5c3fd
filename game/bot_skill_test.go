package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

func TestEachSkillHasItsReactionTime(t *testing.T) {
	for skill, delay := range map[bot.Skill]fixed.Ticks{bot.Expert: second / 5, bot.Novice: 45 * second / 100} {
		g := newRun(t, 1)
		g.dropPickup(data.Gem, one, 300, 0)
		inputs := g.letSkillPlay(skill, second)
		first := fixed.Ticks(slices.IndexFunc(inputs, func(input world.Input) bool { return input.Buttons != 0 }))
		expectBetween(t, skill.String()+": ticks before its first input", first, delay, delay+second/10) // it decides ten times a second
	}
}

func TestNoviceFleesGathersAndRevives(t *testing.T) {
	g := newRun(t, 1)
	g.spawn("shambler", 150, 0)
	g.letSkillPlay(bot.Novice, 10*second)
	expect(t, "damage from one slow enemy", g.heroMissingHP(0), 0)

	g = newRun(t, 1)
	g.dropPickup(data.Gem, 13*one, 400, 130)
	g.letSkillPlay(bot.Novice, 5*second)
	expect(t, "cards taken", g.eventCount(world.CardTaken), 1)

	g = newRun(t, 2)
	g.Heroes[1].Pos = at(500, 170)
	g.downHero(1)
	g.letSkillPlay(bot.Novice, 10*second)
	expect(t, "rescues", g.Heroes[0].RunStats.Rescues, 1)
}

func TestNoviceFightsAPackWithAutomaticAim(t *testing.T) {
	g := newRun(t, 1)
	g.giveAutoWeapon("iron-shortbow")
	for i := range int32(30) {
		e := g.spawn("shambler", 120+i%5*25, i/5*25-60)
		e.HP, e.MaxHP, e.Speed = 1000*one, 1000*one, 2*e.Speed
	}
	g.letSkillPlay(bot.Novice, 10*second)
	expectBetween(t, "hits landed while it runs", g.eventCount(world.EnemyHit), 10, 100)
}

func TestTheExpertDashesOutOfARingAndTheNoviceSeldomDoes(t *testing.T) {
	dashes := func(skill bot.Skill) (count int) {
		for start := range fixed.Ticks(10) {
			g := newRun(t, 1)
			g.Run.Clock = start * second
			g.dummyRing(14, 45*one)
			g.Heroes[0].IdleTicks = g.Rules.Presence.AFKWarning // so that it does not wait in the middle
			g.letSkillPlay(skill, second)
			count += min(g.eventCount(world.HeroDashed), 1)
		}
		return count
	}
	expect(t, "the expert's escapes", dashes(bot.Expert), 10)
	expectBetween(t, "the novice's", dashes(bot.Novice), 1, 3)
}

func TestTheExpertKeepsItsDashWhenNothingThreatens(t *testing.T) {
	g := newRun(t, 1)
	g.dropPickup(data.Gem, one, 500, 0)
	g.letBotPlay(2 * second)
	expect(t, "dashes", g.eventCount(world.HeroDashed), 0)
}

func TestOnlyTheExpertPassesLootToAttackABoss(t *testing.T) {
	for skill, attacks := range map[bot.Skill]bool{bot.Expert: true, bot.Novice: false} {
		g := newRun(t, 1)
		g.spawn("hollow-king", -500, 0)
		g.dropPickup(data.Gem, one, 400, 0)
		g.letSkillPlay(skill, second)
		expect(t, skill.String()+" heads for the boss", g.Heroes[0].Pos.X < 0, attacks)
	}
}

func TestOnlyTheExpertKeepsAwayFromADistantCrowd(t *testing.T) {
	for skill, avoids := range map[bot.Skill]bool{bot.Expert: true, bot.Novice: false} {
		g := newRun(t, 1)
		for i := range int32(30) {
			g.dummy(300+i%3*25, i/3*10-45)
		}
		g.dropPickup(data.Gem, one, 200, 0)
		inputs := g.letSkillPlay(skill, 6*second/10)
		straight := inputs[len(inputs)-1].Buttons&world.Moving != 0 && inputs[len(inputs)-1].Move == 0
		expect(t, skill.String()+" walks straight toward the crowd", straight, !avoids)
	}
}

func TestNoviceTakesCardsAtRandomAndTheCircleAsTheExpertDoes(t *testing.T) {
	picks := func(skill bot.Skill) (counts [3]int) {
		g := newRun(t, 1)
		g.giveAutoWeapon("broad-sword")
		offer := &g.Heroes[0].Offer
		for serial := range uint32(60) {
			*offer = world.Offer{Pending: 1, Serial: serial + 1}
			offer.Cards[0], offer.Cards[2] = world.Card{Kind: world.CoinCard}, world.Card{Kind: world.CoinCard}
			offer.Cards[1] = g.Heroes[0].AutoWeapons[0].Card()
			b := bot.Bot{Skill: skill}
			for range second {
				b.NextInput(g.World, 0)
				if pick, chosen := b.CardCommand(g.World, 0); chosen && pick.Kind == world.PickCard {
					counts[pick.Value]++
				}
			}
		}
		return counts
	}
	expect(t, "the expert's picks", picks(bot.Expert), [3]int{0, 60, 0})
	expect(t, "the circle's picks", picks(bot.Circle), [3]int{0, 60, 0})
	for _, count := range picks(bot.Novice) {
		expectBetween(t, "the novice's picks of one card", count, 10, 30)
	}
}

func TestCircleWalksOneLapIn30SecondsWhateverIsAround(t *testing.T) {
	empty, busy := newRun(t, 1), newRun(t, 1)
	inputs := empty.letSkillPlay(bot.Circle, 15*second)
	diameter := empty.Heroes[0].Stats.Speed.Floor() * 30 * 100 / 314
	expectBetween(t, "distance after half a lap", distance(empty.Heroes[0].Pos, at(0, 0)), diameter-30, diameter+30)

	busy.dummy(200, 20)
	busy.dropPickup(data.Chest, 0, -200, 0)
	expect(t, "an enemy and a chest change nothing", slices.Equal(busy.letSkillPlay(bot.Circle, 15*second), inputs), true)

	whole := newRun(t, 1)
	whole.letSkillPlay(bot.Circle, 30*second)
	expectBetween(t, "distance after a lap", distance(whole.Heroes[0].Pos, at(0, 0)), 0, 70)
}

func TestNoviceFiresOnlyTheWayThatItWalks(t *testing.T) {
	m := newBotFiringRange("slayer", at(-200, 0)) // near enough that an expert would strafe
	m.Bots[0].Skill = bot.Novice
	opponent := &m.World.Heroes[1]
	full := opponent.HP + opponent.Shield
	for range second {
		m.Step()
	}
	expect(t, "it has turned and hit", opponent.HP+opponent.Shield < full, true)

	fleeing := newBotFiringRange("slayer", at(200, 0))
	fleeing.Bots[0].Skill = bot.Novice
	fleeing.World.Heroes[0].HP, fleeing.World.Heroes[0].Shield = 10*one, 0
	expect(t, "it runs away without firing", firstButtons(fleeing)&(world.Moving|world.Shooting), world.Moving)
}

func TestNoviceAndCirclePlayEachGameTypeRepeatablyWithNoAim(t *testing.T) {
	rules := data.BuiltIn()
	for id, mode := range rules.Modes {
		for _, skill := range []bot.Skill{bot.Novice, bot.Circle} {
			t.Run(mode.Key+" "+skill.String(), func(t *testing.T) {
				t.Parallel()
				settings := world.DefaultSettings(rules, data.ModeID(id))
				settings.Seed = 1
				play := func() (world.Checksum, map[world.Direction]bool) {
					m := must(bot.NewSimulation(rules, settings, bot.Player{Skill: skill}, bot.Player{Skill: skill, Class: 1}))
					directions := map[world.Direction]bool{}
					for range 30 * second {
						frame := m.NextFrame()
						if frame.Inputs[0].Buttons&world.Aiming != 0 {
							t.Fatal("it sent an aim")
						}
						directions[frame.Inputs[0].Move] = true
						game.Step(m.World, frame)
					}
					return m.World.Checksum(), directions
				}
				first, directions := play()
				again, _ := play()
				expect(t, "checksum", again, first)
				for direction := range directions {
					expect(t, "a novice's direction is one of eight", skill != bot.Novice || direction%32 == 0, true)
				}
			})
		}
	}
}
