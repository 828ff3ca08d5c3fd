package tutorial

import (
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/input"
)

// The lessons of the game types other than Survival.
var (
	shootHint = hint{
		name: "shooting", glyph: "glyph/cursor", requiredTicks: 3,
		isRelevant: func(c *Context) bool { return c.hasWeaponSlot(data.ShootSlot) },
		performed:  func(c *Context) bool { return c.usedWeaponSlot(data.ShootSlot) },
		text: func(c *Context) (string, string) {
			if c.Input.OnPad {
				return c.Keys.Prompt(input.Shoot), "Shoot. The right stick aims."
			}
			return c.Keys.Prompt(input.Shoot), "or a click shoots at the cursor."
		},
	}
	dashHint = hint{
		name: "dashing", glyph: "glyph/buffed", requiredTicks: 1,
		isRelevant: func(c *Context) bool { return c.hasWeaponSlot(data.DashSlot) },
		performed:  func(c *Context) bool { return c.usedWeaponSlot(data.DashSlot) },
		text:       func(c *Context) (string, string) { return c.Keys.Prompt(input.Dash), "Dash, to dodge or to close in." },
	}
	healHint = hint{
		name: "healing", glyph: "glyph/heart", urgent: true, requiredTicks: 1,
		isRelevant: func(c *Context) bool {
			return c.hasWeaponSlot(data.HealSlot) && c.Hero.Cooldowns[data.HealSlot] == 0 && c.Hero.HP < c.Hero.Stats.MaxHP.MulDiv(2, 3)
		},
		performed: func(c *Context) bool { return c.usedWeaponSlot(data.HealSlot) },
		text: func(c *Context) (string, string) {
			return c.Keys.Prompt(input.Heal), "Heal. It takes a while to come back."
		},
	}
	scoresHint = hint{
		name: "scores", glyph: "glyph/crown", requiredTicks: 1,
		isRelevant: func(c *Context) bool { return c.World.Mode().HUD == data.ScoreHUD && c.Hero.RunStats.Score > 0 },
		performed:  func(c *Context) bool { return c.Input.Held.Has(input.BuildPanel) },
		text:       func(c *Context) (string, string) { return c.Keys.Prompt(input.BuildPanel), "Hold to see the scores." },
	}
)

func (c *Context) hasWeaponSlot(slot int) bool {
	return slot < len(c.World.Mode().Loadout.AimedWeapons)
}

func (c *Context) usedWeaponSlot(slot int) bool {
	weapon, _ := c.World.AimedWeaponInSlot(c.Hero, slot)
	return slices.ContainsFunc(c.Events, func(e world.Event) bool {
		return e.Kind == world.AimedWeaponUsed && e.Seat == c.Hero.Seat && e.AimedWeapon == weapon
	})
}
