package game_test

import (
	"fmt"
	"testing"

	"altair/data"
	"altair/game/world"
)

// talentCase is a scene in which a talent raises the result of every probe, or with never set, leaves each at 0.
type talentCase struct {
	scene  talentScene
	probes []talentProbe
	never  bool
}

func talentAdds(scene talentScene, probes ...talentProbe) talentCase {
	return talentCase{scene, probes, false}
}

func talentLacks(scene talentScene, probes ...talentProbe) talentCase {
	return talentCase{scene, probes, true}
}

var talentCases = map[string][]talentCase{
	"thrown-arc": {talentAdds(standsInCrowd, countsHitsBy("wind-blade"), countsOwnHitsWith(data.Frost))},
	"parry": {
		talentAdds(standsAmongMissiles, countsEventKind(world.MissileParried)),
		talentAdds(isHitInCrowd, countsHitsBy("parry-counter")),
		talentLacks(standsInCrowd, countsHitsBy("parry-counter")),
	},
	"forked-bolt": {talentAdds(standsInCrowd, countsHitsBy("bolt-fork"), countsOwnHitsWith(data.Storm))},
	"singularity": {talentAdds(standsInCrowd, countsHitsBy("bolt-rift"))},
	"fire-arrows": {talentAdds(standsInCrowd, countsHitsBy("arrow-fire"), countsOwnHitsWith(data.Fire))},
	"full-draw":   {talentAdds(standsInCrowd, countsHitsBy("great-arrow")), talentAdds(pacesInCrowd, countsHitsBy("great-arrow"))},
	"frozen-font": {talentAdds(standsInCrowd, countsOwnHitsWith(data.Frost), countsEnemiesWith("slowed"), countsEnemiesWith("frozen"))},
	"pilgrims-path": {
		talentAdds(dashesInCrowd, countsHitsBy("holy-spill"), countsSpillsDuringDash),
		talentLacks(pacesInCrowd, countsHitsBy("holy-spill")),
	},
	"static-halo": {talentAdds(standsInCrowd, countsHitsBy("halo-sparks"))},
	"lightning-rod": {
		talentAdds(standsInCrowd, countsOwnCrits, countsHitsBy("rod-bolt")),
		talentAdds(holdsAlso("broad-sword", standsInCrowd), countsHitsBy("rod-bolt")),
	},
	"warding-runes":   {talentAdds(standsAmongMissiles, countsEventKind(world.MissileParried), countsAllOwnShots)},
	"comet-runes":     {talentAdds(standsInCrowd, countsHitsBy("comet-tail"), countsOwnHitsWith(data.Fire), sumsOrbitReach)},
	"clinging-tar":    {talentAdds(standsInCrowd, countsPursuingShots, countsEnemiesWith("slowed"))},
	"oil-slick":       {talentAdds(standsInCrowd, countsHitsBy("slick-fire"), countsHitsBy("venom-blast"), countsShortLivedShots)},
	"hurled-axe":      {talentAdds(standsInCrowd, countsHitsBy("flying-axe")), talentAdds(standsJustOutOfRange, countsHitsBy("flying-axe"), countsEventKind(world.AutoWeaponFired))},
	"cyclone":         {talentAdds(standsInCrowd, countsHitsBy("axe-cyclone"), countsOwnHitsWith(data.Storm))},
	"withering-touch": {talentAdds(standsInCrowd, countsDamageTicksOf("rotting"), countsOwnHitsWith(data.Venom))},
	"restless-souls": {
		talentAdds(standsInCrowdWithHP(0), countsHitsBy("restless-soul")),
		talentLacks(standsInCrowd, countsHitsBy("restless-soul")),
	},
	"time-echo":      {talentAdds(standsInCrowd, countsHitsBy("echo-strike"))},
	"stolen-seconds": {talentAdds(dashesInCrowd, countsHitsBy("scattered-seconds"), countsEventKind(world.HeroDashed))},
	"burning-tip": {
		talentAdds(standsInCrowd, countsHitsBy("tip-burst"), countsOwnHitsWith(data.Fire)),
		talentLacks(standsBy(40), countsHitsBy("tip-burst")),
	},
	"flay": {
		talentAdds(standsInCrowd, countsDamageTicksOf("bleeding")),
		talentAdds(standsInCrowdWithHP(100), countsEventKind(world.EnemyKilled)),
		talentLacks(standsInCrowd, countsEventKind(world.EnemyKilled)),
	},
	"viper-fangs":    {talentAdds(standsInCrowd, countsPursuingShots, countsDamageTicksOf("poisoned"), countsOwnHitsWith(data.Venom))},
	"splinter-steel": {talentAdds(standsInCrowd, countsOwnCrits, countsHitsBy("steel-splinters"))},
	"lingering-reek": {talentAdds(pacesInCrowd, countsHitsBy("reek-cloud")), talentLacks(standsInCrowd, countsHitsBy("reek-cloud"))},
	"winter-garlic": {
		talentAdds(standsInCrowd, countsHitsBy("garlic-frost"), countsEnemiesWith("frozen"), countsOwnHitsWith(data.Frost)),
		talentLacks(standsBy(40), countsHitsBy("garlic-frost")),
	},
	"wildfire": {talentAdds(standsInCrowdWithHP(0), countsDamageTicksOf("burning"), countsHitsBy("wildfire-flare"))},
	"meteor":   {talentAdds(standsInCrowd, countsHitsBy("meteor-impact"))},
	"night-watch": {
		talentAdds(standsAmongMissiles, countsEventKind(world.MissileParried), countsAllOwnShots),
		talentLacks(pacesInCrowd, countsHeroStatuses),
	},
	"marsh-light": {talentAdds(standsInCrowd, countsVulnerableEnemies, countsOwnHitsWith(data.Venom))},
	"arc-coils":   {talentAdds(standsInCrowd, countsEventKind(world.AutoWeaponLanded))},
	"overcharge":  {talentAdds(standsInCrowd, countsHitsBy("turret-pulse"))},
	"lightning-lunge": {
		talentAdds(dashesInCrowd, countsHitsBy("lunge-bolts"), countsOwnHitsWith(data.Storm)),
		talentLacks(pacesInCrowd, countsHitsBy("lunge-bolts")),
	},
	"run-through":    {talentAdds(standsInCrowd, countsOwnCrits, countsHitsBy("piercing-thrust"))},
	"stalking-spark": {talentAdds(standsInCrowd, countsPursuingShots, countsAllOwnShots)},
	"hailstorm":      {talentAdds(standsInCrowd, countsHitsBy("hailstones"), countsEnemiesWith("slowed"), countsOwnHitsWith(data.Frost))},
	"hunting-ice":    {talentAdds(standsInCrowd, countsPursuingShots, countsHitsBy("ice-crown"))},
	"black-ice":      {talentAdds(standsInCrowd, countsHitsBy("ice-sheet"), countsEnemiesWith("slowed"))},
	"mycelium":       {talentAdds(standsInCrowd, countsHitsBy("sprouted-cap"))},
	"dream-caps":     {talentAdds(standsInCrowd, countsEnemiesWith("asleep"), countsVulnerableEnemies, sumsFirstShotsTargets)},
}

