// Package render draws a world. It only reads: nothing here changes what the rules see.
//
// Each package under internal draws one kind of thing on the layers of a shared stage, and the
// stage puts them on the screen in ten draw calls. Start with Scene.compose, which lists a frame from
// bottom to top. events.go turns events into effects, and tracker.go moves the camera.
package render

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/aimedweapon"
	"altair/render/internal/autoweapon"
	"altair/render/internal/entity"
	"altair/render/internal/fx"
	"altair/render/internal/ground"
	"altair/render/internal/hazard"
	"altair/render/internal/layer"
	"altair/render/internal/marker"
	"altair/render/internal/paint"
)

// longestFrame keeps a stall from skipping whole effects.
const longestFrame = 100 * time.Millisecond

// Scene draws the run as one screen sees it.
type Scene struct {
	Options // they may change between frames

	stage  *layer.Stage
	ground *ground.Ground
	show   show
}

// Focus is whose screen this is.
type Focus struct {
	Follow    world.SeatID  // the camera stays on this hero
	Roam      *fixed.Vec    // or looks here instead, if this is not nil
	Own       world.SeatSet // played on this machine
	Highlight world.SeatSet // stand in a pillar of light
	Couch     world.Key     // the camera holds all this machine's heroes instead, while any is on the map
	Split     bool          // the screen is one part of a window
}

// show is all that is remembered of one run. A resync changes none of it.
type show struct {
	run     runKey
	tracker tracker
	cast    *entity.Cast
	spells  autoweapon.Book
	arms    aimedweapon.Rack
	effects fx.Effects
	numbers fx.Numbers
}

// runKey tells one run from another.
type runKey struct {
	rules  *data.Rules
	seed   uint64
	number uint32
}

func NewScene(a *atlas.Atlas) *Scene {
	return &Scene{Options: DefaultOptions(), stage: layer.New(a), ground: ground.New()}
}

// Draw paints one frame over the whole screen, and plays the view's events. Elapsed is the time
// since the last frame.
func (s *Scene) Draw(screen *ebiten.Image, v *view.View, focus Focus, elapsed time.Duration) {
	s.compose(screen, v, focus, elapsed)
	s.stage.Present(screen)
}

// compose fills the stage's layers.
func (s *Scene) compose(screen *ebiten.Image, v *view.View, focus Focus, elapsed time.Duration) {
	st := s.stage
	st.Style = layer.Style{Flashes: s.Flashes, OwnEffects: s.OwnEffects, TeamEffects: s.TeamEffects, Palette: s.Palette}
	st.View, st.Own, st.Follow = v, focus.Own, focus.Follow
	st.Delta = min(max(elapsed, 0), longestFrame).Seconds()
	st.Time += st.Delta
	events := v.Events
	if run := (runKey{v.World.Rules, v.World.Run.Seed, v.World.Runs}); run != s.show.run {
		if run.rules != s.show.run.rules {
			events = nil // they may name rows of the rules that are gone
		}
		s.show = show{run: run, cast: entity.NewCast(st.Atlas, run.rules), spells: autoweapon.NewBook(st.Atlas, run.rules), arms: aimedweapon.NewRack(st.Atlas, run.rules)}
	}
	pixels := screen.Bounds().Size()
	centre, size := s.show.tracker.frame(v, focus, paint.Pt(pixels), st.Delta)
	if s.Shake {
		centre = centre.Add(s.show.effects.Jolt(st))
	}
	st.Aim(screen, centre, size)
	for i := range events {
		s.react(&events[i])
	}

	s.ground.Draw(st)
	ground.Fireflies(st)
	s.show.spells.Draw(st)
	if s.PickupCircles {
		entity.DrawPickupRanges(st)
	}
	entity.DrawPickups(st)
	s.show.cast.Draw(st, s.ground)
	marker.DrawPings(st)
	drawTethers(st, v.World.Couch(focus.Couch))
	s.show.effects.Draw(st)
	marker.DrawHighlights(st, focus.Highlight)
	if s.DamageNumbers {
		s.show.numbers.Draw(st)
	} else {
		s.show.numbers = fx.Numbers{}
	}
	s.show.cast.MarkHeroes(st)
	marker.DrawDowned(st)
	marker.DrawAwaited(st)
	s.show.arms.DrawBolts(st)
	hazard.Draw(st)
}

// ToScreen is where a place was in the latest frame.
func (s *Scene) ToScreen(p fixed.Vec) (x, y float64) {
	on := s.stage.Camera.ToImage(paint.At(p))
	return on.X, on.Y
}

// ToWorld is the place under a point of the latest frame.
func (s *Scene) ToWorld(x, y float64) fixed.Vec {
	return s.stage.Camera.ToWorld(paint.XY(x, y)).Fixed()
}
