package savedrun

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

const session = 0xabc

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newRun starts bots at a time. The time is also the seed, and picks their classes.
func newRun(t testing.TB, mode, stage string, at fixed.Ticks, players int) *bot.Simulation {
	t.Helper()
	rules := data.BuiltIn()
	settings := world.DefaultSettings(rules, must(rules.FindMode(mode)))
	if settings.StartAt, settings.Seed = at, uint64(at); stage != "" {
		settings.Map = must(rules.FindMap(stage))
	}
	party := make([]bot.Player, players)
	for i := range party {
		party[i].Class, party[i].Upgrades[0] = data.ClassID((int(at/fixed.Second)+3*i+len(stage))%len(rules.Classes)), 1
	}
	return must(bot.NewSimulation(rules, settings, party...))
}

func play(s *bot.Simulation, ticks fixed.Ticks) {
	for ; ticks > 0 && s.World.InRun(); ticks-- {
		s.Step()
	}
}

// rejoin seats everyone in a restored run. It then skips the gathering, and so the countdown, to stay in step with the original.
func rejoin(w *world.World) *world.World {
	var frame world.Frame
	for id := range w.AbsentSeats().All() {
		frame.Commands = append(frame.Commands, world.Command{Kind: world.Join, Player: w.Seats[id].Player, Machine: w.Seats[id].Machine})
	}
	game.Step(w, &frame)
	w.Run.IsGathering = false
	return w
}

func expectSameRows(t *testing.T, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("got  %s\nwant %s", got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("got %d rows, want %d", len(got), len(want))
	}
}

// fightRows leaves out what joining changes.
func fightRows(w *world.World) []string {
	return slices.DeleteFunc(Describe(session, w).State, func(row string) bool {
		return strings.HasPrefix(row, "session ") || strings.HasPrefix(row, "seat.")
	})
}

func expectToPlayOnAlike(t *testing.T, s *bot.Simulation) {
	t.Helper()
	saved := Describe(session, s.World)
	if err := saved.Check(); err != nil {
		t.Fatal(err)
	}
	restored := must(saved.Restore(s.World.Rules))
	expectSameRows(t, Describe(session, restored).State, saved.State)
	rejoin(restored)
	for range fixed.Second {
		frame := s.NextFrame()
		game.Step(s.World, frame)
		game.Step(restored, frame)
	}
	expectSameRows(t, fightRows(restored), fightRows(s.World))
}

func TestARestoredRunPlaysOnExactlyAsTheOriginal(t *testing.T) {
	rules, seen := data.BuiltIn(), map[string]bool{}
	check := func(t *testing.T, s *bot.Simulation) {
		for range 2 {
			if play(s, 4*fixed.Second+7); !s.World.InRun() {
				return
			}
			w := s.World
			for what, isThere := range map[string]bool{
				"a boss": w.IsBossFightOn(), "the fence": w.Run.Fence.IsUp(), "an elite": w.LivingEliteCount() > 0, "a hazard": len(w.Hazards) > 0,
				"an event": w.Run.StageEvents.Active[0].IsOpen(),
			} {
				seen[what] = seen[what] || isThere
			}
			expectToPlayOnAlike(t, s)
		}
	}
	for _, id := range rules.Stages() {
		stage := &rules.Maps[id]
		for i, boss := range stage.BossSchedule() {
			t.Run(fmt.Sprint(stage.Key, boss.At), func(t *testing.T) { check(t, newRun(t, "survival", stage.Key, boss.At, 1+i%3)) })
		}
		t.Run(stage.Key, func(t *testing.T) {
			s := newRun(t, "survival", stage.Key, 7*fixed.Minute, 2)
			s.Step()
			s.World.Run.StageEvents.NextAt, s.World.Run.Elites.IsDue = s.World.Run.Clock+1, true
			check(t, s)
		})
	}
	for _, mode := range []string{"horde", "arena", "crystal", "slayer"} {
		t.Run(mode, func(t *testing.T) { check(t, newRun(t, mode, "", 0, 3)) })
	}
	t.Run("a projectile", func(t *testing.T) {
		s := newRun(t, "arena", "", 0, 2)
		for len(s.World.Projectiles) == 0 && s.World.InRun() {
			s.Step()
		}
		expectToPlayOnAlike(t, s)
	})
	t.Run("open cards", func(t *testing.T) {
		s := newRun(t, "survival", "moor", fixed.Minute, 2)
		s.World.Heroes[0].Offer.Pending = 2
		if s.Step(); !s.World.Heroes[0].Offer.IsOpen() {
			t.Fatal("no cards are open")
		}
		expectToPlayOnAlike(t, s)
	})
	for what, wasSeen := range seen {
		if !wasSeen {
			t.Errorf("no run was saved with %s", what)
		}
	}
}

