package ground

import (
	"image"
	"image/color"

	"altair/render/internal/look"
	"altair/render/internal/paint"
)

const (
	// wallMargin is how far a wall's shadow and rim reach, in art pixels.
	wallMargin = 8
	// minWallTop is how much of a thin wall is its top, however high its face.
	minWallTop = 7
)

// patchPainter colours one square of the ground.
type patchPainter struct {
	landscape
	cells  *cellGrid
	origin image.Point // in art pixels
	// walls has the raised mass at each pixel of the patch and its surroundings, by column. It is only filled in if hasWalls.
	walls    [wallMargin + patchPixels + wallMargin][wallMargin + patchPixels + maxWallHeight + wallMargin]*Tile
	hasWalls bool
}

// paint reports whether any pixel shimmers. Those that do are left partly transparent.
func (p *patchPainter) paint(t landscape, cells *cellGrid, patch image.Point, picture *image.RGBA) (shimmers bool) {
	p.landscape, p.cells, p.origin = t, cells, patch.Mul(patchPixels)
	onlyFloor := p.survey(cellsAffecting(image.Rectangle{Min: patch, Max: patch.Add(image.Pt(1, 1))}))
	soil, pixel := t.sampleSoil(p.origin), texel{landscape: t, seed: t.seed.Derive(noisePainters)}
	for x := range patchPixels {
		column := t.seed.Derive(noiseBlades).Derive(p.origin.X + x)
		for y := range patchPixels {
			pixel.pos, pixel.soil, pixel.edge = p.origin.Add(image.Pt(x, y)), soil.at(x, y), maxEdge
			// Noise in vertical pairs of pixels looks like blades of grass.
			pixel.grain = column.Float((pixel.pos.Y + int(column&1)) >> 1)
			var c look.RGB
			if wall := p.wallNear(x, y); wall != nil {
				c = p.wallColor(wall, x, y, &pixel)
			} else {
				c = p.floorColor(onlyFloor, x, y, &pixel)
			}
			picture.SetRGBA(x, y, color.RGBA(c))
			shimmers = shimmers || c.A < 0xff
		}
	}
	return shimmers
}

// survey finds the walls near the patch. It returns the floor of all those cells, or nil if they differ.
func (p *patchPainter) survey(bounds image.Rectangle) (onlyFloor *Tile) {
	onlyFloor, p.hasWalls = p.cells.at(bounds.Min).floor, false
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := p.cells.at(image.Pt(x, y))
			if p.hasWalls = p.hasWalls || c.wall() != nil; c.floor != onlyFloor || c.oldFloor != nil {
				onlyFloor = nil
			}
		}
	}
	if p.hasWalls {
		p.findWalls()
	}
	return onlyFloor
}

func (p *patchPainter) findWalls() {
	for x := range p.walls {
		var pos image.Point
		var nearEdge bool
		for y := range p.walls[x] {
			pixel := p.origin.Add(image.Pt(x-wallMargin, y-wallMargin))
			if here := cellOfPixel(pixel); y == 0 || here != pos {
				pos, nearEdge = here, p.isNearWarpedWall(here)
			}
			if p.walls[x][y] = p.cells.at(pos).wall(); nearEdge {
				p.walls[x][y] = p.wallAt(p.cells, pixel)
			}
		}
	}
}

// isNearWarpedWall reports whether the edge of a wall may run through a cell, and not just along its sides.
func (p *patchPainter) isNearWarpedWall(pos image.Point) bool {
	own, differs, warped := p.cells.at(pos).wall(), false, false
	for i := range 9 {
		if c := p.cells.at(pos.Add(image.Pt(i%3-1, i/3-1))); c.frame == p.cells.frame {
			differs, warped = differs || c.wall() != own, warped || c.wall() != nil && c.tile.edge != straightEdge
		}
	}
	return differs && warped
}

// wallNear takes a position relative to the patch.
func (p *patchPainter) wallNear(x, y int) *Tile {
	if !p.hasWalls {
		return nil
	}
	return p.walls[wallMargin+x][wallMargin+y]
}

// wallRun counts the pixels of wall beyond one, in a direction.
func (p *patchPainter) wallRun(x, y, dx, dy, limit int) (count int) {
	for count < limit && p.wallNear(x+dx*(count+1), y+dy*(count+1)) != nil {
		count++
	}
	return count
}

func (p *patchPainter) wallColor(tile *Tile, x, y int, pixel *texel) look.RGB {
	wall := tile.Wall
	height := wall.Height
	if tile.edge != straightEdge {
		height -= int(0.3 * float64(height) * pixel.seed.Noise(paint.XY(float64(pixel.pos.X), 0), 6))
	}
	above, below := p.wallRun(x, y, 0, -1, wallMargin), p.wallRun(x, y, 0, 1, height+wallMargin)
	left, right := p.wallRun(x, y, -1, 0, wallMargin), p.wallRun(x, y, 1, 0, wallMargin)
	surface, light := &wall.Top, 1.0
	pixel.edge = float64(min(above, left, right, max(below-height, 0)))
	switch {
	case below < height && above >= minWallTop:
		surface, light = &wall.Face, 0.72+0.1*float64(4*below/height)
		pixel.pos.Y, pixel.edge = -1-below, float64(min(left, right, below, wallMargin))
	case below == height || below < height && above == minWallTop-1 || above == 1 || left == 1:
		light = 1.3
	case right == 1:
		light = 0.8
	}
	if min(above, below, left, right) == 0 {
		light = 0.35
	}
	return shade(surface.paint(surface, pixel), light)
}

func (p *patchPainter) floorColor(floor *Tile, x, y int, pixel *texel) look.RGB {
	light := p.lightAt(x, y, pixel)
	if floor == nil {
		floor, pixel.edge = p.floorAt(p.cells, pixel.pos, pixel.grain)
		above := p.cells.at(cellOfPixel(pixel.pos).Sub(image.Pt(0, 1))).floor
		if _, row := floorDivMod(pixel.pos.Y, cellPixels); row < above.Shadow && !above.Floor.continues(floor.Floor) {
			light = min(light, 0.55)
		}
	}
	c := floor.Floor.paint(floor.Floor, pixel)
	if light < 1 {
		c = shade(c, light)
	}
	if floor.Floor.Shimmer > 0 {
		c.A = uint8(0xff * (1 - floor.Floor.Shimmer*light*paint.Ramp(pixel.edge, 2, 6)))
	}
	return c
}

// lightAt darkens the floor in a wall's shadow, and under anything that is solid.
func (p *patchPainter) lightAt(x, y int, pixel *texel) float64 {
	own := p.cells.at(cellOfPixel(pixel.pos))
	switch {
	case p.wallNear(x, y-2) != nil || p.wallNear(x-2, y) != nil || p.wallNear(x+1, y) != nil || p.wallNear(x, y+1) != nil:
		return 0.55
	case own.solid && own.wall() == nil && p.cells.footprintDepth(pixel.pos) > 3*pixel.grain-1:
		return 0.55
	case p.wallNear(x-3, y-3) != nil || p.wallNear(x-6, y-6) != nil || p.wallNear(x-8, y-8) != nil && (x+y)&1 == 0:
		return 0.72
	}
	return 1
}
