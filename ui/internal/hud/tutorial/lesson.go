// Package tutorial teaches a new player the game in a line at a time, as each thing comes up.
package tutorial

import (
	"fmt"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

// Moment is what one tick shows of the player and their run.
type Moment struct {
	World    *world.World
	Hero     *world.Hero
	Events   []world.Event
	Input    *input.State
	Keys     *input.Reader
	Choosing bool // a hand of cards is up
	Busy     bool // something on screen needs all of the player's attention
}

type lesson struct {
	name, glyph string
	urgent      bool               // it is about what keeps the player busy, so it does not wait for calm
	due         func(*Moment) bool // nil is always
	practised   func(*Moment) bool
	practice    int // ticks in which it must be practised
	words       func(*Moment) (key, text string)
}

// course is every lesson. Of those that are due, the first is taught.
var course = [...]lesson{
	{
		name: "revival", glyph: "glyph/heart", urgent: true, practice: 1,
		due: func(m *Moment) bool { return m.World.HeroesWhere((*world.Hero).Downed)&m.friends() != 0 },
		practised: func(m *Moment) bool {
			return slices.ContainsFunc(m.Events, func(e world.Event) bool {
				return e.Kind == world.HeroRevived && e.Other == m.Hero.Seat && e.Seat != m.Hero.Seat
			})
		},
		words: func(m *Moment) (string, string) {
			return "", fmt.Sprintf("Stay in a downed friend's ring for %vs to revive them.", m.World.Rules.Revival.Channel.Seconds())
		},
	},
	{
		name: "cards", glyph: "glyph/buffed", urgent: true, practice: 1,
		due:       func(m *Moment) bool { return m.Choosing },
		practised: func(m *Moment) bool { return m.did(world.CardTaken) },
		words: func(m *Moment) (string, string) {
			if m.World.Stopped() {
				return "", "Take a card. Each is a new weapon or passive, or a level for one that you hold."
			}
			return m.cardKeys(), "Take a card, and keep moving: the fight goes on."
		},
	},
	{
		name: "moving", glyph: "glyph/cursor", practice: int(fixed.Second),
		practised: func(m *Moment) bool { return m.Input.Move != fixed.Vec{} },
		words: func(m *Moment) (string, string) {
			keys := m.Keys.Prompt(input.Up, input.Left, input.Down, input.Right)
			if !m.World.Mode().Loadout.Cards {
				return keys, "Move."
			}
			return keys, "Move. Your weapons strike by themselves."
		},
	},
	shooting, dashing, healing,
	{
		name: "gems", glyph: "glyph/buffed", practice: 3,
		due: (*Moment).seesGem,
		practised: func(m *Moment) bool {
			return slices.ContainsFunc(m.Events, func(e world.Event) bool {
				return e.Kind == world.Collected && e.Seat == m.Hero.Seat && e.Pickup == world.Gem
			})
		},
		words: func(*Moment) (string, string) {
			return "", "Walk over gems: they fill the bar below, and level you up."
		},
	},
	{
		name: "aiming", glyph: "glyph/cursor", practice: int(fixed.Second / 2),
		due:       func(m *Moment) bool { return m.Hero.Level > 1 && !m.World.Mode().Aimed() },
		practised: func(m *Moment) bool { return m.Input.Aim != fixed.Vec{} || m.Input.Held.Has(input.Click) },
		words: func(m *Moment) (string, string) {
			if m.Input.OnPad {
				return "Right stick", "Aim one way while you run another."
			}
			return "Left mouse", "Hold to aim one way while you run another."
		},
	},
	{
		name: "pings", glyph: "glyph/signal", practice: 1,
		due:       func(m *Moment) bool { return m.friends() != 0 },
		practised: func(m *Moment) bool { return m.did(world.Pinged) || m.did(world.Chatted) },
		words: func(m *Moment) (string, string) {
			return m.Keys.Prompt(input.Ping), "Ping. Twice warns of danger; hold it to chat."
		},
	},
	{
		name: "build", glyph: "glyph/crown", practice: 1,
		due:       func(m *Moment) bool { return m.Hero.Passives[0].Level > 0 },
		practised: func(m *Moment) bool { return m.Input.Held.Has(input.BuildSheet) },
		words: func(m *Moment) (string, string) {
			return m.Keys.Prompt(input.BuildSheet), "Hold to see your build, and what evolves."
		},
	},
	scores,
}

func (m *Moment) friends() world.SeatSet { return m.World.TeamOf(m.Hero.Seat) &^ m.Hero.Seat.Only() }

func (m *Moment) did(kind world.EventKind) bool {
	return slices.ContainsFunc(m.Events, func(e world.Event) bool { return e.Kind == kind && e.Seat == m.Hero.Seat })
}

func (m *Moment) seesGem() bool {
	return slices.ContainsFunc(m.World.Pickups, func(p world.Pickup) bool {
		return p.Kind == world.Gem && m.World.Sees(m.Hero, p.Pos, 0)
	})
}

func (m *Moment) cardKeys() string {
	keys := make([]input.Action, len(m.Hero.Offer.Hand()))
	for i := range keys {
		keys[i] = input.Number(i)
	}
	return m.Keys.Prompt(keys...)
}
