// Package render draws a world. It only reads: nothing here affects the rules.
//
// Each package under internal draws one kind of thing on the layers of a shared layer.Context, which puts them on the screen in ten
// draw calls. What things look like is data, in assets/looks. Start with Scene.drawLayers, which lists a frame from bottom to top.
// events.go and watcher.go start effects, and camera.go and framing.go move the camera.
package render

import (
	"errors"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/aimedweapon"
	"altair/render/internal/autoweapon"
	"altair/render/internal/dawn"
	"altair/render/internal/entity"
	"altair/render/internal/fence"
	"altair/render/internal/fx"
	"altair/render/internal/ground"
	"altair/render/internal/hazard"
	"altair/render/internal/layer"
	"altair/render/internal/marker"
	"altair/render/internal/paint"
	"altair/render/internal/stageevent"
	"altair/render/internal/trap"
	"altair/render/internal/walledmap"
)

// maxFrameTime stops a stall from skipping whole effects.
const maxFrameTime = 100 * time.Millisecond

// Scene draws the run as one screen sees it.
type Scene struct {
	assets.SceneOptions // they may change between frames

	context *layer.Context
	looks   *Looks
	ground  *ground.Ground
	state   runState
}

// Focus says whom the camera follows, and which seats are local.
type Focus struct {
	Follow     world.SeatID  // the camera stays on this hero
	FreeCamera *fixed.Vec    // or looks here instead, if this is not nil
	Own        world.SeatSet // played on this machine
	Highlight  world.SeatSet // drawn in a pillar of light
	Couch      world.Key     // if set, the camera frames all of this machine's heroes while any is on the map
	HUD        Insets        // what the camera keeps clear of when it frames a fenced fight
	Split      bool          // the screen is one part of a window
}

// runState is what the scene remembers about one run. A resync doesn't reset it.
type runState struct {
	run           runKey
	camera        cameraController
	framing       framing
	fence         fence.Fence
	eventTrails   stageevent.Trails
	entities      *entity.Renderer
	wisps         entity.Wisps
	autoWeapons   autoweapon.Renderer
	bonds         autoweapon.Bonds
	reactionIcons []*atlas.Sprite // by data.ReactionID; any may be nil
	aimedWeapons  aimedweapon.Renderer
	effects       fx.Effects
	numbers       fx.DamageNumbers
	watcher       stateWatcher
}

// runKey identifies a run.
type runKey struct {
	rules  *data.Rules
	seed   uint64
	number uint32
}

// Looks holds the files in assets/looks, and the sprites that they name. Scenes that draw on one goroutine may share it.
type Looks struct {
	atlas        *atlas.Atlas
	effects      effectLooks
	autoWeapons  autoweapon.Looks
	aimedWeapons aimedweapon.Looks
	attacks      hazard.Looks
	creatures    entity.Looks
	pickups      entity.PickupLooks
	pings        marker.PingLooks
	stageEvents  stageevent.Looks
	ground       ground.Looks
	walls        walledmap.Looks
	dawn         dawn.Looks
}

// loadLooks reads a tree that is laid out like assets.Files.
func loadLooks(files fs.FS, a *atlas.Atlas) (*Looks, error) {
	library, err := fx.NewLibrary(files, a)
	l := &Looks{atlas: a}
	return l, errors.Join(err,
		library.Load("effects", &l.effects), fx.LoadWithGroups(library, "auto_weapons", &l.autoWeapons, &l.autoWeapons.Look),
		library.Load("aimed_weapons", &l.aimedWeapons), fx.LoadWithGroups(library, "attacks", &l.attacks, &l.attacks.Look), l.creatures.Load(library),
		library.Load("events", &l.stageEvents), library.Load("dawn", &l.dawn),
		library.Load("pickups", &l.pickups), library.Load("pings", &l.pings), l.ground.Load(library, a), library.Load("walls", &l.walls),
	)
}

// newRunState finds the look of each row of the rules, once per run.
func (l *Looks) newRunState(run runKey) runState {
	a := l.atlas
	autoWeapons := autoweapon.NewRenderer(a, &l.autoWeapons, run.rules)
	aimedWeapons := aimedweapon.NewRenderer(a, &l.aimedWeapons, run.rules)
	state := runState{
		run: run, entities: entity.NewRenderer(a, &l.creatures, run.rules, autoWeapons, aimedWeapons),
		autoWeapons: autoWeapons, aimedWeapons: aimedWeapons, bonds: autoweapon.NewBonds(a, &l.autoWeapons, run.rules),
	}
	for _, reaction := range run.rules.Reactions {
		state.reactionIcons = append(state.reactionIcons, a.Sprite("reaction/"+reaction.Look))
	}
	return state
}

// BuiltInLooks parses the embedded files. That takes longer than a frame, so do it once and not for each scene.
func BuiltInLooks(a *atlas.Atlas) *Looks {
	looks, err := loadLooks(assets.Files(), a)
	if err != nil {
		panic(err) // a test loads them
	}
	return looks
}

