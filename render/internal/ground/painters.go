package ground

import (
	"image"
	"math"

	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// texel is what a painter knows about the pixel that it colours.
type texel struct {
	landscape landscape
	pos       image.Point // in art pixels. On a wall's face, Y is 0 at the foot and negative above it.
	edge      float64     // art pixels to the nearest floor that has another painter, up to maxEdge
	grain     float64     // random, from 0 to 1, and the same for two pixels one above the other
	soil      soil        // its lushness is a free source of broad noise
	seed      paint.Seed  // the same for the whole run
}

// noise varies smoothly from 0 to 1, in patches of about that many art pixels.
func (p *texel) noise(channel int, width, height float64) float64 {
	return p.seed.Derive(channel).Noise(paint.RotateForNoise(paint.XY(float64(p.pos.X)/width, float64(p.pos.Y)/height)), 1)
}

type painter struct {
	paint  func(*Surface, *texel) look.RGB
	colors int    // how many it takes
	size   [2]int // the default
}

const soilPainter = "soil"

// painters are the values of a surface's "painter" key. ground.toml describes each.
var painters = map[string]painter{
	soilPainter: {paint: paintSoil},
	"mottled":   {paint: paintMottled, colors: 4, size: [2]int{26, 16}},
	"water":     {paint: paintWater, colors: 5},
	"planks":    {paint: paintPlanks, colors: 4, size: [2]int{48, 6}},
	"bricks":    {paint: paintBricks, colors: 4, size: [2]int{12, 6}},
	"marble":    {paint: paintMarble, colors: 5, size: [2]int{24, 24}},
	"carpet":    {paint: paintCarpet, colors: 4, size: [2]int{12, 12}},
	"snow":      {paint: paintSnow, colors: 5},
	"ice":       {paint: paintIce, colors: 5},
	"rock":      {paint: paintRock, colors: 4, size: [2]int{9, 20}},
}

// shade multiplies a colour's brightness. Blue changes the least, so that shadows are cold.
func shade(c look.RGB, factor float64) look.RGB {
	scale := func(channel uint8, by float64) uint8 { return uint8(min(float64(channel)*by, 0xff)) }
	return look.RGB{R: scale(c.R, factor), G: scale(c.G, factor), B: scale(c.B, 0.2+0.8*factor), A: c.A}
}

func paintMottled(s *Surface, p *texel) look.RGB {
	patches := p.noise(0, float64(s.Size[0]), float64(s.Size[1]))
	return *pickByFraction(s.Colors, 0.55*p.soil.lushness+0.45*patches+0.22*(p.grain-0.5))
}

func paintWater(s *Surface, p *texel) look.RGB {
	deep, middle, shallow, foam, bank := s.Colors[0], s.Colors[1], s.Colors[2], s.Colors[3], s.Colors[4]
	switch {
	case p.edge < 1.5:
		return bank
	case p.edge < 2.7 && p.noise(0, 7, 7) > 0.3:
		return foam
	}
	switch depth := p.edge/maxEdge - 0.55*p.noise(1, 34, 9) + 0.08*p.grain; {
	case depth < 0.25:
		return shallow
	case depth < 0.72:
		return middle
	}
	return deep
}

// block is a pixel's place in a pattern of staggered blocks.
type block struct {
	x, y int
	seed paint.Seed
}

func blockAt(s *Surface, p *texel) block {
	pos := p.pos
	if s.Vertical {
		pos.X, pos.Y = pos.Y, pos.X
	}
	row, y := floorDivMod(pos.Y, s.Size[1])
	rowSeed := p.seed.Derive(row)
	column, x := floorDivMod(pos.X+(row&1)*s.Size[0]/2+int(rowSeed.Float(-1)*float64(s.Size[0])/4), s.Size[0])
	return block{x, y, rowSeed.Derive(column)}
}

func paintPlanks(s *Surface, p *texel) look.RGB {
	b := blockAt(s, p)
	wood := s.Colors[1+b.seed&1]
	switch isNail := (b.x == 2 || b.x == s.Size[0]-4) && b.y == s.Size[1]/2-1; {
	case b.y == s.Size[1]-1 || b.x == s.Size[0]-1 || p.edge < 1 || isNail:
		return s.Colors[0]
	case b.y == 0 && p.grain < 0.8:
		return s.Colors[3]
	case b.seed.Derive(b.y).Float((b.x+3*b.y)/7) < 0.22:
		return shade(wood, 0.86)
	}
	return wood
}

func paintBricks(s *Surface, p *texel) look.RGB {
	b := blockAt(s, p)
	stone := s.Colors[1+b.seed&1]
	switch {
	case b.x == s.Size[0]-1 || b.y == s.Size[1]-1:
		return s.Colors[0]
	case b.y == 0 && b.seed.Float(0) < 0.7:
		return s.Colors[3]
	case p.grain < 0.08:
		return shade(stone, 0.86)
	}
	return stone
}

func paintMarble(s *Surface, p *texel) look.RGB {
	column, x := floorDivMod(p.pos.X, s.Size[0])
	row, y := floorDivMod(p.pos.Y, s.Size[1])
	slab, square := p.seed.Derive(column).Derive(row), (column+row)&1
	stone := shade(s.Colors[1+square], 0.94+0.12*slab.Float(0))
	switch vein := slab.Noise(paint.XY(float64(x+y), float64(x-y)/2.5), 11); {
	case x == s.Size[0]-1 || y == s.Size[1]-1:
		return s.Colors[0]
	case x == 0 || y == 0:
		return shade(stone, 1.12)
	case math.Abs(vein-0.5) < 0.025:
		return s.Colors[3+square]
	}
	return stone
}

func paintCarpet(s *Surface, p *texel) look.RGB {
	hem, cloth, pattern, trim := s.Colors[0], s.Colors[1], s.Colors[2], s.Colors[3]
	_, x := floorDivMod(p.pos.X, s.Size[0])
	_, y := floorDivMod(p.pos.Y, s.Size[1])
	diamond := max(x-s.Size[0]/2, s.Size[0]/2-x) + max(y-s.Size[1]/2, s.Size[1]/2-y)
	switch edge := int(p.edge); {
	case edge == 0 || edge == 6:
		return hem
	case edge == 1 || edge == 5 || edge == 3 && (p.pos.X+p.pos.Y)&2 == 0:
		return trim
	case edge > 6 && (diamond == s.Size[0]/2 || diamond <= 1):
		return pattern
	case p.soil.lushness+0.4*p.grain < 0.42:
		return shade(cloth, 0.86)
	}
	return cloth
}

func paintSnow(s *Surface, p *texel) look.RGB {
	if p.seed.Derive(p.pos.X).Float(p.pos.Y) < 0.003 {
		return s.Colors[4]
	}
	// Each drift rises slowly to a crest, and then drops into the next one's shadow.
	drift := paint.Fract(float64(p.pos.Y)/-70 + 1.3*p.noise(0, 64, 50) + 2*p.soil.lushness)
	relief := (0.5 - drift) * paint.Ramp(p.noise(1, 70, 40), 0.3, 0.7)
	return *pickByFraction(s.Colors[:4], 0.25+0.6*p.soil.lushness-0.55*relief+0.14*(p.grain-0.5))
}

func paintIce(s *Surface, p *texel) look.RGB {
	crack, rim := s.Colors[3], s.Colors[4]
	switch {
	case p.edge < 1.4:
		return rim
	case p.edge < 3:
		return s.Colors[0]
	case math.Abs(p.noise(0, 30, 24)+0.1*p.noise(1, 5, 5)-0.55) < 0.009:
		return crack
	}
	sheen := p.seed.Noise(paint.XY(float64(p.pos.X+p.pos.Y), float64(p.pos.X-p.pos.Y)/9), 7)
	return *pickByFraction(s.Colors[:3], 0.5*p.soil.lushness+0.5*sheen)
}

// paintRock paints facets, each lit on its upper left. A pixel belongs to the nearest of some scattered points.
func paintRock(s *Surface, p *texel) look.RGB {
	pos := paint.XY(float64(p.pos.X)/float64(s.Size[0]), float64(p.pos.Y)/float64(s.Size[1]))
	left, top := int(math.Floor(pos.X-0.5)), int(math.Floor(pos.Y-0.5))
	nearest, second, light := math.Inf(1), math.Inf(1), 0.0
	for i := range 4 {
		x, y := left+i%2, top+i/2
		seed := p.seed.Derive(x).Derive(y)
		offset := pos.Sub(paint.XY(float64(x)+0.2+0.6*seed.Float(0), float64(y)+0.2+0.6*seed.Float(1)))
		if distance := offset.Len(); distance < nearest {
			nearest, second, light = distance, nearest, 0.2+0.5*seed.Float(2)-0.6*offset.X-0.4*offset.Y
		} else {
			second = min(second, distance)
		}
	}
	if second-nearest < 0.09 {
		return s.Colors[0]
	}
	return *pickByFraction(s.Colors[1:], light+0.12*(p.grain-0.5))
}
