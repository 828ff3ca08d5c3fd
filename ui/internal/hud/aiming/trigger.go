// Package aiming is the HUD's part in an aimed fight: the three buttons, their tiles, and the reticle.
package aiming

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

// tapLasts is in the world's ticks, not the window's: a slow window runs several of its own at once,
// and the session would never see a press that lasted only as long as those.
const tapLasts fixed.Ticks = 3

// Trigger turns actions into the buttons of the arms.
type Trigger struct {
	held  input.Actions
	until [data.ArmSlots]fixed.Ticks
}

// Pull ignores a key whose press it did not see, such as the click that closed a menu.
func (t *Trigger) Pull(pressed, held input.Actions, tick fixed.Ticks) (buttons world.Buttons) {
	t.held = (t.held | pressed) & held
	for slot := range data.ArmSlots {
		actions := input.Of(input.Arm(slot))
		if slot == data.ShootSlot {
			actions |= input.Of(input.Click)
		}
		if pressed&actions != 0 {
			t.until[slot] = tick + tapLasts
		}
		if t.held&actions != 0 || tick < t.until[slot] {
			buttons |= world.ArmButton(slot)
		}
	}
	return buttons
}
