package ground

import "image/color"

// region is one kind of country. Each one added to regions gets its share of the map, and its
// pixels and props mingle with its neighbours' along the borders.
type region struct {
	turf    [5]color.RGBA // from bare to lush
	path    [3]color.RGBA // its shaded verge, then two kinds of dirt
	cobbles [3]color.RGBA // two kinds of stone, then their lit edge

	growth []string // lies on lush turf
	litter []string // lies anywhere
	plots  []string // stands close together, in clearings
	wilds  []string // stands alone
	fence  string   // as wide as a tile
	lamp   string   // stands by a path
}

// A name that is listed twice comes up twice as often.
var regions = []region{{
	turf:    [...]color.RGBA{rgb(0x24272f), rgb(0x202d30), rgb(0x213532), rgb(0x253e35), rgb(0x2b4838)},
	path:    [...]color.RGBA{rgb(0x222229), rgb(0x332d32), rgb(0x3b3336)},
	cobbles: [...]color.RGBA{rgb(0x3d3b4b), rgb(0x434253), rgb(0x4e4c61)},
	growth:  []string{"ground/tuft", "ground/tuft", "ground/tuft", "ground/grass", "ground/grass", "ground/fern", "ground/flowers"},
	litter:  []string{"ground/pebbles", "ground/pebbles", "ground/leaves", "ground/leaves", "ground/bones", "ground/mushrooms"},
	plots: []string{
		"scenery/headstone", "scenery/headstone", "scenery/headstone", "scenery/headstone", "scenery/headstone",
		"scenery/cross", "scenery/cross", "scenery/cross",
		"scenery/grave", "scenery/grave", "scenery/tomb", "scenery/obelisk", "scenery/candles",
	},
	wilds: []string{"scenery/tree", "scenery/tree", "scenery/tree", "scenery/stump", "scenery/boulder", "scenery/bramble", "scenery/bramble", "scenery/cross"},
	fence: "scenery/fence",
	lamp:  "scenery/lamp",
}}

// flames are the props that give light, and how far above their feet. Their frames are a flicker,
// while any other prop's are variants.
var flames = map[string]float64{"scenery/candles": 12, "scenery/lamp": 44}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
