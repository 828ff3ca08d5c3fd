package data

import "altair/data/tilemap"

// Map is a row of maps.toml: open land, or a walled floor.
type Map struct {
	Entry
	Edge    int32        `check:"map"` // how far a body may go from the centre, in pixels
	Grid    []string     // see package floor
	Weapons []Ref[ArmID] // that the grid's a, b, c and so on stand for

	Floor *tilemap.Floor `toml:"-"` // nil on open land
}

// layFloors parses the grid of each walled map into its Floor.
func (l *loader) layFloors() {
	for i := range l.rules.Maps {
		m := &l.rules.Maps[i]
		if len(m.Grid) == 0 {
			continue
		}
		laid, err := tilemap.Parse(m.Grid)
		if err != nil {
			l.refuse("map."+m.Key+".grid", err.Error())
			continue
		}
		m.Floor = laid
		for _, weapon := range m.Weapons {
			l.require(l.rules.Arms[weapon.ID].Ammo > 0, "map."+m.Key+".weapons", weapon.Key+" has no ammo, so it cannot be picked up")
		}
		for _, spot := range laid.Spots {
			l.require(spot.IsOrb || spot.Weapon < len(m.Weapons), "map."+m.Key+".weapons", "must name a weapon for each letter in the grid")
		}
	}
}

// Suits reports whether a game type can be played on the map.
func (m *Map) Suits(mode *Mode) bool { return m.Lacks(mode) == "" }

// Lacks names what a game type needs and the map does not have, or is empty.
func (m *Map) Lacks(mode *Mode) string {
	switch {
	case mode.Spawning == Directed && m.Floor != nil:
		return "open land"
	case mode.IsContest() && m.Floor == nil:
		return "walls and starts"
	case mode.HasWaves() && len(m.Floor.Gates) == 0:
		return "a gate (G)"
	case mode.Spawning == Siege && len(m.Floor.Crystals) != 1:
		return "exactly one crystal (C)"
	}
	return ""
}
