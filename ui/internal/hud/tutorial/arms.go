package tutorial

import (
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/input"
)

// The lessons of the game types other than Survival.
var (
	shooting = lesson{
		name: "shooting", glyph: "glyph/cursor", practice: 3,
		due:       func(m *Moment) bool { return m.has(data.ShootSlot) },
		practised: func(m *Moment) bool { return m.used(data.ShootSlot) },
		words: func(m *Moment) (string, string) {
			if m.Input.OnPad {
				return m.Keys.Prompt(input.Shoot), "Shoot. The right stick aims."
			}
			return m.Keys.Prompt(input.Shoot), "or a click shoots at the cursor."
		},
	}
	dashing = lesson{
		name: "dashing", glyph: "glyph/buffed", practice: 1,
		due:       func(m *Moment) bool { return m.has(data.DashSlot) },
		practised: func(m *Moment) bool { return m.used(data.DashSlot) },
		words:     func(m *Moment) (string, string) { return m.Keys.Prompt(input.Dash), "Dash, to dodge or to close in." },
	}
	healing = lesson{
		name: "healing", glyph: "glyph/heart", urgent: true, practice: 1,
		due: func(m *Moment) bool {
			return m.has(data.HealSlot) && m.Hero.Cooldowns[data.HealSlot] == 0 && m.Hero.HP < m.Hero.Stats.MaxHP.Ratio(2, 3)
		},
		practised: func(m *Moment) bool { return m.used(data.HealSlot) },
		words: func(m *Moment) (string, string) {
			return m.Keys.Prompt(input.Heal), "Heal. It takes a while to come back."
		},
	}
	scores = lesson{
		name: "scores", glyph: "glyph/crown", practice: 1,
		due:       func(m *Moment) bool { return m.World.Mode().IsContest() && m.Hero.Tally.Score > 0 },
		practised: func(m *Moment) bool { return m.Input.Held.Has(input.BuildSheet) },
		words:     func(m *Moment) (string, string) { return m.Keys.Prompt(input.BuildSheet), "Hold to see the scores." },
	}
)

func (m *Moment) has(slot int) bool { return slot < len(m.World.Mode().Loadout.Arms) }

func (m *Moment) used(slot int) bool {
	arm, _ := m.World.ArmIn(m.Hero, slot)
	return slices.ContainsFunc(m.Events, func(e world.Event) bool {
		return e.Kind == world.ArmUsed && e.Seat == m.Hero.Seat && e.Arm == arm
	})
}
