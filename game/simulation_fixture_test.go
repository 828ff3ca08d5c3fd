package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/internal/hero"
	"altair/game/world"
)

// newBotParty has bots of these classes play the built-in rules from a moment on.
func newBotParty(from fixed.Ticks, classes ...data.ClassID) *bot.Simulation {
	rules := data.BuiltIn()
	settings := world.DefaultSettings(rules, 0)
	settings.Seed, settings.StartAt = 1, from
	var party []bot.Player
	for _, class := range classes {
		party = append(party, bot.Player{Class: class})
	}
	return must(bot.NewSimulation(rules, settings, party...))
}

// classesFrom returns n consecutive classes.
func classesFrom(first, count int) (classes []data.ClassID) {
	for i := range count {
		classes = append(classes, data.ClassID((first+i)%len(data.BuiltIn().Classes)))
	}
	return classes
}

func newBotRun(players int, from fixed.Ticks) *bot.Simulation {
	return newBotParty(from, classesFrom(0, players)...)
}

// equipEvolutions replaces the heroes' weapons with n evolutions each, dealt in turn.
func equipEvolutions(w *world.World, first, each int) {
	var evolutions []world.WeaponState
	for id, row := range w.Rules.AutoWeapons {
		if row.IsEvolution() {
			evolutions = append(evolutions, world.WeaponState{ID: data.AutoWeaponID(id), Base: row.EvolvesFrom.ID, Evolved: true,
				Level: w.Rules.Hero.Levels.WeaponMax})
		}
	}
	for id := range w.LivingSeats().All() {
		weapons := w.Heroes[id].Weapons()
		clear(weapons)
		for slot := range each {
			weapons[slot] = evolutions[(first+int(id)*each+slot)%len(evolutions)]
		}
	}
}

// equipFullBuilds fills the heroes' slots with evolutions, their talents, class cards and relics, dealt in turn from the n-th hero on.
func equipFullBuilds(w *world.World, firstHero int) {
	equipEvolutions(w, firstHero*data.WeaponSlots, data.WeaponSlots)
	for id := range w.LivingSeats().All() {
		h, turn := &w.Heroes[id], firstHero+int(id)
		clear(h.Perks[:])
		give := func(first, count int, fits func(*data.Perk) bool) {
			var cards []world.Card
			for perk := range data.PerkID(len(w.Rules.Perks)) {
				if fits(&w.Rules.Perks[perk]) {
					cards = append(cards, world.Card{Kind: world.PerkCard, Perk: perk})
				}
			}
			for i := range min(count, len(cards)) {
				hero.GiveCard(w, h, cards[(first+i)%len(cards)], 1)
			}
		}
		for _, weapon := range h.Weapons() {
			give(turn/4, 1, func(perk *data.Perk) bool { return perk.Kind == data.Talent && weapon.Is(perk.Weapon.ID) })
		}
		give(0, data.ClassCardSlots, func(perk *data.Perk) bool { return perk.Kind == data.ClassCard && perk.Class.ID == h.Class })
		give(turn*data.RelicSlots, data.RelicSlots, func(perk *data.Perk) bool { return perk.Kind == data.Relic })
	}
}

// playAgainstHorde plays for a while with invulnerable heroes, keeping the horde at a fixed size.
func playAgainstHorde(m *bot.Simulation, horde int32, frames fixed.Ticks) {
	m.World.Run.Invulnerable = true
	for range frames {
		m.FillHorde(horde)
		m.Step()
	}
	m.FillHorde(horde)
}

// newFullHorde returns four heroes with late-game builds, surrounded by a full horde.
func newFullHorde() *bot.Simulation {
	m := newBotRun(4, 18*minute)
	playAgainstHorde(m, 550, 8*second)
	return m
}

// recording is part of a run that can be replayed without the cost of the bots.
type recording struct {
	start, world *world.World
	frames       []world.Frame
}

func record(m *bot.Simulation, frames fixed.Ticks) *recording {
	r := &recording{start: m.World.Clone(), world: m.World, frames: make([]world.Frame, frames)}
	for i := range r.frames {
		r.frames[i] = *m.NextFrame()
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

// allocations counts over one long run, since AllocsPerRun rounds its average down.
func (r *recording) allocations() float64 { return testing.AllocsPerRun(1, r.replay) }

func (r *recording) measure(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		r.replay()
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(r.frames)), "µs/tick")
}
