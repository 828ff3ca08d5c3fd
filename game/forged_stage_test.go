package game_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"altair/data"
	"altair/game"
	"altair/game/internal/elite"
	"altair/game/internal/enemy"
	"altair/game/internal/stageevent"
	"altair/game/world"
)

// newBusyStage has each of a stage's enemies and attacks in play, with an elite, a boss and four of the events.
func newBusyStage(t *testing.T, stage data.MapID) *fixture {
	t.Helper()
	g := newHorde(t, 2, 3*minute)
	g.Run.Map, g.Run.Invulnerable = stage, false
	g.summonBoss(g.Stage().LastBoss.Key)
	for id := range g.Rules.Enemies {
		kind := &g.Rules.Enemies[id]
		if !g.Stage().HasInRoster(kind) || kind.Role != data.Horde {
			continue
		}
		if e := enemy.Spawn(g.World, data.EnemyID(id), at(60, 0), 0); kind.IsBoss() {
			for _, phase := range kind.Phases {
				for _, attack := range phase.Attacks {
					e.Action = world.Walking
					enemy.BeginAttack(g.World, e, attack.ID)
				}
			}
		}
	}
	elite.Spawn(g.World, g.CurrentWave().Kinds()[0].ID, at(100, 100), 0)
	for i := range world.MaxActiveStageEvents {
		stageevent.Start(g.World, data.StageEventID((int(stage)+2*i)%len(g.Rules.StageEvents)), g.NearestFreePos(at(30, 30)))
	}
	g.Run.Invulnerable = true
	g.wait(5 * second / 4)
	g.Run.Invulnerable = false
	expect(t, "it has hazards, an elite and events", len(g.Hazards) > 0 && g.LivingEliteCount() > 0 && g.Run.StageEvents.Count > 0, true)
	return g
}

// forgeableFields groups the numbers and flags beneath a value by their path, without indexes. It leaves out IDs of entities, which
// must stay in order, and the enums and indexes that Restore checks.
func forgeableFields(value reflect.Value, path string, found map[string][]reflect.Value) {
	switch kind, name := value.Kind(), value.Type().Name(); {
	case name == "Entity":
		forgeableFields(value.FieldByName("Pos"), path+".Pos", found)
	case kind == reflect.Struct:
		for field, inner := range value.Fields() {
			forgeableFields(inner, path+"."+field.Name, found)
		}
	case kind == reflect.Array || kind == reflect.Slice:
		for i := range value.Len() {
			forgeableFields(value.Index(i), path, found)
		}
	case kind == reflect.Int32, kind == reflect.Uint32, kind == reflect.Bool, name == "uint8", name == "uint16", name == "SeatSet":
		found[path] = append(found[path], value)
	}
}

func forge(fields []reflect.Value, extreme int64) {
	for _, field := range fields {
		switch {
		case field.CanInt():
			field.SetInt(extreme)
		case field.CanUint():
			field.SetUint(uint64(extreme))
		default:
			field.SetBool(extreme > 0)
		}
	}
}

func TestNoForgedValueOfAStageCanCrashOrHangAStep(t *testing.T) {
	forEachStage(t, func(t *testing.T, stage data.MapID) {
		t.Parallel()
		g := newBusyStage(t, stage)
		w, fields := g.Clone(), map[string][]reflect.Value{}
		for name, part := range map[string]any{
			"enemies": &w.Enemies, "hazards": &w.Hazards, "elites": &w.Run.Elites, "blizzard": &w.Run.Blizzard, "fence": &w.Run.Fence,
			"dawn": &w.Run.Dawn, "traps": &w.Run.Traps, "events": &w.Run.StageEvents, "shrine": &w.Heroes[0].Shrine,
			"weak point": &w.Run.BossFights[0].WeakPoint,
		} {
			forgeableFields(reflect.ValueOf(part).Elem(), name, fields)
		}
		for path, values := range fields {
			for _, extreme := range []int64{math.MinInt32, math.MaxInt32, -1} {
				w.CopyFrom(g.World)
				if strings.HasPrefix(path, "dawn") {
					w.Run.Dawn.Outcome = world.Victory
				}
				if strings.HasPrefix(path, "fence") || extreme == -1 {
					w.Run.Fence.Boss = w.Run.BossFights[0].Boss
				}
				forge(values, extreme)
				expect(t, fmt.Sprint(path, " = ", extreme, " uses up a tick's work"), busiestOfThreeTicks(w) > world.MaxWorkPerTick, false)
			}
		}
	})
}

func busiestOfThreeTicks(w *world.World) (work int) {
	for range 3 {
		game.Step(w, &world.Frame{})
		work = max(work, w.WorkSpent())
	}
	return work
}
