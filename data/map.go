package data

import (
	"altair/data/msg"
	"altair/data/tilemap"
)

// Map is a row of maps.toml or a file in stages/: open land, or a walled tile map.
type Map struct {
	Entry
	Edge    int32                `check:"map"` // how far a body may go from the centre, in pixels
	Grid    []string             // see package tilemap
	Weapons []Ref[AimedWeaponID] // that the grid's a, b, c and so on stand for

	Stage

	TileMap *tilemap.Map `toml:"-"` // nil on open land
}

func (l *loader) parseTileMaps() {
	for i := range l.rules.Maps {
		m := &l.rules.Maps[i]
		if len(m.Grid) == 0 {
			continue
		}
		tiles, err := tilemap.Parse(m.Grid)
		if err != nil {
			l.addFault("map."+m.Key+".grid", err.Error())
			continue
		}
		m.TileMap = tiles
		for _, weapon := range m.Weapons {
			l.require(l.rules.AimedWeapons[weapon.ID].Ammo > 0, "map."+m.Key+".weapons", weapon.Key+" has no ammo, so it cannot be picked up")
		}
		for _, spot := range tiles.PickupSpots {
			l.require(spot.IsOrb || spot.Weapon < len(m.Weapons), "map."+m.Key+".weapons", "must name a weapon for each letter in the grid")
		}
	}
}

func (m *Map) Supports(mode *Mode) bool { return m.MissingFeature(mode) == nil }

// MapFeature is something that a game type needs of a map.
type MapFeature struct {
	name    string // for `rules check`
	Message msg.ID // for the window; it takes the names of the game type and the map
}

func (m *Map) MissingFeature(mode *Mode) *MapFeature {
	switch {
	case mode.Spawning == DirectorSpawns && m.TileMap != nil:
		return &MapFeature{"open land", "rules.map_needs_open_land"}
	case (mode.KeepsScore() || mode.HasWaves() || mode.EnemyAI != ChaseAI) && m.TileMap == nil:
		return &MapFeature{"walls and starts", "rules.map_needs_walls"}
	case mode.HasWaves() && len(m.TileMap.Gates) == 0:
		return &MapFeature{"a gate (G)", "rules.map_needs_gate"}
	case mode.HasCrystal() && len(m.TileMap.Crystals) != 1:
		return &MapFeature{"exactly one crystal (C)", "rules.map_needs_crystal"}
	}
	return nil
}
