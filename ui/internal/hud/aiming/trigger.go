// Package aiming is the HUD's part in an aimed fight: the three buttons, their tiles, and the reticle.
package aiming

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

// minTapDuration is in the world's ticks, not the window's: a slow window runs several of its own at once,
// and the session would never see a press that lasted only as long as those.
const minTapDuration fixed.Ticks = 3

// Trigger turns actions into the buttons of the arms.
type Trigger struct {
	held     input.Actions
	tapUntil [data.AimedWeaponSlots]fixed.Ticks
}

// Update ignores a key whose press it did not see, such as the click that closed a menu.
func (t *Trigger) Update(pressed, held input.Actions, tick fixed.Ticks) (buttons world.Buttons) {
	t.held = (t.held | pressed) & held
	for slot := range data.AimedWeaponSlots {
		actions := input.SetOf(input.WeaponAction(slot))
		if slot == data.ShootSlot {
			actions |= input.SetOf(input.Click)
		}
		if pressed&actions != 0 {
			t.tapUntil[slot] = tick + minTapDuration
		}
		if t.held&actions != 0 || tick < t.tapUntil[slot] {
			buttons |= world.ButtonForSlot(slot)
		}
	}
	return buttons
}
