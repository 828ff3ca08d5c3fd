// Package walled draws a walled map: its floor and walls, and all that is built or laid out there.
package walled

import (
	"image"
	"image/color"

	"altair/data/floor"
	"altair/game/world"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

// Site is the look of one floor.
type Site struct{ floor *floor.Floor }

// SiteOf is the world's site, or nil on open land. It keeps the last one if that still fits.
func SiteOf(w *world.World, last *Site) *Site {
	switch {
	case w.Floor() == nil:
		return nil
	case last != nil && last.floor == w.Floor():
		return last
	}
	return &Site{w.Floor()}
}

// PaintOver builds on a picture of the land, whose corner is at that art pixel of the world.
func (t *Site) PaintOver(picture *image.RGBA, corner image.Point) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			shade := color.RGBA{R: 0x2b, G: 0x2a, B: 0x3a, A: 0xff}
			if t.floor.Solid(t.floor.CellOf(paint.XY(float64(corner.X+x), float64(corner.Y+y)).Mul(paint.ArtPixel).Fixed())) {
				shade = color.RGBA{R: 0x5c, G: 0x5a, B: 0x7a, A: 0xff}
			}
			picture.SetRGBA(x, y, shade)
		}
	}
}

// Clears reports whether the land's props must keep away from a place.
func (t *Site) Clears(paint.Vec) bool { return true }

// Draw marks the spots that have something to take.
func (t *Site) Draw(s *stage.Stage) {
	for i, spot := range t.floor.Spots {
		if s.World.SpotReady(i) {
			s.Floor.Ring(paint.Circle(paint.At(spot.Pos), 12), 4, paint.Gold)
		}
	}
}

// DrawBehind draws what stands farther off than a depth.
func (t *Site) DrawBehind(*stage.Stage, float64) {}
