// Package render draws a world. It only reads: nothing here changes what the rules see.
package render

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
)

// Scene draws the run as one screen sees it.
type Scene struct {
	x, y, scale float64
}

// Focus is whose screen this is.
type Focus struct {
	Follow    world.SeatID  // the camera stays on this hero
	Own       world.SeatSet // played on this machine
	Highlight world.SeatSet // stand in a pillar of light
}

func NewScene(_ *atlas.Atlas) *Scene { return &Scene{scale: 1} }

// Draw paints one frame. Elapsed is the time since the last.
func (s *Scene) Draw(screen *ebiten.Image, v *view.View, focus Focus, elapsed time.Duration) {
	width, height := float64(screen.Bounds().Dx()), float64(screen.Bounds().Dy())
	centre := v.HeroPos(focus.Follow)
	s.scale = max(width/1280, height/720)
	s.x, s.y = width/2-centre.X.Float()*s.scale, height/2-centre.Y.Float()*s.scale
}

// ToScreen is where a place was in the latest frame.
func (s *Scene) ToScreen(p fixed.Vec) (x, y float64) {
	return s.x + p.X.Float()*s.scale, s.y + p.Y.Float()*s.scale
}

// ToWorld is the place under a point of the latest frame.
func (s *Scene) ToWorld(x, y float64) fixed.Vec {
	return fixed.Vec{X: fixed.Num((x - s.x) / s.scale * 1000), Y: fixed.Num((y - s.y) / s.scale * 1000)}
}
