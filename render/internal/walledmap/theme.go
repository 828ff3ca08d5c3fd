package walledmap

import (
	"image"

	"altair/render/internal/paint"
)

// theme is the character of a map.
type theme struct {
	floorColor func(p *layout, pixel image.Point) shadedColor
	wallStyle  wallStyle
	top, face  shadedColor
	moss       float64 // how much of the walls' tops it takes
	exterior   exterior

	cover, ornament    string // sprites; an ornament is set in a wall's face
	litter             []string
	wallLamp, postLamp string // lamps, for a wall's face and for its top
	glow               paint.Color
	alwaysHasBanners   bool // has banners even without teams
}

var themes = map[string]*theme{
	"cloister": {
		floorColor: cloisterFloorColor, wallStyle: stoneWall, top: hexColor(0x66667f), face: hexColor(0x45445e), moss: 0.36,
		cover: "walled/pillar", ornament: "walled/tracery", litter: []string{"ground/leaves", "ground/tuft", "ground/pages", "ground/tuft"},
		wallLamp: "walled/lantern", postLamp: "walled/lantern", glow: paint.Frost,
	},
	"ramparts": {
		floorColor: rampartsFloorColor, wallStyle: battlementWall, top: hexColor(0x6e655f), face: hexColor(0x4c4447), moss: 0.2, exterior: exteriorMoat,
		cover: "walled/stores", ornament: "walled/loophole", litter: []string{"ground/pebbles", "ground/tuft", "ground/grass", "ground/bones"},
		wallLamp: "walled/torch", postLamp: "walled/cresset", glow: paint.Orange, alwaysHasBanners: true,
	},
	"crypt": {
		floorColor: cryptFloorColor, wallStyle: stoneWall, top: hexColor(0x6c6070), face: hexColor(0x4b3c4e), exterior: exteriorRock,
		cover: "walled/tomb", ornament: "walled/ossuary", litter: []string{"ground/bones", "ground/pebbles", "ground/crack", "ground/bones"},
		wallLamp: "walled/torch", postLamp: "walled/cresset", glow: paint.Orange,
	},
	"maze": {
		floorColor: mazeFloorColor, wallStyle: hedgeWall, top: hexColor(0x37613a), face: hexColor(0x1f3d2c),
		cover: "walled/topiary", ornament: "walled/roses", litter: []string{"ground/leaves", "ground/flowers", "ground/leaves", "ground/mushrooms"},
		wallLamp: "walled/lantern", postLamp: "walled/lantern", glow: paint.Frost.Mix(paint.Green, 0.4),
	},
}

// themeFor builds a player's own map like the cloister, unless it borrows another look.
func themeFor(look string) *theme {
	if found, ok := themes[look]; ok {
		return found
	}
	return themes["cloister"]
}