func TestContinuingGivesNoHealShieldOrTime(t *testing.T) {
	s := newRun(t, "survival", "moor", 3*fixed.Minute, 2)
	play(s, 6*fixed.Second)
	s.World.Heroes[0].HP, s.World.Heroes[0].ImmuneTimer, s.World.Heroes[1].HP = 5*fixed.One, 0, 0
	s.Step()
	w, want := s.World, fightRows(s.World)
	if !w.Heroes[1].Downed() {
		t.Fatal("the second hero is not down")
	}
	for range 3 {
		saved := Describe(session, w)
		w = must(saved.Restore(w.Rules))
		for _, command := range []world.Command{
			{Kind: world.Join, Player: w.Seats[1].Player, Machine: w.Seats[1].Machine},
			{Kind: world.GoOn, Seat: 1}, // refused, since only the absent player's hero stands
			{Kind: world.Join, Player: w.Seats[0].Player, Machine: w.Seats[0].Machine},
			{Kind: world.TakeOver, Machine: w.Seats[0].Machine, Value: 1},
			{Kind: world.GoOn, Seat: 1}, // refused, since they no longer lead
			{Kind: world.Leave},
			{Kind: world.Join, Player: w.Seats[0].Player, Machine: w.Seats[0].Machine},
		} {
			game.Step(w, &world.Frame{Commands: []world.Command{command}})
		}
		expectSameRows(t, fightRows(w), want)
	}
}

func TestTheHeroOfAPlayerWhoIsNotBackWaitsOffTheMap(t *testing.T) {
	s := newRun(t, "survival", "moor", 3*fixed.Minute, 2)
	saved := Describe(session, s.World)
	w := must(saved.Restore(s.World.Rules))
	join := func(id world.SeatID) world.Command {
		return world.Command{Kind: world.Join, Player: w.Seats[id].Player, Machine: w.Seats[id].Machine}
	}
	w.Run.DropIn = world.DropInNever
	game.Step(w, &world.Frame{Commands: []world.Command{join(1), {Kind: world.GoOn, Seat: 1}}})
	if w.Run.IsGathering || w.LivingSeats() != 0b10 {
		t.Fatalf("gathering %v, with heroes %b", w.Run.IsGathering, w.LivingSeats())
	}
	game.Step(w, &world.Frame{Commands: []world.Command{join(0)}})
	if h := &w.Heroes[0]; !h.Alive() || h.Passives != s.World.Heroes[0].Passives {
		t.Errorf("the late player has %+v", h.Passives)
	}
}

func TestAPlayerWhoSawTheRunEndOnlyWatches(t *testing.T) {
	s := newRun(t, "survival", "moor", 0, 2)
	saved := Describe(session, s.World)
	w := must(saved.Restore(s.World.Rules))
	w.Seats[1].EndedRun = w.Run.Stamp
	if rejoin(w); w.SeatsWithHero() != 0b01 || w.OccupiedSeats() != 0b11 || !w.HasSeenRunEnd(1) {
		t.Errorf("heroes %b in seats %b", w.SeatsWithHero(), w.OccupiedSeats())
	}
}