func NewScene(looks *Looks) *Scene {
	defaults := assets.SceneOptions{Shake: true, Flashes: true, DamageNumbers: true, OwnEffects: 1, TeamEffects: 0.5}
	return &Scene{SceneOptions: defaults, context: layer.NewContext(looks.atlas), looks: looks, ground: ground.New()}
}

// Draw paints one frame over the whole screen, and plays the view's events. Elapsed is the time
// since the last frame. One call is enough for a still picture: it paints all the ground in view, and the weather needs no warming up.
func (s *Scene) Draw(screen *ebiten.Image, v *view.View, focus Focus, elapsed time.Duration) {
	s.drawLayers(screen, v, focus, elapsed)
	s.context.Present(screen)
}

// drawLayers fills the layers without presenting them.
func (s *Scene) drawLayers(screen *ebiten.Image, v *view.View, focus Focus, elapsed time.Duration) {
	dc := s.context
	dc.SceneOptions, dc.View, dc.Own, dc.Follow = s.SceneOptions, v, focus.Own, focus.Follow
	dc.Delta = min(max(elapsed, 0), maxFrameTime).Seconds()
	dc.Time += dc.Delta
	events := v.Events
	if run := (runKey{v.World.Rules, v.World.Run.Seed, v.World.RunCount}); run != s.state.run {
		if run.rules != s.state.run.rules {
			events = nil // they may refer to rows of the old rules
		}
		s.state = s.looks.newRunState(run)
	}
	pixels := screen.Bounds().Size()
	center, size := s.state.camera.update(v, focus, paint.FromPoint(pixels), dc.Delta)
	center, size = s.state.framing.apply(v, focus, paint.FromPoint(pixels), center, size, dc.Delta)
	if s.Shake {
		center = center.Add(s.state.effects.ShakeOffset(dc))
	}
	s.ground.Storm = stormStrength(v.World)
	land := s.looks.ground.LandFor(v.World)
	dc.Ambient, dc.Moonlight, dc.DangerShadow = s.ground.Ambient(land), land.Moonlight, land.DangerShadow
	dc.BeginFrame(screen, center, size)
	for i := range events {
		s.startEventEffect(&events[i])
	}
	s.startStateEffects()

	s.ground.Draw(dc, land, &s.looks.walls)
	trap.Draw(dc)
	isDawn := v.World.Run.Dawn.HasBegun()
	if !isDawn { // auras would outlast the shots
		s.state.autoWeapons.Draw(dc)
	}
	if s.PickupCircles {
		entity.DrawPickupRanges(dc)
	}
	entity.DrawPickups(dc, &s.looks.pickups)
	s.state.entities.Draw(dc, s.ground.DrawBehind)
	if !isDawn {
		s.looks.stageEvents.Draw(dc, &s.state.eventTrails)
	}
	marker.DrawPings(dc, &s.looks.pings)
	marker.DrawCouchTethers(dc, v.World.SharedViewSeats(focus.Couch))
	s.state.bonds.Draw(dc)
	s.state.effects.Draw(dc)
	dc.MeasureClutter()
	if !isDawn {
		marker.DrawShelters(dc)
	}
	s.ground.DrawWeather(dc)
	s.state.fence.Draw(dc)
	s.state.entities.DrawBossOverlays(dc)
	marker.DrawHighlights(dc, focus.Highlight)
	if s.DamageNumbers {
		s.state.numbers.Draw(dc)
	} else {
		s.state.numbers = fx.DamageNumbers{}
	}
	s.state.entities.DrawHeroOverlays(dc)
	s.state.wisps.Draw(dc, &s.looks.pickups)
	marker.DrawDowned(dc)
	marker.DrawRespawnMarkers(dc)
	s.state.aimedWeapons.DrawProjectiles(dc)
	s.looks.attacks.Draw(dc)
	s.looks.dawn.Draw(dc)
}

// ToScreen converts a world position to a point on the latest frame.
func (s *Scene) ToScreen(p fixed.Vec) (x, y float64) {
	on := s.context.Camera.ToImage(paint.FromFixed(p))
	return on.X, on.Y
}

// ToWorld converts a point on the latest frame to a world position.
func (s *Scene) ToWorld(x, y float64) fixed.Vec {
	return s.context.Camera.ToWorld(paint.XY(x, y)).Fixed()
}

// stormStrength follows a blizzard or the tide, from 0 to 1. Dawn calms it.
func stormStrength(w *world.World) float64 {
	strength := max(marker.StormStrength(w), w.Stage().Terrain.Tide.LevelAt(w.Run.Clock).Float())
	if w.Run.Dawn.HasBegun() {
		return strength * (1 - w.DawnSweep().Float())
	}
	return strength
}

// EliteNamePos is the point above an elite's health bar in the latest frame. It reports false if the elite was not drawn.
func (s *Scene) EliteNamePos(id world.ID) (pos fixed.Vec, isDrawn bool) {
	if s.state.entities == nil {
		return pos, false
	}
	at, isDrawn := s.state.entities.EliteNamePos(id)
	return at.Fixed(), isDrawn
}
