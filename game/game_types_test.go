package game_test

import (
	"math"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"altair/data"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

// forEachMatchType gives a full party of bots, some seconds into play, for each built-in type but Survival.
func forEachMatchType(t *testing.T, test func(*testing.T, *bot.Simulation)) {
	t.Helper()
	rules := data.BuiltIn()
	for id := data.ModeID(1); int(id) < len(rules.Modes); id++ {
		t.Run(rules.Modes[id].Key, func(t *testing.T) {
			settings := world.DefaultSettings(rules, id)
			settings.WarmUp = 1
			m := must(bot.NewSimulation(rules, settings, make([]bot.Player, settings.MaxPlayers)...))
			for range 8 * second {
				m.Step()
			}
			test(t, m)
		})
	}
}

func TestEveryGameTypeIsTheSameAfterRollback(t *testing.T) {
	r := rollbackChecker{step: game.Step}
	forEachMatchType(t, func(t *testing.T, m *bot.Simulation) {
		t.Helper()
		var events int
		m.World.Heroes[1].HP = 0
		r.checkFrames(t, m, 4*second, func(*world.Event) { events++ })
		expect(t, "something happened", events > 0, true)
	})
}

func TestNoGameTypeAllocatesInATick(t *testing.T) {
	forEachMatchType(t, func(t *testing.T, m *bot.Simulation) {
		t.Helper()
		expect(t, "allocations", record(m, 10*second).allocations(), 0)
	})
}

// newBusyMatch returns a match with a wave, projectiles and a dash in progress.
func newBusyMatch(t *testing.T, mode string) *fixture {
	t.Helper()
	g := newMatch(t, mode, 3)
	g.giveAimedWeapon(1, "bomb")
	g.giveAimedWeapon(2, "cannon")
	g.wait(second)
	for id := range g.OccupiedSeats().All() {
		g.inputs[id] = world.Input{Buttons: dash | shoot | world.Aiming, Aim: world.DirectionOf(at(1, 1))}
	}
	g.send()
	return g
}

func TestAForgedMatchIsRefused(t *testing.T) {
	g := newBusyMatch(t, "patrols")
	for name, forge := range map[string]func(*world.World){
		"nothing":                 func(*world.World) {},
		"the lobby's match rules": func(w *world.World) { w.Settings.Modifiers.Speed = -1 },
		"the run's match rules":   func(w *world.World) { w.Run.Respawn.Delay = math.MaxInt32 },
		"the title":               func(w *world.World) { w.Run.Title = world.Name{'\n'} },
		"the map":                 func(w *world.World) { w.Run.Map = 0 },
		"the wave":                func(w *world.World) { w.Run.Wave.Number = 3 },
		"the clock":               func(w *world.World) { w.Run.Clock = math.MaxInt32 },
		"a team":                  func(w *world.World) { w.Seats[1].Team = data.MaxSeats },
		"a projectile's owner":    func(w *world.World) { w.Projectiles[0].Owner = data.MaxSeats },
		"a projectile's weapon":   func(w *world.World) { w.Projectiles[0].Weapon = 200 },
	} {
		w := g.Clone()
		forge(w)
		_, err := world.Restore(w.Rules, w.Snapshot())
		expect(t, "forging "+name+" is refused", err != nil, name != "nothing")
	}
}

func TestNoUncheckedValueCanCrashOrHangAMatch(t *testing.T) {
	for _, mode := range []string{"teams", "patrols", "siege"} {
		g := newBusyMatch(t, mode)
		var w world.World
		w.CopyFrom(g.World)
		parts := reflect.ValueOf([]any{&w.Run.Match, &w.Heroes[0], &w.Projectiles[0], &w.Projectiles[1]})
		for i := range parts.Len() {
			for _, number := range numericFields(parts.Index(i).Elem().Elem(), nil) {
				for _, extreme := range []int64{math.MinInt32, math.MaxInt32} {
					w.CopyFrom(g.World)
					number.SetInt(extreme)
					w.Run.Wave.Number, w.Heroes[0].Level = g.Run.Wave.Number, 1 // which Restore checks
					game.Step(&w, &world.Frame{Inputs: g.inputs})
					game.Step(&w, &world.Frame{Commands: []world.Command{leave(0)}})
					expect(t, "ticks played", w.Tick-g.Tick, 2)
				}
			}
		}
	}
}

func TestALeadersMatchRulesHaveTheSameLimitsAsAFiles(t *testing.T) {
	g := newMatchLobby(t, "teams", 2)
	sound := g.Settings
	for field := range numericFields(reflect.ValueOf(&sound.MatchRules).Elem(), nil) {
		for _, extreme := range []int64{-1, math.MaxInt32} {
			wild := sound
			numericFields(reflect.ValueOf(&wild.MatchRules).Elem(), nil)[field].SetInt(extreme)
			g.send(world.Command{Kind: world.Configure, Settings: wild})
			expect(t, "match rules", g.Settings.MatchRules, sound.MatchRules)
		}
	}
	sound.ScoreLimit, sound.Title = 7, must(world.NewName("Sevens"))
	g.send(world.Command{Kind: world.Configure, Settings: sound})
	expect(t, "valid match rules are accepted", g.Settings, sound)
}

func TestTheManualsAbilityMapAndGameTypeWorkInARun(t *testing.T) {
	page := strings.ReplaceAll(string(must(os.ReadFile("../docs/mod/game-types.md"))), "\r", "")
	var files []data.File
	for _, example := range regexp.MustCompile("(?s)`mine/([a-z/]+\\.toml)`[^`]*```toml\n(.*?)```").FindAllStringSubmatch(page, -1) {
		files = append(files, edit(example[1], example[2]))
	}
	expect(t, "examples", len(files), 3)
	g := newLobby(t, 2, files...)
	g.chooseGameType("fans")
	g.start()
	g.press(0, shoot, 0, 1)
	expect(t, "the map", g.Rules.Maps[g.Run.Map].Key, "pit")
	expect(t, "projectiles", len(g.Projectiles), 3)
}
