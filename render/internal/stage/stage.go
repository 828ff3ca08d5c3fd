// Package stage is what every part of the scene draws on: the layers, the camera and the moment.
// Each part can thus put a thing's shadow, body and light in their places in one pass.
package stage

import (
	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/paint"
)

// Stage is one frame in the making.
type Stage struct {
	*view.View
	Atlas  *atlas.Atlas
	Camera paint.Camera
	Own    world.SeatSet
	Follow world.SeatID
	Time   float64 // seconds of real time, which go on in a pause
	Delta  float64 // seconds since the last frame

	// The layers, from bottom to top.
	Floor  *paint.Canvas // scenery, friendly pools and shadows
	Bodies *paint.Canvas // pickups, then creatures
	Air    *paint.Canvas // friendly shots
	Danger *paint.Canvas // hostile telegraphs and shots; the night dims only the layers below this
	Marks  *paint.Canvas // heroes' outlines, pings and numbers

	lighting *lighting
	gloom    float64
	digits   *atlas.Sprite
}

func New(a *atlas.Atlas) *Stage {
	s := &Stage{Atlas: a, lighting: newLighting(a), digits: a.Sprite("digits")}
	s.Camera = paint.NewCamera(paint.Vec{}, paint.XY(1, 1), paint.XY(1, 1))
	for _, layer := range []**paint.Canvas{&s.Floor, &s.Bodies, &s.Air, &s.Danger, &s.Marks} {
		*layer = paint.NewCanvas(a, &s.Camera)
	}
	return s
}

// Aim points the camera for a new frame, of which at most that much of the world may show.
func (s *Stage) Aim(screen *ebiten.Image, centre, most paint.Vec) {
	size := screen.Bounds().Size()
	s.Camera = paint.NewCamera(centre, paint.XY(float64(size.X), float64(size.Y)), most)
	s.easeGloom()
	s.lighting.begin(&s.Camera, s.gloom)
}

// Present puts the layers on the screen, and empties them.
func (s *Stage) Present(screen *ebiten.Image) {
	filter := ebiten.FilterNearest
	if paint.Fraction(s.Camera.Scale*paint.ArtPixel) != 0 {
		filter = ebiten.FilterPixelated // dearer, but keeps art pixels even where they do not fit the screen's
	}
	s.Floor.Flush(screen, filter)
	s.Bodies.Flush(screen, filter)
	s.Air.Flush(screen, filter)
	s.lighting.apply(screen)
	s.Danger.Flush(screen, filter)
	s.Marks.Flush(screen, filter)
}

// Hero is where a hero is drawn.
func (s *Stage) Hero(id world.SeatID) paint.Vec { return paint.At(s.HeroPos(id)) }

// Enemy is where an enemy is drawn.
func (s *Stage) Enemy(e *world.Enemy) paint.Vec {
	if was := s.Previous.Enemy(e.ID); was != nil {
		return paint.At(s.Between(was.Pos, e.Pos))
	}
	return paint.At(e.Pos)
}

// behind is how many game ticks this moment lies before the world's.
func (s *Stage) behind() float64 {
	return (1 - s.Blend.Float()) * float64(min(max(s.World.Run.Clock-s.Previous.Run.Clock, 0), s.World.Pace()))
}

// Clock is the run's time in seconds, which stops in a pause.
func (s *Stage) Clock() float64 {
	return (float64(s.World.Run.Clock) - s.behind()) / float64(fixed.Second)
}

// Progress is how far a countdown has come, from 0 to 1.
func (s *Stage) Progress(left, span fixed.Ticks) float64 {
	return paint.Clamp(1 - (float64(left)+s.behind())/float64(max(span, 1)))
}

// Strength is how boldly a seat's effects show. Teammates' must not hide one's own fight.
func (s *Stage) Strength(id world.SeatID) float64 {
	if s.Own.Has(id) || id == s.Follow {
		return 1
	}
	return 0.5
}

func SeatColor(id world.SeatID) paint.Color {
	return paint.Of(assets.Seats[int(id)%len(assets.Seats)])
}
