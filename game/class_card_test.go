package game_test

import (
	"fmt"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// cardTrial is one effect of a class card. The hero holds what the card needs, in a ring of dummies, and the trial is played
// with the card and without it. The measure must be greater with it.
type cardTrial struct {
	card, effect string
	arrange      func(*fixture) // may be nil
	lasts        fixed.Ticks
	measure      func(*fixture) int
}

func hitsOfRow(key string) func(*fixture) int {
	return func(g *fixture) int {
		id := must(g.Rules.FindAutoWeapon(key))
		return int(world.Count(g.events, func(e *world.Event) bool { return e.Kind == world.EnemyHit && e.AutoWeapon == id }))
	}
}

func shotsOfRow(key string) func(*fixture) int {
	return func(g *fixture) int { return int(g.shotCount(0, key)) }
}

func enemiesThatAre(status string) func(*fixture) int {
	return func(g *fixture) int { return int(countsEnemiesWith(status)(g)) }
}

func heroHaste(g *fixture) int {
	return int(g.Heroes[0].Statuses().Get(data.Hastened).Amount)
}

// abilityReadiness is greater the sooner the ability can fire again.
func abilityReadiness(g *fixture) int { return -int(g.Heroes[0].Abilities()[0].Cooldown) }

func ownHP(g *fixture) int { return int(g.Heroes[0].HP) }

func widestShot(g *fixture) (radius int) {
	for i := range g.Shots {
		radius = max(radius, int(g.Shots[i].Radius))
	}
	return radius
}

func criticalHits(g *fixture) int {
	return int(world.Count(g.events, func(e *world.Event) bool { return e.IsCritical }))
}

func frailRing(g *fixture) {
	for i := range g.Enemies {
		withMinimalHP(&g.Enemies[i])
	}
}

func alsoHolding(key string) func(*fixture) { return func(g *fixture) { g.giveAutoWeapon(key) } }

func withHPShare(share fixed.Num) func(*fixture) {
	return func(g *fixture) { g.Heroes[0].HP = g.Heroes[0].Stats.MaxHP.Mul(share) }
}

func fullyCharged(g *fixture) { g.gainAllStacks("charged") }

func struckAfterATick(g *fixture) {
	g.send()
	g.strikeOwnHero(5 * one)
}

func inTurn(steps ...func(*fixture)) func(*fixture) {
	return func(g *fixture) {
		for _, step := range steps {
			step(g)
		}
	}
}

func spentAbility(g *fixture) { g.Heroes[0].Abilities()[0].Cooldown = minute }

func poisonedRing(g *fixture) {
	for i := range g.Enemies {
		g.inflict(&g.Enemies[i], data.Poisoned, one, minute)
	}
}

// poisonedRingAndLine adds enemies that a plague reaches one at a time.
func poisonedRingAndLine(g *fixture) {
	poisonedRing(g)
	for i := range int32(7) {
		g.dummyAtAngle(0, 50*one+times(i+1, g.autoWeaponRow("pandemic").Radius*3/4))
	}
}

func woundedSinceTheRewindPoint(g *fixture) {
	g.wait(5 * second)
	g.strikeOwnHero(g.Heroes[0].Stats.MaxHP / 2)
}

func skeletonsFromManyKills(g *fixture) {
	g.giveAutoWeapon("garlic").Targets = 100
	g.dummyRing(60, 70*one)
	frailRing(g)
}

func markedAndKilled(g *fixture) {
	g.send()
	frailRing(g)
	g.giveAutoWeapon("garlic")
}

var classCardTrials = []cardTrial{
	{"mirror-shield", "throws a blow back", struckAfterATick, 2, hitsOfRow("shield-echo")},
	{"call-to-arms", "hastens", nil, 2, heroHaste},
	{"call-to-arms", "comes sooner", nil, 2, abilityReadiness},
	{"sword-and-board", "recharges", inTurn(alsoHolding("shield-wall"), spentAbility, frailRing), 2, abilityReadiness},
	{"sword-and-board", "stuns", alsoHolding("shield-wall"), 2, enemiesThatAre("stunned")},

	{"mana-well", "lasts more attacks", nil, 2, func(g *fixture) int { return int(g.Heroes[0].Statuses().Get(data.Surging).Charges) }},
	{"mana-well", "comes sooner", nil, 2, abilityReadiness},
	{"winter-nova", "freezes", nil, second / 2, enemiesThatAre("frozen")},
	{"winter-nova", "carries frost", nil, second / 2, enemiesThatAre("frost")},
	{"winter-nova", "comes sooner", nil, 2, abilityReadiness},
	{"spell-echo", "sets off a nova", nil, 10 * second, hitsOfRow("echo-nova")},

	{"parting-shot", "looses arrows", nil, second, hitsOfRow("parting-arrows")},
	{"parting-shot", "comes sooner", nil, 2, abilityReadiness},
	{"open-season", "recharges", markedAndKilled, 2, abilityReadiness},
	{"hawk-eye", "adds critical hits", nil, 20 * second, criticalHits},
	{"hawk-eye", "marks", func(g *fixture) { g.autoWeaponRow("iron-shortbow").Crit = one }, second / 2, enemiesThatAre("marked")},

	{"creeping-fog", "widens", func(g *fixture) { g.walk(0, 1, 0) }, second, widestShot},
	{"creeping-fog", "lingers", func(g *fixture) { g.walk(0, 1, 0) }, 5 * second, shotsOfRow("miasma-trail")},
	{"outbreak", "comes sooner", poisonedRing, 2, abilityReadiness},
	{"outbreak", "leaps farther", poisonedRingAndLine, 2, enemiesThatAre("poisoned")},
	{"patient-zero", "leaves a cloud", frailRing, second, shotsOfRow("corpse-miasma")},

	{"seeing-red", "starts earlier", withHPShare(fixed.Half), 2, heroHaste},
	{"seeing-red", "is stronger", withHPShare(one / 10), 2, heroHaste},
	{"earthsplitter", "splits the ground", nil, second, hitsOfRow("slam-cracks")},
	{"earthsplitter", "comes sooner", nil, 2, abilityReadiness},
	{"flying-fury", "hurls axes", withHPShare(fixed.Half), second / 2, hitsOfRow("fury-axes")},

	{"mass-grave", "raises more", skeletonsFromManyKills, 2, shotsOfRow("raise-dead")},
	{"bone-bomb", "explodes", inTurn(skeletonsFromManyKills, func(g *fixture) {
		g.autoWeaponRow("raise-dead").Duration = second / 2
		g.send()
		g.dummyRing(8, 70*one)
	}), second, hitsOfRow("bone-blast")},
	{"bound-souls", "summons", frailRing, second, shotsOfRow("bound-wraith")},

	{"sands-of-time", "withers", nil, 2 * second, hitsOfRow("withering")},
	{"borrowed-time", "hastens", woundedSinceTheRewindPoint, 2, heroHaste},
	{"borrowed-time", "comes sooner", woundedSinceTheRewindPoint, 2, abilityReadiness},
	{"stopped-clock", "freezes", alsoHolding("time-dilation"), second / 4, enemiesThatAre("frozen")},
	{"stopped-clock", "makes brittle", alsoHolding("time-dilation"), second / 4, enemiesThatAre("brittle")},

	{"second-helping", "shields", inTurn(alsoHolding("garlic"), frailRing), 2, func(g *fixture) int { return int(g.StatusShield(&g.Heroes[0])) }},
	{"red-tide", "comes sooner", nil, 2, abilityReadiness},
	{"red-tide", "reaches farther", func(g *fixture) { g.dummyAtAngle(0, g.autoWeaponRow("blood-nova").Radius+clearance) }, 2, hitsOfRow("blood-nova")},
	{"open-veins", "cuts", nil, 2, enemiesThatAre("bleeding")},
	{"open-veins", "heals", inTurn(withHPShare(fixed.Half), func(g *fixture) { g.send() }, frailRing), 2 * second, ownHP},

	{"hearthfire", "heals her", withHPShare(fixed.Half), 2, ownHP},
	{"hearthfire", "heals teammates more", func(g *fixture) { g.Heroes[1].Pos, g.Heroes[1].HP = at(0, 90), one }, 2,
		func(g *fixture) int { return int(g.Heroes[1].HP) }},
	{"high-noon", "burns", nil, second / 2, enemiesThatAre("burning")},
	{"high-noon", "comes sooner", nil, 2, abilityReadiness},
	{"ember-moths", "frees moths", nil, 5 * second, hitsOfRow("ember-moth")},

	{"minefield", "lays mines", nil, 2 * second, shotsOfRow("tinker-mine")},
	{"fire-shells", "burns", nil, 2, enemiesThatAre("burning")},
	{"fire-shells", "carries fire", nil, 2, enemiesThatAre("fire")},
	{"fire-shells", "drops more", nil, 2, func(g *fixture) int { return g.eventCount(world.AutoWeaponLanded) }},
	{"spare-parts", "adds a turret", nil, 9 * second, shotsOfRow("clockwork-turret")},
	{"spare-parts", "throws cogs", nil, 15 * second, hitsOfRow("flying-cogs")},

	{"sword-dance", "leaves blades", (*fixture).dashRight, second / 2, shotsOfRow("dancing-blades")},
	{"perfect-guard", "stuns", struckAfterATick, 2, enemiesThatAre("stunned")},
	{"perfect-guard", "comes sooner", nil, 2, abilityReadiness},
	{"panache", "adds thrusts", (*fixture).dashRight, 2 * second, func(g *fixture) int { return g.eventCount(world.AutoWeaponLanded) }},

	{"short-circuit", "bursts", inTurn(fullyCharged, struckAfterATick), 2, hitsOfRow("static-burst")},
	{"supercell", "hits more", fullyCharged, 3 * second, hitsOfRow("thunderhead-bolt")},
	{"sky-sparks", "adds balls", fullyCharged, 2, shotsOfRow("sky-spark")},
}

func (trial *cardTrial) play(t *testing.T, hasCard bool, mutations ...mutation) int {
	t.Helper()
	g := newRun(t, 2).mutated(mutations)
	g.Run.Invulnerable, g.Heroes[1].Pos = true, at(0, 350)
	if hasCard {
		g.givePerk(trial.card)
	}
	g.giveAutoWeapon(g.Rules.Perks[must(g.Rules.FindPerk(trial.card))].Needs.Weapon.Key)
	g.dummyRing(8, 50*one)
	if trial.arrange != nil {
		trial.arrange(g)
	}
	g.wait(trial.lasts)
	return trial.measure(g)
}

func TestEachClassCardDoesWhatItSays(t *testing.T) {
	for _, perk := range data.BuiltIn().Perks {
		if perk.Kind == data.ClassCard {
			t.Run(perk.Key, func(t *testing.T) { report(t, classCardFailures(t, perk.Key)) })
		}
	}
}

func classCardFailures(t *testing.T, card string, mutations ...mutation) (failures []string) {
	for _, trial := range classCardTrials {
		if trial.card != card {
			continue
		}
		if with, without := trial.play(t, true, mutations...), trial.play(t, false); with <= without {
			failures = append(failures, fmt.Sprintf("%s: it measures %d with the card, and %d without", trial.effect, with, without))
		}
	}
	return failures
}

func TestEachClassHasThreeTestedCardsAndOneIsForItsWeapon(t *testing.T) {
	rules := data.BuiltIn()
	for id, class := range rules.Classes {
		var cards, forWeapon int
		for _, perk := range rules.Perks {
			if perk.Kind != data.ClassCard || int(perk.Class.ID) != id {
				continue
			}
			if cards++; perk.Needs.Weapon.Key == class.Weapon.Key {
				forWeapon++
			} else if world.Find(class.Abilities, func(a *data.Ref[data.AutoWeaponID]) bool { return a.Key == perk.Needs.Weapon.Key }) == nil {
				t.Errorf("%s needs neither the weapon nor an ability of its class", perk.Key)
			}
			if world.Find(classCardTrials, func(trial *cardTrial) bool { return trial.card == perk.Key }) == nil {
				t.Errorf("%s has no trial", perk.Key)
			}
		}
		expect(t, class.Key+"'s cards, and those for its weapon", [2]int{cards, forWeapon}, [2]int{data.ClassCardSlots, 1})
	}
}
