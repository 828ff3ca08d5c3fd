package game_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"altair/data"
)

// relicCheck compares a scene with a relic to the same scene without it.
type relicCheck struct {
	what    string
	scene   relicScene
	sign    int // of the difference that the relic makes
	isPrice bool
}

func raises(what string, measure relicScene, steps ...relicStep) relicCheck {
	return relicCheck{what: what, scene: after(measure, steps...), sign: 1}
}

func lowers(what string, measure relicScene, steps ...relicStep) relicCheck {
	return relicCheck{what: what, scene: after(measure, steps...), sign: -1}
}

func leaves(what string, measure relicScene, steps ...relicStep) relicCheck {
	return relicCheck{what: what, scene: after(measure, steps...)}
}

func (c relicCheck) asPrice() relicCheck {
	c.isPrice = true
	return c
}

var relicChecks = map[string][]relicCheck{
	"ice-pick": {
		raises("damage around a frost kill", damageBy("ice-burst"), surrounded, killing(data.Frost)),
		raises("frosted enemies", enemiesWith("frost"), surrounded, killing(data.Frost)),
		leaves("damage around a fire kill", damageBy("ice-burst"), surrounded, killing(data.Fire)),
	},
	"dragon-egg": {
		raises("burning enemies after many fire hits", enemiesWith("burning"), surrounded, repeated(30, striking(data.Fire))),
		leaves("breath after one", damageBy("egg-breath"), surrounded, striking(data.Fire)),
		leaves("breath after storm hits", damageBy("egg-breath"), surrounded, repeated(30, striking(data.Storm))),
	},
	"bottled-storm": {
		raises("enemies that a storm hit reaches", enemiesWith("storm"), surrounded, striking(data.Storm)),
		leaves("bolts from a fire hit", damageBy("bottled-bolt"), surrounded, striking(data.Fire)),
	},
	"serpent-idol": {
		raises("poisoned enemies after a venom kill", enemiesWith("poisoned"), surrounded, killing(data.Venom), waiting(second)),
		leaves("vipers from a plain kill", shotsOf("idol-vipers"), surrounded, killing(data.NoElement)),
	},
	"witchlight-prism": {
		raises("rays from a reaction", damageBy("prism-rays"), surrounded, striking(data.Fire, data.Venom)),
		raises("the reaction's damage", damageBy("venom-blast"), surrounded, striking(data.Fire, data.Venom)),
	},
	"silver-mirror": {
		lowers("the HP of an enemy beside the target", secondEnemyHP, dummyAt(150, 0), dummyAt(150, 150), holding("arcane-bolt"), waiting(2*second)),
	},
	"giants-knuckle": {
		raises("damage beyond a sword's reach", damageBy("knuckle-fissure"), dummyAt(220, 0), holding("broad-sword"), waiting(5*second)),
		leaves("fissures from a bow", damageBy("knuckle-fissure"), dummyAt(220, 0), holding("iron-shortbow"), waiting(5*second)),
	},
	"black-cauldron": {
		raises("damage as a pool ends", damageBy("cauldron-geyser"), surrounded, holding("holy-water"), waiting(3*second)),
		raises("a pool's radius", firstShotRadius, holding("holy-water"), waiting(1)),
		leaves("geysers before that", firings("cauldron-geyser"), surrounded, holding("holy-water"), waiting(second/2)),
	},
	"bone-flute": {
		raises("wolves' bites after many kills", damageBy("flute-wolf"), surrounded, repeated(20, killing(data.NoElement))),
		raises("skeletons' damage", damageBy("raise-dead"), surrounded, holding("raise-dead"), repeated(20, killing(data.NoElement))),
	},
	"loaded-dice": {
		raises("critical chance", statOf(0, "crit")),
		raises("a die's damage after a critical hit", damageBy("thrown-die"), surrounded, strikingCritically),
	},
	"comet-spurs": {
		raises("fire along a dash", damageBy("spur-fire"), dummyAt(70, 30), dashing),
		lowers("the wait for the next", dashWait, dashing),
	},
	"hermits-bell": {
		raises("damage from standing still", damageBy("bell-toll"), surrounded, waiting(2*second)),
		leaves("tolls while running", firings("bell-toll"), running, waiting(5*second)),
	},
	"thorn-crown": {
		raises("bleeding enemies after a hit", enemiesWith("bleeding"), surrounded, hurting(0), waiting(second/2)),
		raises("the HP left", heroHP, hurting(0)),
	},
	"phoenix-feather": {
		raises("HP after a hit at low HP", heroHP, atHP(20), hurting(0)),
		raises("damage around it", damageBy("phoenix-blast"), surrounded, atHP(20), hurting(0)),
		leaves("HP after a hit at full HP", heroHP, hurting(0)),
		leaves("HP the second time", heroHP, atHP(20), hurting(0), waiting(5*second), atHP(20), hurting(0)),
	},
	"wishing-star": {
		raises("damage after a level-up", damageBy("wished-star"), surrounded, levellingUp),
		lowers("the gems left nearby", pickupsLeft, gemAt(-200), levellingUp, waiting(2*second)),
	},
	"kingslayer": {
		raises("damage to the horde in time", damageBy("falling-sword"), surrounded, waiting(5*second)),
		raises("swords on hitting a boss", firings("falling-sword"), facingBoss, striking(data.NoElement)),
		leaves("swords on hitting the horde", firings("falling-sword"), surrounded, striking(data.NoElement)),
	},

	"glass-heart": {
		raises("a sword's damage", damageBy("broad-sword"), surrounded, holding("broad-sword")),
		lowers("HP", heroHP).asPrice(),
	},
	"powder-keg": {
		raises("damage beside a gem", damageBy("gem-blast"), dummyAt(-200, 20), gemAt(-200)),
		leaves("the gem", pickupsLeft, dummyAt(-200, 20), gemAt(-200), waiting(2*second)),
		lowers("pickup range", statOf(0, "pickup_range")).asPrice(),
	},
	"magpie-skull": {
		raises("damage from collecting gems", damageBy("hunting-magpie"), surrounded, repeated(8, gemAt(-10))),
		raises("pickup range", statOf(0, "pickup_range")),
		lowers("XP from gems", statOf(0, "growth")).asPrice(),
	},
	"martyrs-chalice": {
		raises("blades at low HP", shotsOf("chalice-blades"), atHP(30), waiting(2*second)),
		raises("the HP left by a hit then", heroHP, atHP(30), waiting(2*second), hurting(0)),
		leaves("blades at full HP", shotsOf("chalice-blades"), waiting(2*second)),
		lowers("HP from full", heroHP, waiting(2*second)).asPrice(),
	},
	"porcelain-mask": {
		raises("the gaze at full HP", damageBy("mask-gaze"), surrounded),
		raises("might at full HP", statOf(0, "might"), waiting(second)),
		leaves("the gaze at half HP", damageBy("mask-gaze"), surrounded, atHP(50)),
		lowers("the HP left by a hit", heroHP, hurting(0)).asPrice(),
	},
	"headsmans-hood": {
		raises("kills from hitting a weak enemy", kills, dummyAt(0, 90), enemyAtHP(15), striking(data.NoElement)),
		raises("chops at it", firings("headsmans-chop"), dummyAt(0, 90), enemyAtHP(15), striking(data.NoElement)),
		leaves("a healthy one's HP", firstEnemyHP, dummyAt(0, 90), enemyAtHP(70), striking(data.NoElement)),
		leaves("a weak boss's", firstEnemyHP, facingBoss, enemyAtHP(15), striking(data.NoElement)),
		lowers("speed", statOf(0, "speed")).asPrice(),
	},
	"drowned-anchor": {
		raises("stunned enemies where a dash ends", enemiesWith("stunned"), dummyAt(230, 0), dashing),
		raises("the wait for the next", dashWait, dashing).asPrice(),
	},
	"vampires-cloak": {
		raises("bats' damage after a dash", damageBy("cloak-bats"), dummyAt(0, 120), dashing),
		raises("HP after their bites", heroHP, dummyAt(0, 120), atHP(50), dashing, waiting(second)),
		lowers("HP in time", heroHP, waiting(5*second)).asPrice(),
	},
	"quicksilver": {
		raises("attack speed while running", statOf(0, "attack_speed"), running, waiting(3*second)),
		leaves("attack speed while still", statOf(0, "attack_speed"), waiting(3*second)),
		lowers("speed after a hit", statOf(0, "speed"), running, waiting(3*second), hurting(0)).asPrice(),
	},
	"war-drum": {
		raises("damage to a crowd", damageBy("drum-beat"), surrounded),
		raises("attack speed in one", statOf(0, "attack_speed"), surrounded, waiting(2*second)),
		leaves("might in one", statOf(0, "might"), surrounded, waiting(2*second)),
		lowers("might outside one", statOf(0, "might"), waiting(2*second)).asPrice(),
	},
	"hydra-tooth": {
		raises("arrows", shotsOf("iron-shortbow"), holding("iron-shortbow"), waiting(1)),
		lowers("a sword's damage", damageBy("broad-sword"), surrounded, holding("broad-sword")).asPrice(),
	},
	"stopped-watch": {
		raises("an ability's uses", firings("shield-wall"), dummyAt(0, 50), holding("shield-wall"), waiting(20*second)),
		raises("freezes in time", firings("watch-stop"), waiting(15*second)),
		lowers("attack speed", statOf(0, "attack_speed")).asPrice(),
	},

	"twin-rings": {
		raises("might together", statOf(0, "might"), waiting(second)),
		raises("the teammate's", statOf(1, "might"), waiting(second)),
		leaves("might apart", statOf(0, "might"), apart, waiting(second)),
	},
	"oath-shield": {
		raises("a hurt teammate's shield", shieldOf(1), hurting(1)),
		raises("the holder's", shieldOf(0), hurting(1)),
		leaves("a far teammate's", shieldOf(1), apart, hurting(1)),
	},
	"hunting-horn": {
		raises("a teammate's attack speed after a dash", statOf(1, "attack_speed"), dashing),
		leaves("the holder's, apart", statOf(0, "attack_speed"), apart, dashing),
	},
	"vigil-candle": {
		raises("damage around a fallen teammate", damageBy("vigil-circle"), dummyAt(170, 0), friendFalls),
		raises("the holder's shield", shieldOf(0), friendFalls),
		raises("the teammate's shield after a rescue", shieldOf(1), func(g *fixture) {
			g.Heroes[1].Pos = at(30, 0)
			g.downHero(1)
			g.wait(g.RescueDuration())
		}),
	},
	"tuning-fork": {
		raises("damage around a teammate", damageBy("fork-wave"), dummyAt(-150, 0), dummyAt(220, 0), striking(data.Fire, data.Venom)),
		leaves("waves apart", firings("fork-wave"), apart, surrounded, striking(data.Fire, data.Venom)),
	},
	"watchful-owl": {
		raises("damage around a far teammate", damageBy("owl-dive"), apart, dummyAt(2000, 90)),
		leaves("damage around the holder", damageBy("owl-dive"), apart, surrounded),
	},
	"voodoo-doll": {
		lowers("an enemy's HP after two hits", firstEnemyHP, surrounded, striking(data.NoElement, data.NoElement)),
		leaves("the same apart", firstEnemyHP, apart, surrounded, striking(data.NoElement, data.NoElement)),
	},
	"golden-apple": {
		raises("a teammate's XP gain after a gem", statOf(1, "growth"), gemAt(-10), waiting(second)),
		leaves("the holder's, apart", statOf(0, "growth"), apart, gemAt(-10), waiting(second)),
	},
}

