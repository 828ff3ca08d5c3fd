// Package tutorial teaches a new player the game one hint at a time, as each thing comes up.
package tutorial

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

// Context is the state of the player and their run in one tick.
type Context struct {
	World          *world.World
	Hero           *world.Hero
	Events         []world.Event
	Input          *input.State
	Keys           *input.Reader
	DashKey        string           // of the hero's dash
	MeteredAbility *data.AutoWeapon // the one whose stacks have been shown beside the hero, or nil
	Elapsed        fixed.Ticks      // since the last update
	AimsByMovement bool
	ChoosingCard   bool // level-up cards are shown
	Busy           bool // something on screen needs all of the player's attention
}

type hint struct {
	name, glyph   string
	perClass      bool                // taught once for each class
	urgent        bool                // shown even while the player is busy, since it explains that situation
	isRelevant    func(*Context) bool // nil means always
	performed     func(*Context) bool
	requiredTicks int // how many ticks the action must be performed for; 0 means once
	keys          []action.Action
	text          msg.ID
	prompt        func(*Context) (key, text string) // in place of keys and text, where they vary
}

// readingTicks is how long a hint that asks for nothing is shown.
const readingTicks = int(6 * fixed.Second)

// hints are in order of priority.
var hints = [...]hint{
	{
		name: "revival", glyph: "glyph/heart", urgent: true,
		isRelevant: func(c *Context) bool { return c.World.HeroesWhere((*world.Hero).Downed)&c.teammates() != 0 },
		performed: func(c *Context) bool {
			return slices.ContainsFunc(c.Events, func(e world.Event) bool {
				return e.Kind == world.HeroRevived && e.Other == c.Hero.Seat && e.Seat != c.Hero.Seat
			})
		},
		prompt: func(c *Context) (string, string) {
			duration := c.World.Rules.Revival.RescueDuration.Div(max(c.Hero.Stats.ReviveSpeed, fixed.One/10))
			return "", i18n.T("tutorial.revival", ruletext.RoundToTenth(duration.Seconds()))
		},
	},
	{
		name: "talents", glyph: "glyph/buffed", urgent: true, text: "tutorial.talents",
		isRelevant: func(c *Context) bool { return c.ChoosingCard && c.Hero.Offer.Hand == world.TalentHand },
		performed:  func(c *Context) bool { return c.tookPerk(data.Talent) },
	},
	{
		name: "relics", glyph: "glyph/crown", urgent: true, text: "tutorial.relics",
		isRelevant: func(c *Context) bool { return c.ChoosingCard && c.Hero.Offer.Hand == world.RelicHand },
		performed:  func(c *Context) bool { return c.tookPerk(data.Relic) },
	},
	{
		name: "cards", glyph: "glyph/buffed", urgent: true,
		isRelevant: func(c *Context) bool { return c.ChoosingCard && c.Hero.Offer.Hand == world.LevelUpHand },
		performed:  func(c *Context) bool { return c.hasOwnEvent(world.CardTaken) },
		prompt: func(c *Context) (string, string) {
			if c.World.IsPaused() {
				return "", i18n.T("tutorial.cards_paused")
			}
			return c.cardKeysPrompt(), i18n.T("tutorial.cards")
		},
	},
	{
		name: "moving", glyph: "glyph/cursor", requiredTicks: int(fixed.Second),
		performed: func(c *Context) bool { return c.Input.Move != fixed.Vec{} },
		prompt: func(c *Context) (string, string) {
			keys := c.Keys.Prompt(action.Up, action.Left, action.Down, action.Right)
			if !c.World.Mode().Loadout.Cards {
				return keys, i18n.T("tutorial.moving")
			}
			if c.AimsByMovement {
				return keys, i18n.T("tutorial.moving_to_aim")
			}
			return keys, i18n.T("tutorial.moving_auto_weapons")
		},
	},
	{
		name: "boss-chest", glyph: "glyph/crown", text: "tutorial.boss_chest",
		isRelevant: (*Context).hasBossChest,
		performed:  func(c *Context) bool { return c.hasOwnEvent(world.ChestOpened) && c.Hero.Chest.HasRelic },
	},
	{
		name: "meter", glyph: "glyph/buffed", perClass: true, requiredTicks: readingTicks,
		isRelevant: func(c *Context) bool { return c.MeteredAbility != nil },
		performed:  (*Context).isReading,
		prompt: func(c *Context) (string, string) {
			return "", i18n.T("tutorial.meter", msg.Content(c.MeteredAbility.Name), msg.Content(c.MeteredAbility.Description))
		},
	},
	{
		name: "reactions", glyph: "glyph/buffed", requiredTicks: readingTicks,
		isRelevant: func(c *Context) bool { return c.Hero.ReactionDamage > 0 },
		performed:  (*Context).isReading,
		prompt: func(c *Context) (string, string) {
			if c.teammates() == 0 {
				return "", i18n.T("tutorial.reactions_alone")
			}
			return "", i18n.T("tutorial.reactions")
		},
	},
	{
		name: "bonds", glyph: "glyph/heart", text: "tutorial.bonds", requiredTicks: readingTicks,
		isRelevant: (*Context).canBond,
		performed:  (*Context).isReading,
	},
	{
		name: "shooting", glyph: "glyph/cursor", requiredTicks: 3,
		isRelevant: func(c *Context) bool { return c.hasWeaponSlot(data.ShootSlot) },
		performed:  func(c *Context) bool { return c.usedWeaponSlot(data.ShootSlot) },
		prompt: func(c *Context) (string, string) {
			if c.Input.OnPad {
				return c.Keys.Prompt(action.Shoot), i18n.T("tutorial.shooting_pad")
			}
			return c.Keys.Prompt(action.Shoot), i18n.T("tutorial.shooting")
		},
	},
	{
		name: "dashing", glyph: "glyph/buffed", keys: []action.Action{action.Dash}, text: "tutorial.dashing",
		isRelevant: func(c *Context) bool { return c.hasWeaponSlot(data.DashSlot) },
		performed:  func(c *Context) bool { return c.usedWeaponSlot(data.DashSlot) },
	},
	{
		name: "healing", glyph: "glyph/heart", urgent: true, keys: []action.Action{action.Heal}, text: "tutorial.healing",
		isRelevant: func(c *Context) bool {
			return c.hasWeaponSlot(data.HealSlot) && c.Hero.Cooldowns[data.HealSlot] == 0 && c.Hero.HP < c.Hero.Stats.MaxHP.MulDiv(2, 3)
		},
		performed: func(c *Context) bool { return c.usedWeaponSlot(data.HealSlot) },
	},
	{
		name: "gems", glyph: "glyph/buffed", requiredTicks: 3, text: "tutorial.gems",
		isRelevant: (*Context).seesGem,
		performed: func(c *Context) bool {
			return slices.ContainsFunc(c.Events, func(e world.Event) bool {
				return e.Kind == world.PickupCollected && e.Seat == c.Hero.Seat && e.Pickup == data.Gem
			})
		},
	},
	{
		name: "hero-dash", glyph: "glyph/buffed",
		isRelevant: func(c *Context) bool {
			return c.World.HasHeroDash() && (c.Hero.Level > 1 || c.Hero.HP < c.Hero.Stats.MaxHP)
		},
		performed: func(c *Context) bool { return c.hasOwnEvent(world.HeroDashed) },
		prompt:    func(c *Context) (string, string) { return c.DashKey, i18n.T("tutorial.hero_dash") },
	},
	{
		name: "aiming", glyph: "glyph/cursor", requiredTicks: int(fixed.Second / 2),
		isRelevant: func(c *Context) bool { return c.Hero.Level > 1 && !c.World.Mode().HasAimedWeapons() },
		performed:  func(c *Context) bool { return c.Input.Aim != fixed.Vec{} || c.Input.Held.Has(action.Click) },
		prompt: func(c *Context) (string, string) {
			if c.Input.OnPad {
				return i18n.T("tutorial.right_stick"), i18n.T("tutorial.aiming_pad")
			}
			return i18n.T("tutorial.left_mouse"), i18n.T("tutorial.aiming")
		},
	},
	{
		name: "pings", glyph: "glyph/ping", keys: []action.Action{action.Ping}, text: "tutorial.pings",
		isRelevant: func(c *Context) bool { return c.teammates() != 0 },
		performed:  func(c *Context) bool { return c.hasOwnEvent(world.Pinged) || c.hasOwnEvent(world.Chatted) },
	},
	{
		name: "build", glyph: "glyph/crown", keys: []action.Action{action.BuildPanel}, text: "tutorial.build",
		isRelevant: func(c *Context) bool { return c.Hero.Passives[0].Level > 0 },
		performed:  func(c *Context) bool { return c.Input.Held.Has(action.BuildPanel) },
	},
	{
		name: "scores", glyph: "glyph/crown", keys: []action.Action{action.BuildPanel}, text: "tutorial.scores",
		isRelevant: func(c *Context) bool { return c.World.Mode().HUD == data.ScoreHUD && c.Hero.RunStats.Score > 0 },
		performed:  func(c *Context) bool { return c.Input.Held.Has(action.BuildPanel) },
	},
}

