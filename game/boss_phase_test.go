package game_test

import (
	"altair/data"
	"altair/game/world"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEachPhaseOfEachBossHasItsOwnAttacks(t *testing.T) {
	const malachar = "gravity-well mass-resurrection soul-barrage soul-beam soul-ring teleport"
	for key, phases := range map[string][]string{
		"hollow-king":      {"bone-spikes cleave shambler-guard", "bone-spikes death-march great-cleave"},
		"crimson-countess": {"bat-cloud blood-lance", "bat-cloud blood-lances blood-rain", "blood-drizzle blood-lances crimson-fury"},
		"malachar": {
			malachar, "gravity-well mass-resurrection soul-barrage soul-beam soul-nova soul-ring soul-wheel teleport",
			"gravity-well mass-resurrection soul-barrage soul-beam soul-nova soul-ring teleport",
		},
		"terminus": {"amalgamation consume", "amalgamation consume tendril-sweep void-zones", "death-halo", "death-halo final-consume"},

		"grandmother-gullet": {"gullet-brood gullet-gulp gullet-tongue", "belly-flop frogspawn gullet-hop"},
		"lantern-below": {
			"false-lights lantern-bite tidal-wave", "geysers lantern-breach", "lantern-beams lantern-bite lantern-lines spring-tide",
		},
		"cardinal-cinder": {"call-friars censer-coals heretics-brand", "call-nuns fire-sermon heretics-brand", "pyre-trail turning-brand"},
		"glass-seraph": {
			"glass-volley triple-chime", "glass-volley wake-statues window-light", "death-knell seraph-dive", "closing-halo falling-glass",
		},
		"hrimgar": {"jarl-axe jarl-chop", "call-the-pack ice-prison jarl-axes jarl-chop", "glacier-split shard-spray"},
		"frostfang": {
			"frost-breath icicle-rain", "avalanche icicle-rain wyrm-dive", "frost-breath icicle-rain whiteout wyrm-dive",
		},
	} {
		for phase, want := range phases {
			g, _ := newFight(t, key, 1)
			g.Run.Invulnerable = true
			for skipped := range phase {
				g.enemyRow(key).Phases[skipped].Opening = data.Ref[data.AttackID]{}
			}
			g.damageToPhase(uint8(phase))
			expect(t, "changes of phase", g.eventCount(world.BossPhaseChanged), phase)
			g.wait(30 * second)
			var used []string
			for _, event := range g.events {
				if event.Kind == world.EnemyAttacked && !g.Rules.Enemies[event.Enemy].IsHorde() {
					used = append(used, g.Rules.Attacks[event.Attack].Key)
				}
			}
			slices.Sort(used)
			expect(t, fmt.Sprint(key, " in phase ", phase+1), strings.Join(slices.Compact(used), " "), want)
		}
	}
}

func TestSomePhasesOpenWithAnAttackAtOnce(t *testing.T) {
	for _, c := range []struct {
		boss    string
		phase   uint8
		opening string
	}{
		{"malachar", 1, "soul-nova"}, {"terminus", 3, "final-consume"}, {"cardinal-cinder", 1, "call-nuns"}, {"glass-seraph", 1, "wake-statues"},
		{"hrimgar", 1, "ice-prison"}, {"frostfang", 1, "avalanche"}, {"frostfang", 2, "whiteout"},
	} {
		g, e := newStillFight(t, c.boss, 1)
		for skipped := range c.phase {
			g.KindOf(e).Phases[skipped].Opening = data.Ref[data.AttackID]{}
		}
		g.damageToPhase(c.phase)
		expect(t, c.boss+" winds up "+c.opening, e.Action == world.WindingUp && g.Rules.Attacks[e.Attack].Key == c.opening, true)
	}
}

func TestLatePhasesStopTheSpawnsAndSomeDarkenTheMap(t *testing.T) {
	const never = 9
	for key, from := range map[string]struct{ noSpawns, dark uint8 }{
		"malachar": {1, never}, "terminus": {2, 2}, "lantern-below": {2, 2}, "glass-seraph": {2, 3}, "frostfang": {1, never},
	} {
		for phase := range uint8(len(data.BuiltIn().Enemies[must(data.BuiltIn().FindEnemy(key))].Phases)) {
			g := newSpawner(t, 1, "shambler")
			g.disableAttacks(key)
			g.summonBoss(key)
			g.damageToPhase(phase)
			before, what := g.HordeCount(), fmt.Sprint(key, " in phase ", phase+1)
			g.wait(10)
			expect(t, what+" stops the spawns", g.HordeCount() == before, phase >= from.noSpawns)
			expect(t, what+" is dark", g.AnyBossPhase(func(row *data.Phase) bool { return row.Dark }), phase >= from.dark)
		}
	}
}
