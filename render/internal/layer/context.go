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

// Context is one frame in the making.
type Context struct {
	*view.View
	Layers
	Style
	Atlas  *atlas.Atlas
	Camera paint.Camera
	Own    world.SeatSet
	Follow world.SeatID
	Time   float64 // seconds of real time, which go on in a pause
	Delta  float64 // seconds since the last frame
	// DangerColor is the palette's danger colour.
	DangerColor paint.Color
	// Ambient and Moonlight are the map's light. Like all of the light map, they hold half of each factor.
	Ambient, Moonlight [3]float32
	Twinkle, Puff      *atlas.Sprite // particles that many effects share

	viewSize paint.Vec // outside which the rules let enemies appear
	dimming  float64
	litAreas []litArea // of light, if it is Dark
	flash    screenFlash
	digits   *atlas.Sprite
}

// Style is the player's settings that bear on how things are drawn.
type Style struct {
	Flashes                 bool
	OwnEffects, TeamEffects float64
	Palette                 assets.Palette
}

func NewContext(a *atlas.Atlas) *Context {
	dc := &Context{Atlas: a, digits: a.Sprite("digits"), Style: Style{Flashes: true, OwnEffects: 1, TeamEffects: 1}}
	dc.Twinkle, dc.Puff = a.Sprite("effect/twinkle"), a.Sprite("effect/puff")
	dc.Camera = paint.NewCamera(paint.Vec{}, paint.XY(1, 1), paint.XY(1, 1))
	dc.Layers = newLayers(a, &dc.Camera, &dc.DangerColor)
	return dc
}

// BeginFrame begins a frame, in which creatures may show within a view of that size.
func (dc *Context) BeginFrame(screen *ebiten.Image, center, view paint.Vec) {
	size := screen.Bounds().Size()
	dc.Camera = paint.NewCamera(center, paint.FromPoint(size), view)
	dc.viewSize, dc.DangerColor = view, paint.FromRGBA(dc.Palette.DangerColor())
	dc.resetBuffers(&dc.Camera)
	dc.updateDimming()
	dc.drawAmbientLight()
	dc.drawScreenFlash()
}

// WatchedSeats are those whose fight this screen is about.
func (dc *Context) WatchedSeats() world.SeatSet { return dc.Own | dc.Follow.AsSet() }

// IsWatched reports whether a seat is one of the WatchedSeats.
func (dc *Context) IsWatched(id world.SeatID) bool { return dc.WatchedSeats().Has(id) }

// SeatOpacity is how boldly a seat's signs and moments show. Teammates' must not hide one's own fight.
func (dc *Context) SeatOpacity(id world.SeatID) float64 {
	if dc.IsWatched(id) {
		return 1
	}
	return 0.5
}

// WeaponOpacity is Strength for a seat's weapons and abilities, which the player chooses.
func (dc *Context) WeaponOpacity(id world.SeatID) float64 {
	if dc.IsWatched(id) {
		return paint.Clamp01(dc.OwnEffects)
	}
	return paint.Clamp01(dc.TeamEffects)
}