// savedName is the hint's name in the player's settings.
func (h *hint) savedName(c *Context) string {
	if h.perClass {
		return h.name + "-" + c.World.Rules.Classes[c.Hero.Class].Key
	}
	return h.name
}

func (h *hint) banner(c *Context) widget.Banner {
	b := widget.Banner{Glyph: h.glyph, Color: canvas.Gold, Key: c.Keys.Prompt(h.keys...), Text: i18n.T(h.text)}
	if h.prompt != nil {
		b.Key, b.Text = h.prompt(c)
	}
	return b
}

func (c *Context) teammates() world.SeatSet {
	return c.World.TeamSeats(c.Hero.Seat) &^ c.Hero.Seat.AsSet()
}

func (c *Context) hasOwnEvent(kind world.EventKind) bool {
	return slices.ContainsFunc(c.Events, func(e world.Event) bool { return e.Kind == kind && e.Seat == c.Hero.Seat })
}

func (c *Context) isReading() bool { return !c.Busy }

func (c *Context) tookPerk(kind data.PerkKind) bool {
	return slices.ContainsFunc(c.Events, func(e world.Event) bool {
		return e.Kind == world.PerkTaken && e.Seat == c.Hero.Seat && c.World.Rules.Perks[e.Perk].Kind == kind
	})
}

