package ground

import (
	"image/color"

	"altair/render/internal/paint"
)

// region is one kind of country. Its pixels and props mingle with its neighbours' along the borders.
type region struct {
	grass         [5]color.RGBA // from bare to lush
	path          [3]color.RGBA // its shaded verge, then two kinds of dirt
	cobbles       [3]color.RGBA // two kinds of stone, then their lit edge
	cobbleDensity float64       // how much of a path keeps its stones
	paved         bool          // flagstones cover all but the lushest ground

	plants         []string // lies on lush turf
	litter         []string // lies anywhere
	clusteredProps []string // stands close together, in patches
	loneProps      []string // stands alone
	lonePropChance float64  // the share of tiles on which one does
	fence          string   // as wide as a tile
	lamp           string   // stands by a path
	firefly        paint.Color
}

// regions lie in this order across the country, with the graveyard between the other two.
var regions = [...]*region{&forest, &graveyard, &cathedral}

// A name that is listed twice comes up twice as often.
var graveyard = region{
	grass:         [...]color.RGBA{rgb(0x24272f), rgb(0x202d30), rgb(0x213532), rgb(0x253e35), rgb(0x2b4838)},
	path:          [...]color.RGBA{rgb(0x222229), rgb(0x332d32), rgb(0x3b3336)},
	cobbles:       [...]color.RGBA{rgb(0x3d3b4b), rgb(0x434253), rgb(0x4e4c61)},
	cobbleDensity: 1.25,
	plants:        []string{"ground/tuft", "ground/tuft", "ground/tuft", "ground/grass", "ground/grass", "ground/fern", "ground/flowers"},
	litter:        []string{"ground/pebbles", "ground/pebbles", "ground/leaves", "ground/leaves", "ground/bones", "ground/mushrooms"},
	clusteredProps: []string{
		"scenery/headstone", "scenery/headstone", "scenery/headstone", "scenery/headstone", "scenery/headstone",
		"scenery/cross", "scenery/cross", "scenery/cross",
		"scenery/grave", "scenery/grave", "scenery/tomb", "scenery/obelisk", "scenery/candles",
	},
	loneProps:      []string{"scenery/tree", "scenery/tree", "scenery/tree", "scenery/stump", "scenery/boulder", "scenery/bramble", "scenery/bramble", "scenery/cross"},
	lonePropChance: 0.055,
	fence:          "scenery/fence",
	lamp:           "scenery/lamp",
	firefly:        paint.Green,
}

var forest = region{
	grass:          [...]color.RGBA{rgb(0x2b2521), rgb(0x262820), rgb(0x202b20), rgb(0x1e3123), rgb(0x233a26)},
	path:           [...]color.RGBA{rgb(0x1e1c1a), rgb(0x352a24), rgb(0x3d3027)},
	cobbles:        [...]color.RGBA{rgb(0x383632), rgb(0x343a32), rgb(0x45443e)},
	cobbleDensity:  0.65,
	plants:         []string{"ground/fern", "ground/fern", "ground/fern", "ground/grass", "ground/tuft", "ground/mushrooms"},
	litter:         []string{"ground/roots", "ground/roots", "ground/needles", "ground/needles", "ground/leaves", "ground/leaves"},
	clusteredProps: []string{"scenery/pine", "scenery/pine", "scenery/pine", "scenery/pine", "scenery/oak"},
	loneProps: []string{
		"scenery/pine", "scenery/pine", "scenery/pine", "scenery/oak", "scenery/oak", "scenery/oak",
		"scenery/log", "scenery/stump", "scenery/thicket", "scenery/bramble", "scenery/glowcaps",
	},
	lonePropChance: 0.17,
	fence:          "scenery/thicket",
	lamp:           "scenery/glowcaps",
	firefly:        paint.Frost,
}

var cathedral = region{
	grass:          [...]color.RGBA{rgb(0x23232d), rgb(0x23262f), rgb(0x222b31), rgb(0x223332), rgb(0x263c36)},
	path:           [...]color.RGBA{rgb(0x1d1a25), rgb(0x281f29), rgb(0x2c222b)},
	cobbles:        [...]color.RGBA{rgb(0x40262f), rgb(0x472c34), rgb(0x50373b)},
	cobbleDensity:  1.9,
	paved:          true,
	plants:         []string{"ground/tuft", "ground/crack", "ground/crack", "ground/pebbles"},
	litter:         []string{"ground/glass", "ground/glass", "ground/crack", "ground/pages", "ground/pebbles", "ground/bones"},
	clusteredProps: []string{"scenery/pew", "scenery/pew", "scenery/column", "scenery/column", "scenery/rubble", "scenery/candles"},
	loneProps: []string{
		"scenery/column", "scenery/column", "scenery/column", "scenery/window", "scenery/window",
		"scenery/arch", "scenery/arch", "scenery/rubble", "scenery/rubble", "scenery/bell",
	},
	lonePropChance: 0.07,
	fence:          "scenery/wall",
	lamp:           "scenery/candelabrum",
	firefly:        paint.Gold,
}

// propLight is the light of a prop, at a height above its foot.
type propLight struct {
	height float64
	color  paint.Color
}

// propLights are the props that give light. Their frames are a flicker, while any other prop's are variants.
var propLights = map[string]propLight{
	"scenery/candles": {12, paint.Orange}, "scenery/lamp": {44, paint.Orange},
	"scenery/candelabrum": {50, paint.Orange}, "scenery/glowcaps": {16, paint.Blue},
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
