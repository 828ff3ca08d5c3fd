package walled

import (
	"image"
	"math"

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

// cloisterFloor is a flagged walk round a court, whose slabs the grass is taking one by one.
func cloisterFloor(p *plan, pixel image.Point) tone {
	const walk, roseRadius = 5 * tilePixels, 66
	stone, paving := hue(0x333449), bond{17, 13}
	if from := p.fromMiddle(pixel); from.Len() < roseRadius {
		return rose(stone, hue(0x34465f), from, roseRadius)
	}
	slab := paving.at(pixel)
	within, from := p.fromEdge(slab.corner), p.fromMiddle(slab.corner.Add(image.Pt(10, 6)))
	court := paint.Ramp(float64(min(within.X, within.Y)), float64(walk-30), float64(walk+10))
	offPath := paint.Ramp(min(math.Abs(from.X), math.Abs(from.Y), from.Len()-roseRadius+8), 14, 32)
	growth := 0.55*court*offPath + 0.6*patch(forPatches, pixel, 60)
	if growth > 0.55+0.35*slab.own.Share(0) || growth > 0.42 && slab.relief() < -2 {
		return turf(hue(0x233a36), pixel)
	}
	return slabs(stone, paving, pixel)
}

// rampartsFloor is a trodden field, with a paved keep at each end.
func rampartsFloor(p *plan, pixel image.Point) tone {
	const keep, roseRadius = 7*tilePixels + tilePixels/2, 44
	stone, cobbles := hue(0x3b373f), bond{7, 7}
	from := p.fromMiddle(pixel)
	switch {
	case from.Len() < roseRadius:
		return rose(stone, hue(0x4d4034), from, roseRadius)
	case p.fromEdge(pixel).X < keep:
		return slabs(stone, bond{15, 11}, pixel)
	}
	road := math.Abs(math.Abs(from.Y) - 60*math.Abs(paint.Wave(from.X/760)))
	wear := 0.75*patch(forPatches, pixel, 56) + 0.42*paint.Ramp(road, 44, 6) + 0.6*paint.Ramp(float64(p.fromEdge(pixel).X-keep), 50, 0)
	switch cobble := cobbles.at(pixel); {
	case wear > 0.72+0.45*cobble.own.Share(0) && cobble.relief() > -3:
		return stone.lit(cobble.relief() + 1)
	case wear > 0.53:
		return gravel(hue(0x382e2c), pixel)
	case wear > 0.51:
		return hue(0x26241f)
	}
	return turf(hue(0x28392b), pixel)
}

// cryptFloor is tiles laid on the slant, and broken to the earth in places.
func cryptFloor(p *plan, pixel image.Point) tone {
	const roseRadius, side = 55, 19
	stone := hue(0x302a38)
	from, decay := p.fromMiddle(pixel), patch(forPatches, pixel, 52)
	if from.Len() < roseRadius {
		return rose(stone, hue(0x4a2733), from, roseRadius)
	}
	across, down := pixel.X+pixel.Y, pixel.X-pixel.Y+p.size.Y
	own := forBlocks.With(across / side).With(down / side)
	switch {
	case decay > 0.64+0.2*own.Share(0):
		return gravel(hue(0x261f25), pixel)
	case across%side == 0 || down%side == 0:
		return stone.lit(-3)
	case (across/side+down/side)%2 == 0:
		stone = hue(0x372c39)
	}
	if across%side == 1 || grain(pixel) > 0.97 {
		stone = stone.lit(1)
	}
	return stone.lit(int(own%2) - int(2*decay))
}

// mazeFloor is gravel walks with grass verges, round a mown lawn.
func mazeFloor(p *plan, pixel image.Point) tone {
	const roseRadius, stripe = 40, 17
	grass, from, ragged := hue(0x1f332e), p.fromMiddle(pixel), patch(forPatches, pixel, 30)
	lawn := paint.XY(from.X*0.62, from.Y).Len() + 14*ragged
	switch {
	case from.Len() < roseRadius:
		return rose(hue(0x393a46), hue(0x2f4a48), from, roseRadius)
	case lawn < 118:
		return turf(grass, pixel).lit((pixel.X + pixel.Y) / stripe % 2 * 2)
	case lawn < 120:
		return grass.lit(-3)
	case p.nearWall(pixel, 2+int(10*ragged)) || patch(forLeaves, pixel, 70) > 0.68:
		return turf(grass, pixel)
	}
	return gravel(hue(0x38353b), pixel)
}
