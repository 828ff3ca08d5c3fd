package game_test

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

var (
	editedSets = flag.Uint64("edited-sets", 8, "how many sets of randomly edited rules to play")
	editedFrom = flag.Uint64("edited-from", 0, "the seed of the first set")
)

func TestNoRulesThatPassTheCheckBreakARun(t *testing.T) {
	var edits int
	var seen wildSightings
	for seed := *editedFrom; seed < *editedFrom+*editedSets; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(seed, 0))
			rules, kept := editAtRandom(t, &editor{Rand: rng})
			edits += kept
			for _, clock := range []fixed.Ticks{0, fixed.Ticks(1+rng.IntN(4)) * 5 * minute, fixed.Ticks(rng.IntN(20)) * minute} {
				m := newRandomSimulation(t, rules, 0, clock, rng)
				giveRandomBuilds(m.World, rng)
				playCheckingOverflow(t, m, 8*second, seen.note)
			}
			for mode := 1; mode < len(rules.Modes); mode++ {
				playCheckingOverflow(t, newRandomSimulation(t, rules, data.ModeID(mode), 0, rng), 8*second)
			}
		})
	}
	t.Logf("%d sets with %d edits in all: %+v", *editedSets, edits, seen)
	expect(t, "random triggers, changes and statuses were all in play", min(seen.triggerRuns, seen.changeTicks, seen.statusTicks) > 0, true)
}

// editAtRandom edits some of the files, and takes lines out until the check passes.
func editAtRandom(t *testing.T, e *editor) (rules *data.Rules, kept int) {
	lines, records, odds := map[string][]string{}, recordsByFile(), 1+e.IntN(5)
	for _, file := range data.BuiltIn().Files() {
		if strings.HasPrefix(file.Name, "modes/") {
			records[file.Name] = records["modes/survival.toml"]
		}
		if name, isStageFile := strings.CutPrefix(file.Name, "stages/"); isStageFile {
			_, part, _ := strings.Cut(name, ".")
			records[file.Name] = records[part] // such as enemies.toml
			if part == "toml" {
				records[file.Name] = records["maps.toml"]
			}
		}
		if !records[file.Name].IsValid() {
			t.Fatalf("recordsByFile lacks %s", file.Name)
		}
		if e.IntN(odds) == 0 {
			lines[file.Name] = e.editFile(file, records[file.Name])
		}
	}
	e.addWildRows(lines)
	for {
		var files []data.File
		kept = 0
		for _, name := range slices.Sorted(maps.Keys(lines)) {
			files, kept = append(files, edit(name, strings.Join(lines[name], "\n"))), kept+len(lines[name])
		}
		rules, err := data.Load(files)
		faults, refused := errors.AsType[data.Faults](err)
		if !refused {
			return rules, kept
		}
		withdrawn := false
		for _, fault := range faults {
			withdrawn = removeFaultyEdit(lines, fault) || withdrawn
		}
		if !withdrawn {
			removeStructuralEdits(t, lines, faults)
		}
	}
}

// removeFaultyEdit takes out the edit of a fault's key, or else those of its row.
func removeFaultyEdit(lines map[string][]string, fault data.Fault) bool {
	key, _, _ := strings.Cut(fault.Key, "[")
	row, _, _ := strings.Cut(key, ".")
	return removeEditsContaining(lines, fault.File, "^"+key+" =") || key == fault.Key && removeEditsContaining(lines, fault.File, "^"+row+".")
}

// removeStructuralEdits is for edits that break another row. It removes all edits of the first kind that is left.
func removeStructuralEdits(t *testing.T, lines map[string][]string, faults data.Faults) {
	if strings.HasPrefix(faults[0].File, "modes/") && removeEditsContaining(lines, faults[0].File, "=") ||
		strings.Contains(faults[0].Cause.Error(), "no ammo") && removeEditsContaining(lines, "arms.toml", ".ammo") {
		return
	}
	if strings.HasPrefix(faults[0].Cause.Error(), "casts") && removeTrails(lines) {
		return
	}
	for _, part := range []string{".elements", ".evolves", ".role", ".wards", ".phases", ".grid", ".outside", `"`} {
		withdrawn := false
		for file := range lines {
			withdrawn = removeEditsContaining(lines, file, part) || withdrawn
		}
		if withdrawn {
			return
		}
	}
	t.Fatalf("no edit is to blame for %v", faults)
}

func removeTrails(lines map[string][]string) (found bool) {
	for file := range lines {
		found = removeEditsContaining(lines, file, ".trail =") || found
	}
	return found
}