func TestEachRelicDoesWhatItSays(t *testing.T) {
	for key := range relicChecks {
		t.Run(key, func(t *testing.T) { report(t, relicFailures(t, key)) })
	}
}

func relicFailures(t *testing.T, key string, mutations ...mutation) (failures []string) {
	for _, check := range relicChecks[key] {
		holder := newRun(t, 2).mutated(mutations).withClassStats()
		holder.givePerk(key)
		with, without := check.scene(holder), check.scene(newRun(t, 2).withClassStats())
		if cmp.Compare(with, without) != check.sign {
			failures = append(failures, fmt.Sprintf("%s: %v with it and %v without, want a difference of sign %d", check.what, with, without, check.sign))
		}
	}
	return failures
}

func builtInRelics() []data.Perk {
	return slices.DeleteFunc(slices.Clone(rulesWith(nil).Perks), func(perk data.Perk) bool { return perk.Kind != data.Relic })
}

func TestEveryRelicAndItsPriceIsChecked(t *testing.T) {
	var priced, forTeammates int
	relics := builtInRelics()
	for _, relic := range relics {
		checks := relicChecks[relic.Key]
		expect(t, relic.Key+" has a check of its effect", slices.ContainsFunc(checks, func(c relicCheck) bool { return c.sign != 0 && !c.isPrice }), true)
		expect(t, relic.Key+" has a check of a price", slices.ContainsFunc(checks, func(c relicCheck) bool { return c.isPrice }), relic.Price != "")
		if relic.Price != "" {
			priced++
		}
		if relic.Needs.Teammate {
			forTeammates++
		}
	}
	expect(t, "relics", len(relics), 36)
	expect(t, "relics with a price", priced, 12)
	expect(t, "relics that need a teammate", forTeammates, 8)
}

func TestNoPerkHealsATeammateOrShortensARevival(t *testing.T) {
	for _, perk := range data.BuiltIn().Perks {
		expect(t, perk.Key+" shortens a revival", perk.Bonus.ReviveSpeed > 0 || perk.Scale.ReviveSpeed > 0, false)
		for _, trigger := range perk.Triggers {
			if do := trigger.Do; do.To != data.ToSelf && (do.Heal != 0 || do.HealShare != 0 || do.Lifesteal != 0) {
				t.Errorf("%s changes a teammate's HP", perk.Key)
			}
		}
	}
}

func TestPierceDoesNotMultiplyTheBitesOfTheVampiresCloak(t *testing.T) {
	g := newRun(t, 1)
	g.givePerk("vampires-cloak")
	g.setStats(0, func(s *data.Stats) { s.Pierce = 10 * one })
	g.dummyRing(16, 200*one)
	dashing(g)
	g.wait(2 * second)
	bats := g.autoWeaponRow("cloak-bats")
	expectBetween(t, "bites", int32(hitsOfRow("cloak-bats")(g)), 1, bats.Count*bats.Targets)
}
