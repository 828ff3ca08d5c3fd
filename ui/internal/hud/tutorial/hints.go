// Package tutorial teaches a new player the game in a line at a time, as each thing comes up.
package tutorial

import (
	"fmt"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

// Context is what one tick shows of the player and their run.
type Context struct {
	World        *world.World
	Hero         *world.Hero
	Events       []world.Event
	Input        *input.State
	Keys         *input.Reader
	ChoosingCard bool // a hand of cards is up
	Busy         bool // something on screen needs all of the player's attention
}

type hint struct {
	name, glyph   string
	urgent        bool                // it is about what keeps the player busy, so it does not wait for calm
	isRelevant    func(*Context) bool // nil is always
	performed     func(*Context) bool
	requiredTicks int // ticks in which it must be practised
	text          func(*Context) (key, text string)
}

// hints is every lesson. Of those that are due, the first is taught.
var hints = [...]hint{
	{
		name: "revival", glyph: "glyph/heart", urgent: true, requiredTicks: 1,
		isRelevant: func(c *Context) bool { return c.World.HeroesWhere((*world.Hero).Downed)&c.teammates() != 0 },
		performed: func(c *Context) bool {
			return slices.ContainsFunc(c.Events, func(e world.Event) bool {
				return e.Kind == world.HeroRevived && e.Other == c.Hero.Seat && e.Seat != c.Hero.Seat
			})
		},
		text: func(c *Context) (string, string) {
			return "", fmt.Sprintf("Stay in a downed friend's ring for %vs to revive them.", c.World.Rules.Revival.RescueDuration.Seconds())
		},
	},
	{
		name: "cards", glyph: "glyph/buffed", urgent: true, requiredTicks: 1,
		isRelevant: func(c *Context) bool { return c.ChoosingCard },
		performed:  func(c *Context) bool { return c.hasOwnEvent(world.CardTaken) },
		text: func(c *Context) (string, string) {
			if c.World.IsPaused() {
				return "", "Take a card. Each is a new weapon or passive, or a level for one that you hold."
			}
			return c.cardKeysPrompt(), "Take a card, and keep moving: the fight goes on."
		},
	},
	{
		name: "moving", glyph: "glyph/cursor", requiredTicks: int(fixed.Second),
		performed: func(c *Context) bool { return c.Input.Move != fixed.Vec{} },
		text: func(c *Context) (string, string) {
			keys := c.Keys.Prompt(input.Up, input.Left, input.Down, input.Right)
			if !c.World.Mode().Loadout.Cards {
				return keys, "Move."
			}
			return keys, "Move. Your weapons strike by themselves."
		},
	},
	shootHint, dashHint, healHint,
	{
		name: "gems", glyph: "glyph/buffed", requiredTicks: 3,
		isRelevant: (*Context).seesGem,
		performed: func(c *Context) bool {
			return slices.ContainsFunc(c.Events, func(e world.Event) bool {
				return e.Kind == world.PickupCollected && e.Seat == c.Hero.Seat && e.Pickup == world.Gem
			})
		},
		text: func(*Context) (string, string) {
			return "", "Walk over gems: they fill the bar below, and level you up."
		},
	},
	{
		name: "aiming", glyph: "glyph/cursor", requiredTicks: int(fixed.Second / 2),
		isRelevant: func(c *Context) bool { return c.Hero.Level > 1 && !c.World.Mode().HasAimedWeapons() },
		performed:  func(c *Context) bool { return c.Input.Aim != fixed.Vec{} || c.Input.Held.Has(input.Click) },
		text: func(c *Context) (string, string) {
			if c.Input.OnPad {
				return "Right stick", "Aim one way while you run another."
			}
			return "Left mouse", "Hold to aim one way while you run another."
		},
	},
	{
		name: "pings", glyph: "glyph/signal", requiredTicks: 1,
		isRelevant: func(c *Context) bool { return c.teammates() != 0 },
		performed:  func(c *Context) bool { return c.hasOwnEvent(world.Pinged) || c.hasOwnEvent(world.Chatted) },
		text: func(c *Context) (string, string) {
			return c.Keys.Prompt(input.Ping), "Ping. Twice warns of danger; hold it to chat."
		},
	},
	{
		name: "build", glyph: "glyph/crown", requiredTicks: 1,
		isRelevant: func(c *Context) bool { return c.Hero.Passives[0].Level > 0 },
		performed:  func(c *Context) bool { return c.Input.Held.Has(input.BuildPanel) },
		text: func(c *Context) (string, string) {
			return c.Keys.Prompt(input.BuildPanel), "Hold to see your build, and what evolves."
		},
	},
	scoresHint,
}

func (c *Context) teammates() world.SeatSet {
	return c.World.TeamSeats(c.Hero.Seat) &^ c.Hero.Seat.AsSet()
}

func (c *Context) hasOwnEvent(kind world.EventKind) bool {
	return slices.ContainsFunc(c.Events, func(e world.Event) bool { return e.Kind == kind && e.Seat == c.Hero.Seat })
}

func (c *Context) seesGem() bool {
	return slices.ContainsFunc(c.World.Pickups, func(p world.Pickup) bool {
		return p.Kind == world.Gem && c.World.IsInView(c.Hero, p.Pos, 0)
	})
}

func (c *Context) cardKeysPrompt() string {
	keys := make([]input.Action, len(c.Hero.Offer.Hand()))
	for i := range keys {
		keys[i] = input.NumberAction(i)
	}
	return c.Keys.Prompt(keys...)
}