func removeEditsContaining(lines map[string][]string, file, part string) (found bool) {
	kept := slices.DeleteFunc(lines[file], func(line string) bool { return strings.Contains("^"+line, part) })
	if found = len(kept) < len(lines[file]); found {
		lines[file] = kept
	}
	return found
}

func newRandomSimulation(t *testing.T, rules *data.Rules, mode data.ModeID, clock fixed.Ticks, rng *rand.Rand) *bot.Simulation {
	settings := world.DefaultSettings(rules, mode)
	settings.WarmUp = min(settings.WarmUp, second)
	settings.Seed, settings.Tier = rng.Uint64(), data.TierID(rng.IntN(len(rules.Tiers)))
	if stages := rules.Stages(); rules.Maps[settings.Map].IsStage() {
		settings.Map = stages[rng.IntN(len(stages))]
	}
	settings.StartAt = min(clock, settings.TimeLimit-1)
	settings.DoubleTime, settings.Invulnerable, settings.BossRevives = rng.IntN(4) == 0, rng.IntN(2) == 0, rng.IntN(2) == 0
	party := make([]bot.Player, min(1+rng.IntN(data.MaxSeats), int(settings.MaxPlayers)))
	for seat := range party {
		party[seat].Class = data.ClassID(rng.IntN(len(rules.Classes)))
		for i := range rules.Upgrades {
			party[seat].Upgrades[i] = uint8(rng.IntN(len(rules.Upgrades[i].Costs) + 1))
		}
	}
	m, err := bot.NewSimulation(rules, settings, party...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// playCheckingOverflow plays for a time, or for as much work as a few of the worst ticks. It returns the work
// of the busiest tick.
func playCheckingOverflow(t *testing.T, m *bot.Simulation, ticks fixed.Ticks, watchers ...func(*world.World)) (busiest int) {
	t.Helper()
	w := m.World
	for work := 0; ticks > 0 && w.InRun() && work < 4*world.MaxWorkPerTick; ticks-- {
		m.Step()
		for _, watch := range watchers {
			watch(w)
		}
		work, busiest = work+w.WorkSpent()+20*(len(w.Enemies)+len(w.Shots)), max(busiest, w.WorkSpent())
		if fault := findOverflow(w, ticks%30 == 1); fault != "" {
			t.Fatalf("at tick %d of a run from %v: %s", w.Tick, w.Run.StartAt, fault)
		}
	}
	if _, err := world.Restore(w.Rules, w.Snapshot()); err != nil {
		t.Fatalf("a guest would refuse the world: %v", err)
	}
	return busiest
}

// findOverflow looks for values that only an overflow would produce.
func findOverflow(w *world.World, closely bool) string {
	const lastPiece = 256 * world.MaxEnemies // work that may start just before the budget runs out
	if w.WorkSpent() > world.MaxWorkPerTick+lastPiece {
		return fmt.Sprint("the work of a tick is ", w.WorkSpent())
	}
	offMap := func(pos fixed.Vec) bool { return w.MoveBody(pos, fixed.Vec{}) != pos }
	for id := range w.PlayingSeats().All() {
		if h := &w.Heroes[id]; h.HP < 0 || h.HP > h.Stats.MaxHP || offMap(h.Pos) {
			return fmt.Sprintf("a hero has %v of %v HP at %v", h.HP, h.Stats.MaxHP, h.Pos)
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.HP < 0 || e.HP > e.MaxHP || w.MoveEnemy(e, fixed.Vec{}) != e.Pos {
			return fmt.Sprintf("a %s has %v of %v HP at %v", w.KindOf(e).Key, e.HP, e.MaxHP, e.Pos)
		}
	}
	if closely {
		return findNegativeField(reflect.ValueOf(&w.State).Elem())
	}
	return ""
}

// signedFields are the fields that may be under 0 by design. No other number in the state may be.
var signedFields = []string{"X", "Y", "Regen", "Armor", "Strength", "Vulnerability", "Score", "Scores"}

func findNegativeField(value reflect.Value) (path string) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			if path := findNegativeField(value.Field(i)); path != "" && !slices.Contains(signedFields, value.Type().Field(i).Name) {
				return "." + value.Type().Field(i).Name + path
			}
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < value.Len() && path == ""; i++ {
			path = findNegativeField(value.Index(i))
		}
	case reflect.Int32, reflect.Int64:
		if value.Int() < -1 { // a timer may pass 0 in the tick that ends it
			return " is negative"
		}
	}
	return path
}