// countsSpillsDuringDash leaves out the pool at the dash's start.
var countsSpillsDuringDash = countsEvents(func(g *fixture, e *world.Event) bool {
	return e.Kind == world.AutoWeaponFired && g.Rules.AutoWeapons[e.AutoWeapon].Key == "holy-spill" &&
		countsEventKind(world.HeroDashed)(g) == 0
})

var countsShortLivedShots = countsOwnShots(func(g *fixture, s *world.Shot) bool {
	row, level := &g.Rules.AutoWeapons[s.Weapon], g.Heroes[0].AutoWeapons[0].Level
	return s.TotalLife < row.ParamsAtLevel(level, &g.Rules.Hero.Levels).Duration
})

// sumsFirstShotsTargets reads only the first tick, before any shot can have ended.
func sumsFirstShotsTargets(g *fixture) int32 {
	if g.Run.Clock > 1 {
		return 0
	}
	return g.Shots[0].Targets
}

func sumsOrbitReach(g *fixture) int32 { return distance(g.Shots[0].Pos, g.Heroes[0].Pos) }

func countsHeroStatuses(g *fixture) int32 { return int32(len(g.Heroes[0].Statuses().Active())) }

func TestEachTalentHasItsEffectOnItsWeaponAndOnTheEvolution(t *testing.T) {
	for talent := range talentCases {
		t.Run(talent, func(t *testing.T) { report(t, talentFailures(t, talent)) })
	}
}

// talentFailures stops at the first case that fails.
func talentFailures(t *testing.T, talent string, mutations ...mutation) []string {
	rules := data.BuiltIn()
	base := rules.Perks[must(rules.FindPerk(talent))].Weapon.ID
	evolution, _ := rules.EvolutionOf(base)
	for _, weapon := range []world.WeaponState{
		{ID: base, Level: rules.Hero.Levels.TalentLevel},
		{ID: evolution, Base: base, Evolved: true, Level: rules.Hero.Levels.WeaponMax},
	} {
		for number, c := range talentCases[talent] {
			with := newRun(t, 1).mutated(mutations).playTalentScene(weapon, talent, c.scene, c.probes)
			without := newRun(t, 1).playTalentScene(weapon, "", c.scene, c.probes)
			for i := range c.probes {
				if c.never && with[i] != 0 || !c.never && with[i] <= without[i] {
					return []string{fmt.Sprintf("%s, case %d, probe %d: %d with the talent, and %d without",
						rules.AutoWeapons[weapon.ID].Key, number+1, i+1, with[i], without[i])}
				}
			}
		}
	}
	return nil
}

func TestFullDrawLoosesMoreGreatArrowsForAHeroWhoStandsStill(t *testing.T) {
	greatArrows := func(scene talentScene) (great, all int32) {
		g := newRun(t, 1)
		g.playTalentScene(world.WeaponState{ID: must(g.Rules.FindAutoWeapon("iron-shortbow")), Level: 1}, "full-draw", scene, nil)
		return g.fireCount("great-arrow"), g.fireCount("iron-shortbow")
	}
	still, shots := greatArrows(standsInCrowd)
	moving, _ := greatArrows(pacesInCrowd)
	expect(t, "great arrows while still", still, shots)
	expectBetween(t, "great arrows while moving", moving, 1, shots/2)
}

func TestEveryWeaponHasTwoTestedTalents(t *testing.T) {
	rules := data.BuiltIn()
	talents := map[data.AutoWeaponID]int{}
	for _, perk := range rules.Perks {
		if perk.Kind != data.Talent {
			continue
		}
		if talents[perk.Weapon.ID]++; len(talentCases[perk.Key]) == 0 {
			t.Errorf("%s is not in talentCases", perk.Key)
		}
	}
	for id, row := range rules.AutoWeapons {
		if row.IsWeapon && !row.IsEvolution() {
			expect(t, "talents of "+row.Key, talents[data.AutoWeaponID(id)], 2)
		}
	}
}