func TestAPublicLobbyIsNotListedAgainAndKeepsItsBansAndLock(t *testing.T) {
	w := newRun(t, "survival", "moor", 0, 1).World
	w.Settings.Visibility, w.Admission.Locked = world.Public, true
	w.Admission.MarkPublic()
	w.Admission.Ban(world.Key{9})
	w.Admission.Kick(world.Key{8})
	saved := Describe(session, w)
	if got := must(saved.Restore(w.Rules)); got.Settings.Visibility != world.FriendsOnly || got.Admission != w.Admission {
		t.Errorf("visibility %d, admission %+v", got.Settings.Visibility, got.Admission)
	}
}

func TestARunPaysAfterAContinueExactlyIfItDidBefore(t *testing.T) {
	edited := must(data.Load([]data.File{{Name: "modes/survival.toml", Text: "time_limit = \"19:00\"\n"}}))
	laterRelease := edited.Clone()
	laterRelease.Edits = nil

	w := newRun(t, "survival", "moor", 0, 1).World
	if saved := Describe(session, w); !must(saved.Restore(laterRelease)).PaysCoins() {
		t.Error("a paid run stops paying when its game type's time limit changes")
	}
	w.Run.MatchRules = edited.Modes[w.Run.Mode].MatchRules
	if saved := Describe(session, w); must(saved.Restore(laterRelease)).PaysCoins() {
		t.Error("a run with changed match rules pays once they have become the usual ones")
	}
	w.Rules, w.RulesEdited = edited, true
	saved := Describe(session, w)
	if rules := must(saved.Rules()); rules.Modes[w.Run.Mode].TimeLimit != 19*fixed.Minute || must(saved.Restore(rules)).PaysCoins() {
		t.Error("a run on edited rules loses them, or pays")
	}
}

func TestARunSurvivesTheLossOfAnyContentButItsGameTypeMapAndTier(t *testing.T) {
	s := newRun(t, "survival", "cathedral", 15*fixed.Minute, 3)
	play(s, 10*fixed.Second)
	saved, keys := Describe(session, s.World), newKeyTables(s.World.Rules)
	text := strings.Join(saved.State, " \n") + " "
	without := func(key string) Description {
		changed := saved
		changed.State = strings.Split(strings.ReplaceAll(text, "="+key+" ", "=removed "), "\n")
		return changed
	}
	tables := slices.Concat(keys.classes, keys.autoWeapons, keys.passives, keys.perks, keys.statuses, keys.enemies, keys.attacks, keys.affixes)
	for _, key := range slices.DeleteFunc(tables, func(key string) bool { return !strings.Contains(text, "="+key+" ") }) {
		changed := without(key)
		w, err := changed.Restore(s.World.Rules)
		if err != nil {
			t.Fatalf("without %s: %v", key, err)
		}
		if game.Step(rejoin(w), &world.Frame{}); w.Check() != nil || w.LivingSeats() != s.World.LivingSeats() {
			t.Errorf("without %s: heroes %b, %v", key, w.LivingSeats(), w.Check())
		}
	}
	for _, key := range []string{saved.Mode, saved.Map, saved.Tier} {
		changed := without(key)
		if _, err := changed.Restore(s.World.Rules); err == nil {
			t.Errorf("a run is restored without %s", key)
		}
	}
}

