package game_test

import (
	"fmt"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

// newMatch has bots play the built-in rules from a moment on, each class in turn.
func newMatch(players int, from fixed.Ticks) *bot.Match {
	rules := data.BuiltIn()
	settings := world.DefaultSettings(rules, 0)
	settings.Seed, settings.StartAt = 1, from
	party := make([]bot.Entrant, players)
	for i := range party {
		party[i].Class = data.ClassID(i % len(rules.Classes))
	}
	return must(bot.NewMatch(rules, settings, party...))
}

// newSiege is four heroes that cannot fall, late in a run, with the full horde upon them.
func newSiege() *bot.Match {
	m := newMatch(4, 18*minute)
	m.World.Run.Invulnerable = true
	for range 8 * second {
		m.HoldHorde(550)
		m.Step()
	}
	m.HoldHorde(550)
	return m
}

// replayer steps each frame twice, as a guest that predicts does: on the real world, and on a
// second one that has just run a wrong guess and been rewound.
type replayer struct {
	step   func(*world.World, *world.Frame)
	second world.World
}

func (r *replayer) play(w *world.World, frame *world.Frame) error {
	r.second.CopyFrom(w)
	r.step(&r.second, &world.Frame{})
	r.second.CopyFrom(w)
	r.step(&r.second, frame)
	r.step(w, frame)
	if w.Checksum() != r.second.Checksum() {
		return fmt.Errorf("tick %d: %s", w.Tick, w.Diff(&r.second.State))
	}
	return nil
}

func TestEveryTickReplaysTheSame(t *testing.T) {
	m, r := newMatch(4, 5*minute-5*second), replayer{step: game.Step}
	m.World.Run.Invulnerable = true
	seen := map[world.EventKind]bool{}
	for tick := fixed.Ticks(0); !seen[world.ChestOpened] && tick < 3*minute; tick++ {
		if tick == second { // so that there is someone to revive
			m.World.Heroes[1].HP = 0
		}
		if err := r.play(m.World, m.Decide()); err != nil {
			t.Fatal(err)
		}
		for _, event := range m.World.Events {
			seen[event.Kind] = true
		}
	}
	expect(t, "the run had a revival, a card and a whole boss fight",
		[3]bool{seen[world.HeroRevived], seen[world.CardTaken], seen[world.BossSlain]}, [3]bool{true, true, true})
}

func TestReplayCatchesStateKeptOutsideTheWorld(t *testing.T) {
	var steps fixed.Num
	r := replayer{step: func(w *world.World, frame *world.Frame) {
		game.Step(w, frame)
		steps++
		w.Heroes[0].XP += steps
	}}
	m := newMatch(1, 0)
	expect(t, "the report", fmt.Sprint(r.play(m.World, m.Decide())), "tick 2: Heroes[0].XP: 0.003 here, 0.002 there")
}

func TestARestoredWorldPlaysOnTheSame(t *testing.T) {
	m := newSiege()
	restored := must(world.Restore(m.World.Rules, m.World.Snapshot()))
	for range 2 * second {
		frame := m.Decide()
		game.Step(m.World, frame)
		game.Step(restored, frame)
	}
	expect(t, "the difference", m.World.Diff(&restored.State), "")
}

func TestBotsReachTwentyMinutes(t *testing.T) {
	m := newMatch(4, 20*minute-20*second)
	m.World.Run.Invulnerable = true
	for m.World.InRun() && !m.World.Run.ClearEarned {
		m.Step()
	}
	expect(t, "clock", m.World.Run.Clock, 20*minute)
}

func TestAPlayerWhoStandsStillDiesBeforeSixMinutes(t *testing.T) {
	for class := range data.BuiltIn().Classes {
		m := must(bot.NewMatch(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0), bot.Entrant{Class: data.ClassID(class)}))
		m.Bots[0].Still = true
		for m.World.InRun() && m.World.Run.Clock < 6*minute {
			m.Step()
		}
		expect(t, "outcome", m.World.Run.Outcome, world.Wiped)
	}
}

func TestStepAllocatesNothing(t *testing.T) {
	for _, m := range []*bot.Match{newSiege(), newMatch(4, 5*minute)} {
		start, frames := m.World.Clone(), make([]world.Frame, 15*second)
		for i := range frames {
			frames[i] = *m.Decide()
			frames[i].Commands = slices.Clone(frames[i].Commands)
			game.Step(m.World, &frames[i])
		}
		// One long run, since AllocsPerRun rounds its average down.
		expect(t, "allocations", testing.AllocsPerRun(1, func() {
			m.World.CopyFrom(start)
			for i := range frames {
				game.Step(m.World, &frames[i])
			}
		}), 0)
	}
}

func BenchmarkTickWith550Enemies(b *testing.B) {
	m := newSiege()
	w, frame := m.World.Clone(), m.Decide()
	b.ReportAllocs()
	for b.Loop() {
		w.CopyFrom(m.World)
		game.Step(w, frame)
	}
}

func BenchmarkChecksumWith550Enemies(b *testing.B) {
	w := newSiege().World
	for b.Loop() {
		w.Checksum()
	}
}
