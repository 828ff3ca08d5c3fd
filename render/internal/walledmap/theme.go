package walledmap

import (
	"image"

	"altair/render/internal/paint"
)

// theme is the character of a map.
type theme struct {
	floor     func(p *plan, pixel image.Point) tone
	build     build
	top, face tone
	moss      float64 // how much of the walls' tops it takes
	beyond    surround

	cover, ornament string // sprites; an ornament is set in a wall's face
	litter          []string
	sconce, post    string // lamps, for a wall's face and for its top
	glow            paint.Color
	heraldic        bool // has banners even without teams
}

var themes = map[string]*theme{
	"cloister": {
		floor: cloisterFloor, build: coped, top: hue(0x66667f), face: hue(0x45445e), moss: 0.36,
		cover: "walled/pillar", ornament: "walled/tracery", litter: []string{"ground/leaves", "ground/tuft", "ground/pages", "ground/tuft"},
		sconce: "walled/lantern", post: "walled/lantern", glow: paint.Frost,
	},
	"ramparts": {
		floor: rampartsFloor, build: battlemented, top: hue(0x6e655f), face: hue(0x4c4447), moss: 0.2, beyond: moat,
		cover: "walled/stores", ornament: "walled/loophole", litter: []string{"ground/pebbles", "ground/tuft", "ground/grass", "ground/bones"},
		sconce: "walled/torch", post: "walled/cresset", glow: paint.Ember, heraldic: true,
	},
	"crypt": {
		floor: cryptFloor, build: coped, top: hue(0x6c6070), face: hue(0x4b3c4e), beyond: bedrock,
		cover: "walled/tomb", ornament: "walled/ossuary", litter: []string{"ground/bones", "ground/pebbles", "ground/crack", "ground/bones"},
		sconce: "walled/torch", post: "walled/cresset", glow: paint.Ember,
	},
	"maze": {
		floor: mazeFloor, build: hedged, top: hue(0x37613a), face: hue(0x1f3d2c),
		cover: "walled/topiary", ornament: "walled/roses", litter: []string{"ground/leaves", "ground/flowers", "ground/leaves", "ground/mushrooms"},
		sconce: "walled/lantern", post: "walled/lantern", glow: paint.Frost.Mix(paint.Leaf, 0.4),
	},
}

// themeOf builds a player's own map like the cloister, unless it borrows another look.
func themeOf(look string) *theme {
	if found, ok := themes[look]; ok {
		return found
	}
	return themes["cloister"]
}
