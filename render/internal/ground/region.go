package ground

import (
	"image/color"

	"altair/render/internal/paint"
)

// region is one kind of country. Its pixels and props mingle with its neighbours' along the borders.
type region struct {
	turf    [5]color.RGBA // from bare to lush
	path    [3]color.RGBA // its shaded verge, then two kinds of dirt
	cobbles [3]color.RGBA // two kinds of stone, then their lit edge
	cobbled float64       // how much of a path keeps its stones
	paved   bool          // flagstones cover all but the lushest ground

	growth   []string // lies on lush turf
	litter   []string // lies anywhere
	plots    []string // stands close together, in patches
	wilds    []string // stands alone
	wildness float64  // the share of tiles on which one does
	fence    string   // as wide as a tile
	lamp     string   // stands by a path
	firefly  paint.Color
}

// regions lie in this order across the country, with the graveyard between the other two.
var regions = [...]*region{&forest, &graveyard, &cathedral}

// A name that is listed twice comes up twice as often.
var graveyard = region{
	turf:    [...]color.RGBA{rgb(0x24272f), rgb(0x202d30), rgb(0x213532), rgb(0x253e35), rgb(0x2b4838)},
	path:    [...]color.RGBA{rgb(0x222229), rgb(0x332d32), rgb(0x3b3336)},
	cobbles: [...]color.RGBA{rgb(0x3d3b4b), rgb(0x434253), rgb(0x4e4c61)},
	cobbled: 1.25,
	growth:  []string{"ground/tuft", "ground/tuft", "ground/tuft", "ground/grass", "ground/grass", "ground/fern", "ground/flowers"},
	litter:  []string{"ground/pebbles", "ground/pebbles", "ground/leaves", "ground/leaves", "ground/bones", "ground/mushrooms"},
	plots: []string{
		"scenery/headstone", "scenery/headstone", "scenery/headstone", "scenery/headstone", "scenery/headstone",
		"scenery/cross", "scenery/cross", "scenery/cross",
		"scenery/grave", "scenery/grave", "scenery/tomb", "scenery/obelisk", "scenery/candles",
	},
	wilds:    []string{"scenery/tree", "scenery/tree", "scenery/tree", "scenery/stump", "scenery/boulder", "scenery/bramble", "scenery/bramble", "scenery/cross"},
	wildness: 0.055,
	fence:    "scenery/fence",
	lamp:     "scenery/lamp",
	firefly:  paint.Leaf,
}

var forest = region{
	turf:    [...]color.RGBA{rgb(0x2b2521), rgb(0x262820), rgb(0x202b20), rgb(0x1e3123), rgb(0x233a26)},
	path:    [...]color.RGBA{rgb(0x1e1c1a), rgb(0x352a24), rgb(0x3d3027)},
	cobbles: [...]color.RGBA{rgb(0x383632), rgb(0x343a32), rgb(0x45443e)},
	cobbled: 0.65,
	growth:  []string{"ground/fern", "ground/fern", "ground/fern", "ground/grass", "ground/tuft", "ground/mushrooms"},
	litter:  []string{"ground/roots", "ground/roots", "ground/needles", "ground/needles", "ground/leaves", "ground/leaves"},
	plots:   []string{"scenery/pine", "scenery/pine", "scenery/pine", "scenery/pine", "scenery/oak"},
	wilds: []string{
		"scenery/pine", "scenery/pine", "scenery/pine", "scenery/oak", "scenery/oak", "scenery/oak",
		"scenery/log", "scenery/stump", "scenery/thicket", "scenery/bramble", "scenery/glowcaps",
	},
	wildness: 0.17,
	fence:    "scenery/thicket",
	lamp:     "scenery/glowcaps",
	firefly:  paint.Frost,
}

var cathedral = region{
	turf:    [...]color.RGBA{rgb(0x23232d), rgb(0x23262f), rgb(0x222b31), rgb(0x223332), rgb(0x263c36)},
	path:    [...]color.RGBA{rgb(0x1d1a25), rgb(0x281f29), rgb(0x2c222b)},
	cobbles: [...]color.RGBA{rgb(0x40262f), rgb(0x472c34), rgb(0x50373b)},
	cobbled: 1.9,
	paved:   true,
	growth:  []string{"ground/tuft", "ground/crack", "ground/crack", "ground/pebbles"},
	litter:  []string{"ground/glass", "ground/glass", "ground/crack", "ground/pages", "ground/pebbles", "ground/bones"},
	plots:   []string{"scenery/pew", "scenery/pew", "scenery/column", "scenery/column", "scenery/rubble", "scenery/candles"},
	wilds: []string{
		"scenery/column", "scenery/column", "scenery/column", "scenery/window", "scenery/window",
		"scenery/arch", "scenery/arch", "scenery/rubble", "scenery/rubble", "scenery/bell",
	},
	wildness: 0.07,
	fence:    "scenery/wall",
	lamp:     "scenery/candelabrum",
	firefly:  paint.Gold,
}

// flame is the light of a prop, at a height above its foot.
type flame struct {
	height float64
	color  paint.Color
}

// flames are the props that give light. Their frames are a flicker, while any other prop's are variants.
var flames = map[string]flame{
	"scenery/candles": {12, paint.Ember}, "scenery/lamp": {44, paint.Ember},
	"scenery/candelabrum": {50, paint.Ember}, "scenery/glowcaps": {16, paint.Water},
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
