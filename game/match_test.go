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

// newParty has bots of these classes play the built-in rules from a moment on.
func newParty(from fixed.Ticks, classes ...data.ClassID) *bot.Match {
	rules := data.BuiltIn()
	settings := world.DefaultSettings(rules, 0)
	settings.Seed, settings.StartAt = 1, from
	var party []bot.Entrant
	for _, class := range classes {
		party = append(party, bot.Entrant{Class: class})
	}
	return must(bot.NewMatch(rules, settings, party...))
}

// classesFrom is so many classes in turn.
func classesFrom(first, count int) (classes []data.ClassID) {
	for i := range count {
		classes = append(classes, data.ClassID((first+i)%len(data.BuiltIn().Classes)))
	}
	return classes
}

func newMatch(players int, from fixed.Ticks) *bot.Match {
	return newParty(from, classesFrom(0, players)...)
}

// equip replaces the heroes' weapons with so many evolutions each, dealt in turn.
func equip(w *world.World, first, each int) {
	var evolutions []world.Power
	for id, row := range w.Rules.Powers {
		if row.IsEvolution() {
			evolutions = append(evolutions, world.Power{ID: data.PowerID(id), Base: row.Evolves.ID, Evolved: true, Level: w.Rules.Hero.Levels.WeaponMax})
		}
	}
	for id := range w.Living().All() {
		weapons := w.Heroes[id].Weapons()
		clear(weapons)
		for slot := range each {
			weapons[slot] = evolutions[(first+int(id)*each+slot)%len(evolutions)]
		}
	}
}

// besiege holds the horde at a size for a while, round heroes that cannot fall.
func besiege(m *bot.Match, horde int32, frames fixed.Ticks) {
	m.World.Run.Invulnerable = true
	for range frames {
		m.HoldHorde(horde)
		m.Step()
	}
	m.HoldHorde(horde)
}

// newSiege is four heroes with late builds, and the full horde upon them.
func newSiege() *bot.Match {
	m := newMatch(4, 18*minute)
	besiege(m, 550, 8*second)
	return m
}

// recording is a stretch of a match that can be played again without the bots' own work.
type recording struct {
	start, world *world.World
	frames       []world.Frame
}

func record(m *bot.Match, frames fixed.Ticks) *recording {
	r := &recording{start: m.World.Clone(), world: m.World, frames: make([]world.Frame, frames)}
	for i := range r.frames {
		r.frames[i] = *m.Decide()
		r.frames[i].Commands = slices.Clone(r.frames[i].Commands)
		game.Step(m.World, &r.frames[i])
	}
	return r
}

func (r *recording) replay() {
	r.world.CopyFrom(r.start)
	for i := range r.frames {
		game.Step(r.world, &r.frames[i])
	}
}

// allocations is of one long run, since AllocsPerRun rounds its average down.
func (r *recording) allocations() float64 { return testing.AllocsPerRun(1, r.replay) }

func (r *recording) measure(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		r.replay()
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(r.frames)), "µs/tick")
}
