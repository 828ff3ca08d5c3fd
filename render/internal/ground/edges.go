package ground

import (
	"image"
	"math"

	"altair/render/internal/paint"
)

const (
	// maxEdge is the greatest distance from a floor's edge that a painter is told, in art pixels.
	maxEdge = cellPixels / 2
	// maxWarp is how far noise moves the edge of a floor. That of a wall moves much less, since bodies stop at its cells.
	maxWarp, wallWarp = 9, 4
)

// corner is one of the four cells around a pixel, and its weight there.
type corner struct {
	*cell
	weight float64
}

// cornersAt finds the cells whose centres surround a pixel, after moving it by up to warp. sharpen squares the shapes that they make.
func (t landscape) cornersAt(cells *cellGrid, pixel image.Point, warp float64, sharpen bool) [4]corner {
	pos := paint.FromPoint(pixel)
	rotated := paint.RotateForNoise(pos)
	pos = pos.Add(paint.XY(2*t.noise(noiseWarpX, rotated, 19)-1, 2*t.noise(noiseWarpY, rotated, 19)-1).Mul(warp))
	pos = pos.Add(paint.XY(0.5-maxEdge, 0.5-maxEdge)).Mul(1.0 / cellPixels)
	left, top := int(math.Floor(pos.X)), int(math.Floor(pos.Y))
	across, down := paint.Fract(pos.X), paint.Fract(pos.Y)
	if sharpen {
		across, down = paint.Ramp(across, 0.2, 0.8), paint.Ramp(down, 0.2, 0.8)
	}
	return [...]corner{
		{cells.at(image.Pt(left, top)), (1 - across) * (1 - down)}, {cells.at(image.Pt(left+1, top)), across * (1 - down)},
		{cells.at(image.Pt(left, top+1)), (1 - across) * down}, {cells.at(image.Pt(left+1, top+1)), across * down},
	}
}

// floorWeights adds up the weight of each floor at a pixel.
type floorWeights struct {
	floors  [8]*Tile
	weights [8]float64
	count   int
}

// add leaves out floors with straight edges, so that the others run on beneath them.
func (w *floorWeights) add(floor *Tile, weight float64) {
	if floor.edge == straightEdge || weight <= 0 {
		return
	}
	i := 0
	for i < w.count && w.floors[i] != floor {
		i++
	}
	w.floors[i], w.count = floor, max(w.count, i+1)
	w.weights[i] += weight
}

// heaviest is nil if nothing was added. grain frays the line between two floors, if both are ragged.
func (w *floorWeights) heaviest(grain float64) (floor *Tile, edge float64) {
	const fray = 0.5
	best, second := 0, -1
	for i := 1; i < w.count; i++ {
		if w.weights[i] > w.weights[best] {
			best, second = i, best
		} else if second < 0 || w.weights[i] > w.weights[second] {
			second = i
		}
	}
	if second < 0 {
		return w.floors[0], maxEdge
	}
	if w.floors[best].edge == raggedEdge && w.floors[second].edge == raggedEdge && w.weights[best]-w.weights[second] < fray*(2*grain-1) {
		best = second
	}
	var same, all float64
	for i := range w.count {
		if all += w.weights[i]; w.floors[i].Floor.continues(w.floors[best].Floor) {
			same += w.weights[i]
		}
	}
	return w.floors[best], maxEdge * max(2*same/all-1, 0)
}

// continues reports whether two surfaces meet without a shore or a border.
func (s *Surface) continues(other *Surface) bool {
	return s.Painter == other.Painter
}

// newShare is how much of a pixel's floor is the cell's new one. Noise makes it spread in pools.
func (t landscape) newShare(c *cell, pixel image.Point) float64 {
	if c.oldFloor == nil {
		return 1
	}
	pools := t.noise(noiseSpread, paint.RotateForNoise(paint.FromPoint(pixel)), 30)
	return paint.Clamp01(2*float64(c.spreadStep())/spreadSteps - pools)
}

// floorAt returns the floor of an art pixel, and the distance to its edge.
func (t landscape) floorAt(cells *cellGrid, pixel image.Point, grain float64) (floor *Tile, edge float64) {
	own := cells.at(cellOfPixel(pixel))
	ownFloor := own.floor
	if t.newShare(own, pixel) < 0.5 {
		ownFloor = own.oldFloor
	}
	if ownFloor.edge == straightEdge {
		return ownFloor, cells.distanceToBorder(pixel, func(c *cell) bool { return c.floor.Floor.continues(ownFloor.Floor) })
	}
	var weights floorWeights
	for _, c := range t.cornersAt(cells, pixel, maxWarp, false) {
		share := t.newShare(c.cell, pixel)
		if weights.add(c.floor, c.weight*share); share < 1 {
			weights.add(c.oldFloor, c.weight*(1-share))
		}
	}
	if floor, edge = weights.heaviest(grain); floor == nil {
		return ownFloor, maxEdge
	}
	return floor, edge
}

// distanceToBorder is how many art pixels lie between a pixel and the nearest cell that is not inside, up to maxEdge.
func (g *cellGrid) distanceToBorder(pixel image.Point, inside func(*cell) bool) float64 {
	pos := cellOfPixel(pixel)
	gap, toward := nearestSides(pixel)
	distance := maxEdge
	if !inside(g.at(pos.Add(toward))) {
		distance = max(gap.X, gap.Y)
	}
	if !inside(g.at(pos.Add(image.Pt(toward.X, 0)))) {
		distance = min(distance, gap.X)
	}
	if !inside(g.at(pos.Add(image.Pt(0, toward.Y)))) {
		distance = min(distance, gap.Y)
	}
	return float64(distance)
}

// nearestSides gives, for each axis, the distance from a pixel to the nearer side of its cell, and that side's direction.
func nearestSides(pixel image.Point) (gap, toward image.Point) {
	gap, toward = pixel.Sub(cellOfPixel(pixel).Mul(cellPixels)), image.Pt(-1, -1)
	if gap.X >= maxEdge {
		gap.X, toward.X = cellPixels-1-gap.X, 1
	}
	if gap.Y >= maxEdge {
		gap.Y, toward.Y = cellPixels-1-gap.Y, 1
	}
	return gap, toward
}

// footprintDepth is how far a pixel is inside the solid cells, whose outer corners are rounded.
func (g *cellGrid) footprintDepth(pixel image.Point) float64 {
	const radius = 10
	pos := cellOfPixel(pixel)
	gap, toward := nearestSides(pixel)
	var out paint.Vec
	if !g.at(pos.Add(image.Pt(toward.X, 0))).solid {
		out.X = float64(max(radius-gap.X, 0))
	}
	if !g.at(pos.Add(image.Pt(0, toward.Y))).solid {
		out.Y = float64(max(radius-gap.Y, 0))
	}
	return radius - out.Len()
}

// wallAt is the tile of the raised mass that covers an art pixel, or nil.
func (t landscape) wallAt(cells *cellGrid, pixel image.Point) *Tile {
	if own := cells.at(cellOfPixel(pixel)).wall(); own != nil && own.edge == straightEdge {
		return own
	}
	var heaviest corner
	covered := 0.0
	for _, c := range t.cornersAt(cells, pixel, wallWarp, true) {
		if wall := c.wall(); wall != nil {
			if covered += c.weight; wall.edge != straightEdge && c.weight > heaviest.weight {
				heaviest = c
			}
		}
	}
	if covered < 0.45 || heaviest.cell == nil {
		return nil
	}
	return heaviest.tile
}