func (c *Context) hasBossChest() bool {
	return slices.ContainsFunc(c.World.Pickups, func(p world.Pickup) bool { return p.HasRelic && p.Delay == 0 && p.VisibleTo.Has(c.Hero.Seat) })
}

func (c *Context) canBond() bool {
	return c.Hero.HasEvolution() && c.World.HeroesWhere((*world.Hero).HasEvolution)&c.World.LivingSeats()&c.teammates() != 0
}

func (c *Context) seesGem() bool {
	return slices.ContainsFunc(c.World.Pickups, func(p world.Pickup) bool {
		return p.Kind == data.Gem && c.World.IsInView(c.Hero, p.Pos, 0)
	})
}

func (c *Context) cardKeysPrompt() string {
	keys := make([]action.Action, len(c.Hero.Offer.DealtCards()))
	for i := range keys {
		keys[i] = action.ForNumberKey(i)
	}
	return c.Keys.Prompt(keys...)
}

func (c *Context) hasWeaponSlot(slot int) bool {
	return slot < len(c.World.Mode().Loadout.AimedWeapons)
}

func (c *Context) usedWeaponSlot(slot int) bool {
	weapon, _ := c.World.AimedWeaponInSlot(c.Hero, slot)
	return slices.ContainsFunc(c.Events, func(e world.Event) bool {
		return e.Kind == world.AimedWeaponUsed && e.Seat == c.Hero.Seat && e.AimedWeapon == weapon
	})
}
