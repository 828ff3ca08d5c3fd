package world

import (
	"altair/data"
	"altair/data/fixed"
)

// RecentHits keep what overlaps an enemy for many ticks, such as an orb or a trail, from hitting it on
// each. Every power of every hero keeps its own time, so that they stack in full.
type RecentHits [6]RecentHit

// RecentHit bars one hero's power from an enemy for a while.
type RecentHit struct {
	Owner  SeatID
	Weapon data.AutoWeaponID
	Until  fixed.Ticks
}

// TryHit reports whether a shot may hit now, and if so bars it and its siblings for the pulse. With
// more powers on the enemy than there is room for, the latest waits its turn.
func (r *RecentHits) TryHit(s *Shot, now, interval fixed.Ticks) bool {
	var free *RecentHit
	for i := range r {
		switch hit := &r[i]; {
		case hit.Until <= now:
			free = hit
		case hit.Owner == s.Owner && hit.Weapon == s.Weapon:
			return false
		}
	}
	if free != nil {
		*free = RecentHit{Owner: s.Owner, Weapon: s.Weapon, Until: now + interval}
	}
	return free != nil
}
