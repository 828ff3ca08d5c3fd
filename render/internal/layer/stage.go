// Package layer is what every part of the scene draws on: the layers, the camera and the moment.
// Each part can thus put a thing's shadow, body and light in their places in one pass.
//
// A frame begins with Aim, is drawn on the Layers, and ends with Present. The other files are the
// lighting (light, dark, dusk, gloom, flash), and moment.go, which finds things between two ticks.
package layer

import (
	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/paint"
)

// Stage is one frame in the making.
type Stage struct {
	*view.View
	Layers
	Style
	Atlas  *atlas.Atlas
	Camera paint.Camera
	Own    world.SeatSet
	Follow world.SeatID
	Time   float64 // seconds of real time, which go on in a pause
	Delta  float64 // seconds since the last frame
	// Hostile is the palette's danger colour.
	Hostile paint.Color

	view   paint.Vec // outside which the rules let enemies appear
	gloom  float64
	pools  []pool // of light, if it is Dark
	flash  flash
	digits *atlas.Sprite
}

// Style is the player's settings that bear on how things are drawn.
type Style struct {
	Flashes                 bool
	OwnEffects, TeamEffects float64
	Palette                 assets.Palette
}

func New(a *atlas.Atlas) *Stage {
	s := &Stage{Atlas: a, digits: a.Sprite("digits"), Style: Style{Flashes: true, OwnEffects: 1, TeamEffects: 1}}
	s.Camera = paint.NewCamera(paint.Vec{}, paint.XY(1, 1), paint.XY(1, 1))
	s.Layers = newLayers(a, &s.Camera, &s.Hostile)
	return s
}

// Aim begins a frame, in which creatures may show within a view of that size.
func (s *Stage) Aim(screen *ebiten.Image, centre, view paint.Vec) {
	size := screen.Bounds().Size()
	s.Camera = paint.NewCamera(centre, paint.Pt(size), view)
	s.view, s.Hostile = view, paint.Of(s.Palette.Danger())
	s.begin(&s.Camera)
	s.easeGloom()
	s.layNight()
	s.layFlash()
}

// WatchedSeats are those whose fight this screen is about.
func (s *Stage) WatchedSeats() world.SeatSet { return s.Own | s.Follow.Only() }

// Watched reports whether a seat is one of the WatchedSeats.
func (s *Stage) Watched(id world.SeatID) bool { return s.WatchedSeats().Has(id) }

// Strength is how boldly a seat's signs and moments show. Teammates' must not hide one's own fight.
func (s *Stage) Strength(id world.SeatID) float64 {
	if s.Watched(id) {
		return 1
	}
	return 0.5
}

// Opacity is Strength for a seat's weapons and abilities, which the player chooses.
func (s *Stage) Opacity(id world.SeatID) float64 {
	if s.Watched(id) {
		return paint.Clamp(s.OwnEffects)
	}
	return paint.Clamp(s.TeamEffects)
}
