package trigger

import (
	"math/bits"

	"altair/data"
	"altair/game/world"
)

// slotSet has a bit for each slot of a build.
type slotSet uint64

const (
	weaponSlots slotSet = 1<<world.FirstPerkSlot - 1
	perkSlots   slotSet = (1<<world.ReactionSlot - 1) &^ weaponSlots
)

func (s slotSet) first() world.Slot { return world.Slot(bits.TrailingZeros64(uint64(s))) }

// listeners indexes one hero's build by the events that it waits for, since few of a late build's rows care about a hit. It lasts for
// one tick's queue, and no effect changes a build.
type listeners struct {
	isIndexed bool
	slots     [data.TriggerOnCount]slotSet
}

func (l *listeners) slotsWaitingFor(w *world.World, h *world.Hero, on data.TriggerOn) slotSet {
	if !l.isIndexed {
		l.isIndexed = true
		for slot := range world.FirstPerkSlot {
			if held := &h.AutoWeapons[slot]; held.Level > 0 {
				l.add(w.Rules.AutoWeapons[held.ID].Triggers, slot)
			}
		}
		for slot, traits := range w.TraitsOf(h) {
			l.add(traits.Triggers, slot)
		}
	}
	return l.slots[on]
}

func (l *listeners) add(triggers []data.Trigger, slot world.Slot) {
	for i := range triggers {
		l.slots[triggers[i].On] |= 1 << slot
	}
}