func TestARunFitsItselfToChangedTablesAndLimits(t *testing.T) {
	s := newRun(t, "survival", "moor", 15*fixed.Minute, 1)
	play(s, 5*fixed.Second)
	before := &s.World.Heroes[0]
	before.HP = before.Stats.MaxHP / 2
	saved, rules := Describe(session, s.World), s.World.Rules.Clone()
	slices.Reverse(rules.Passives)
	for i := range rules.Passives {
		rules.Passives[i].Levels = rules.Passives[i].Levels[:1]
	}
	rules.Hero.Levels.Max, rules.Hero.Levels.WeaponMax, rules.Hero.BaseStats.MaxHP = 10, 3, 3*rules.Hero.BaseStats.MaxHP

	h := &must(saved.Restore(rules)).Heroes[0]
	if h.Level != 10 || h.AutoWeapons[0].Level != 3 || h.Passives[0].Level != 1 {
		t.Errorf("level %d, with %+v and %+v", h.Level, h.AutoWeapons[0], h.Passives[0])
	}
	if got, want := rules.Passives[h.Passives[0].ID].Key, s.World.Rules.Passives[before.Passives[0].ID].Key; got != want {
		t.Errorf("the passive %s has become %s", want, got)
	}
	if h.Stats.MaxHP <= before.Stats.MaxHP || (h.HP-h.Stats.MaxHP/2).Abs() > fixed.One {
		t.Errorf("half of %v HP has become %v of %v", before.Stats.MaxHP, h.HP, h.Stats.MaxHP)
	}
}

func TestAForgedDescriptionIsRefusedOrPlaysSafely(t *testing.T) {
	s := newRun(t, "survival", "pass", 10*fixed.Minute, 2)
	play(s, 7*fixed.Second)
	saved, rng := Describe(session, s.World), rand.New(rand.NewPCG(1, 2))
	values := []string{"-1", "0", "7", "8", "255", "65535", "2147483647", "-2147483648", "99999999999", "x", "", "1,2,3,4,5,6,7,8,9"}
	fixedRows := slices.IndexFunc(saved.State, func(row string) bool { return strings.HasPrefix(row, "enemy.3 ") })
	refused := 0
	for range 80 {
		forged, i := saved, rng.IntN(fixedRows)
		forged.State = slices.Clone(saved.State)
		fields := strings.Fields(forged.State[i])
		field := &fields[rng.IntN(len(fields))]
		name, _, _ := strings.Cut(*field, "=")
		*field = name + "=" + values[rng.IntN(len(values))]
		if forged.State[i] = strings.Join(fields, " "); forged.State[i] != saved.State[i] && forged.Check() == nil {
			t.Fatal("the checksum misses a change to", forged.State[i])
		}
		w, err := forged.Restore(s.World.Rules)
		if err != nil {
			refused++
			continue
		}
		rejoin(w)
		for range 3 {
			game.Step(w, &world.Frame{})
		}
	}
	if refused == 0 {
		t.Error("nothing was refused")
	}
}

func TestAMatchIsSavedOnlyIfAllItsPeopleAreAtOneMachine(t *testing.T) {
	w := newRun(t, "slayer", "", 0, 3).World
	w.Seats[0].Bot, w.Seats[1].Bot = false, false
	if CanBeSaved(w) {
		t.Error("a match between two machines is saved")
	}
	if w.Seats[1].Machine = w.Seats[0].Machine; !CanBeSaved(w) {
		t.Error("a match on one couch is not saved")
	}
}

func TestARunIsOnlyAbandonedIfItsLastHeroLeavesDuringTheCountdown(t *testing.T) {
	s := newRun(t, "survival", "moor", 0, 2)
	s.World.Heroes[0].State, s.World.Heroes[0].HP = world.Dead, 0
	saved := Describe(session, s.World)
	w := rejoin(must(saved.Restore(s.World.Rules)))
	w.Run.IsGathering = true
	game.Step(w, &world.Frame{Commands: []world.Command{{Kind: world.GoOn}, {Kind: world.Leave, Seat: 1}}})
	for range w.Rules.Presence.ResumeCountdown + 1 {
		game.Step(w, &world.Frame{})
	}
	if len(w.Results) != 1 || !w.Results[0].IsAbandoned() {
		t.Errorf("the outcome is %d, and its cause %d", w.Run.Outcome, w.Run.EndCause)
	}
}
