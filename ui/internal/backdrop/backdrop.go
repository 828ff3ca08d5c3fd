// Package backdrop is the bots that fight behind the menus. They replay one minute of a run in which the
// horde is varied and no boss is due, as different classes each time. picture.go renders the stills of the stages.
package backdrop

import (
	"log/slog"
	"math/rand/v2"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game"
	"altair/game/bot"
	"altair/game/view"
	"altair/game/world"
	"altair/render"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/menu"
	"altair/ui/internal/task"
)

const (
	fightStart    = 6 * fixed.Minute
	fightDuration = fixed.Minute
	hordeSize     = 120
	warmUp        = 5 * fixed.Second // so that the first frame is already a fight
	tickDuration  = time.Second / time.Duration(fixed.Second)

	// In world pixels.
	recallDistance = 50 * fixed.One // from its post, at which a hero walks back
	postRadius     = 15 * fixed.One
	driftSpeed     = 24 * fixed.One // a second
)

var (
	// posts are where each hero fights, relative to the formation's centre.
	posts = [...]fixed.Vec{worldVec(-165, -45), worldVec(60, -65), worldVec(-55, 55), worldVec(165, 40)}
	// cameraOffset puts that centre in the space between the title's logo and panels.
	cameraOffset = worldVec(86, -75)
)

func worldVec(x, y int32) fixed.Vec { return fixed.Vec{X: fixed.FromInt(x), Y: fixed.FromInt(y)} }

// Backdrop is the bots' fight behind the menus. Nothing depends on it, so it runs only while it is drawn.
type Backdrop struct {
	// Map is where the bots fight, if it is a stage. It may change between frames.
	Map data.MapID

	canvas   *canvas.Canvas
	rules    *data.Rules
	settings *config.Settings
	scene    *render.Scene

	stage    data.MapID // of the fight that was last asked for
	next     task.Task[*fight]
	fight    *fight
	view     view.View
	unplayed time.Duration // real time that the fight has yet to catch up on
}

func New(c *canvas.Canvas, looks *render.Looks, rules *data.Rules, settings *config.Settings) *Backdrop {
	scene := render.NewScene(looks)
	scene.Shake, scene.DamageNumbers = false, false // they would distract from the menus
	return &Backdrop{canvas: c, rules: rules, settings: settings, scene: scene}
}

// Draw plays the fight up to now and paints it, with a darkness from 0 to 1.
func (b *Backdrop) Draw(f menu.Frame, darkness float64) {
	if b.updateFight(); b.fight == nil {
		return
	}
	b.view.Events = b.view.Events[:0]
	for b.unplayed += f.Elapsed; b.unplayed >= tickDuration; b.unplayed -= tickDuration {
		b.view.Previous.CopyFrom(b.fight.World)
		b.fight.step()
		b.view.Events = append(b.view.Events, b.fight.World.Events...)
	}
	b.view.Blend = fixed.One.MulDiv(int32(b.unplayed), int32(tickDuration))
	camera := b.fight.center.Add(b.fight.drift.Mul(b.view.Blend)).Add(cameraOffset)
	b.scene.Palette, b.scene.Flashes = b.settings.Palette, b.settings.Flashes
	b.scene.Draw(f.Window, &b.view, render.Focus{Own: world.AllSeats, FreeCamera: &camera}, f.Elapsed)
	b.canvas.Fill(b.canvas.Bounds(), canvas.Fade(canvas.Dark, darkness))
}

// updateFight warms up each fight but the first in the background, so that a change of stage does not stall the menus.
func (b *Backdrop) updateFight() {
	stage := b.Map
	if !b.rules.Maps[stage].IsStage() {
		stage = b.rules.Modes[0].Map.ID
	}
	prepare := func() *fight {
		f, err := newFight(b.rules, stage, rand.Uint64())
		if err != nil {
			slog.Debug("no fight behind the menus", "error", err)
		}
		return f
	}
	next, _ := b.next.Poll()
	switch {
	case b.fight == nil:
		b.stage, next = stage, prepare()
	case next == nil && !b.next.Busy() && (stage != b.stage || b.fight.isOver()):
		b.stage = stage
		b.next.Start(prepare)
	}
	if next != nil {
		b.fight, b.view = next, view.View{World: next.World, Confirmed: next.World, Previous: next.World.Clone()}
	}
}

// fight keeps each bot near a post, and moves the posts over the map together. Left alone, bots would
// bunch up and wander behind the menus.
type fight struct {
	*bot.Simulation
	center   fixed.Vec
	drift    fixed.Vec // of the centre, each tick
	recalled [len(posts)]bool
}

func newFight(rules *data.Rules, stage data.MapID, seed uint64) (*fight, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	settings := settingsOn(rules, stage)
	settings.Seed, settings.Invulnerable = seed, true
	settings.StartAt = min(fightStart, settings.TimeLimit/2)
	party := make([]bot.Player, min(len(posts), int(settings.MaxPlayers)))
	classes := rng.Perm(len(rules.Classes))
	for i := range party {
		party[i].Class = data.ClassID(classes[i%len(classes)])
	}
	simulation, err := bot.NewSimulation(rules, settings, party...)
	if err != nil {
		return nil, err
	}
	heading := fixed.Degrees(fixed.FromInt(rng.Int32N(360)))
	f := &fight{Simulation: simulation, center: simulation.World.Heroes[0].Pos, drift: heading.Vec(driftSpeed / fixed.Num(fixed.Second))}
	for range warmUp {
		f.step()
	}
	return f, nil
}

func (f *fight) isOver() bool {
	return !f.World.InRun() || f.World.Run.Clock > fightStart+fightDuration
}

// turnFromWalls reverses the drift along an axis on which the centre is about to meet solid terrain.
func (f *fight) turnFromWalls() {
	const lookAhead = 3 * fixed.Num(fixed.Second)
	land := f.World.Terrain()
	isBlocked := func(step fixed.Vec) bool {
		return land.IsSolid(terrain.CellOf(f.center.Add(fixed.Vec{X: step.X * lookAhead, Y: step.Y * lookAhead})))
	}
	if across := (fixed.Vec{X: f.drift.X}); isBlocked(across) && !isBlocked(fixed.Vec{X: -across.X}) {
		f.drift.X = -f.drift.X
	}
	if down := (fixed.Vec{Y: f.drift.Y}); isBlocked(down) && !isBlocked(fixed.Vec{Y: -down.Y}) {
		f.drift.Y = -f.drift.Y
	}
}

func (f *fight) step() {
	f.turnFromWalls()
	f.center = f.center.Add(f.drift)
	f.FillHorde(hordeSize)
	frame := f.NextFrame()
	for seat := range f.Bots {
		frame.Inputs[seat].Buttons &^= world.Dashing // it would carry them behind the menus
		pos, post := f.World.Heroes[seat].Pos, f.World.NearestFreePos(f.center.Add(posts[seat]))
		toPost := post.Sub(pos)
		f.recalled[seat] = toPost.Len() > recallDistance || f.recalled[seat] && toPost.Len() > postRadius
		if f.recalled[seat] {
			frame.Inputs[seat].Buttons |= world.Moving
			frame.Inputs[seat].Move = world.DirectionOf(f.World.WaypointToGoal(pos, post).Sub(pos))
		}
	}
	game.Step(f.World, frame)
}
