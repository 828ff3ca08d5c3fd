// Package layer has the Context that every part of the scene draws on: the layers, the camera, the lighting and the time. With it,
// each part can draw a thing's shadow, body and light in one pass.
//
// A frame starts with BeginFrame, is drawn on the Layers, and ends with Present.
package layer

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/paint"
	"altair/render/teamcolor"
)

// Context is the frame being drawn.
type Context struct {
	*view.View
	Layers
	assets.SceneOptions
	Atlas       *atlas.Atlas
	Camera      paint.Camera
	Own         world.SeatSet
	Follow      world.SeatID
	Time        float64 // real seconds; keeps running during a pause
	Delta       float64 // seconds since the last frame
	DangerColor paint.Color
	Clutter     float64 // from 0 to 1: how full of friendly effects the screen is
	// Ambient and Moonlight are the map's light. Like all light map values, they are stored halved: see doubleMultiply.
	Ambient, Moonlight [3]float32
	DangerShadow       float64       // the opacity of the shadow under telegraphs, for bright ground
	Twinkle, Puff      *atlas.Sprite // particles that many effects share

	viewSize paint.Vec // enemies spawn outside this
	dimming  float64
	bossFade float64   // from 0 to 1: it rises while a boss is in view
	crowd    float64   // from 0 to 1: it rises with each teammate in view after the third
	litAreas []litArea // only used in darkness
	flash    screenFlash
	digits   *atlas.Sprite
}

func NewContext(a *atlas.Atlas) *Context {
	dc := &Context{Atlas: a, digits: a.Sprite("digits"), SceneOptions: assets.SceneOptions{Flashes: true, OwnEffects: 1, TeamEffects: 1}}
	dc.Twinkle, dc.Puff = a.Sprite("effect/twinkle"), a.Sprite("effect/puff")
	dc.Camera = paint.NewCamera(paint.Vec{}, paint.XY(1, 1), paint.XY(1, 1))
	dc.Layers = newLayers(a, &dc.Camera, &dc.DangerColor)
	return dc
}

// BeginFrame starts a frame. Creatures are only shown within a view of that size.
func (dc *Context) BeginFrame(screen *ebiten.Image, center, view paint.Vec) {
	size := screen.Bounds().Size()
	dc.Camera = paint.NewCamera(center, paint.FromPoint(size), view)
	dc.viewSize, dc.DangerColor = view, paint.FromRGBA(dc.Palette.DangerColor())
	dc.resetBuffers(&dc.Camera)
	dc.updateDimming()
	dc.drawAmbientLight()
	dc.drawScreenFlash()
}

// WatchedSeats are the local seats and the followed one.
func (dc *Context) WatchedSeats() world.SeatSet { return dc.Own | dc.Follow.AsSet() }

func (dc *Context) IsWatched(id world.SeatID) bool { return dc.WatchedSeats().Has(id) }

// SeatOpacity is the opacity of a seat's markers and effects. Teammates' are fainter, so they don't hide the player's own fight.
func (dc *Context) SeatOpacity(id world.SeatID) float64 {
	if dc.IsWatched(id) {
		return 1
	}
	return 0.5
}

// WeaponOpacity is the player's opacity setting for a seat's weapons and abilities, less a share on a cluttered screen. They fade
// further beside a boss, whose telegraphs matter more.
func (dc *Context) WeaponOpacity(id world.SeatID) float64 {
	const ownFade, teamFade, bossFade = 0.2, 0.6, 0.45
	if dc.IsWatched(id) {
		return paint.Clamp01(dc.OwnEffects) * (1 - max(ownFade*dc.Clutter, bossFade*dc.bossFade))
	}
	return paint.Clamp01(dc.TeamEffects) * (1 - max(teamFade*dc.Clutter, bossFade*dc.bossFade)) * dc.CrowdOpacity()
}

// CrowdOpacity fades what teammates draw, so that seven of them in view cover about as much as three do.
func (dc *Context) CrowdOpacity() float64 { return 1 - 0.5*dc.crowd }

func (dc *Context) measureCrowd() float64 {
	const few, margin = 3, 200
	var inView float64
	for id := range (dc.World.LivingSeats() &^ dc.WatchedSeats()).All() {
		if !dc.IsFoe(id) && dc.Camera.InView(dc.HeroDrawPos(id), margin) {
			inView++
		}
	}
	return paint.Ramp(inView, few, data.MaxSeats-1)
}

// MeasureClutter must be called once the frame's friendly effects are drawn. It counts vertices, which don't depend on opacity.
// A sprite has few for the space that it covers, so they count more.
func (dc *Context) MeasureClutter() {
	const few, many, rate = 6000, 22000, 1.5
	count := len(dc.Air.Shapes.Vertices) + 4*len(dc.Air.Sprites.Vertices)
	dc.Clutter = paint.Approach(dc.Clutter, paint.Ramp(float64(count), few, many), rate, dc.Delta)
	dc.crowd = paint.Approach(dc.crowd, dc.measureCrowd(), rate, dc.Delta)
	bossInView := 0.0
	for i := range dc.World.Run.BossFights {
		if boss := dc.World.Enemy(dc.World.Run.BossFights[i].Boss); boss != nil && boss.Alive() && dc.Camera.InView(paint.FromFixed(boss.Pos), 100) {
			bossInView = 1
		}
	}
	dc.bossFade = paint.Approach(dc.bossFade, bossInView, rate, dc.Delta)
}

// viewerSeat is the seat that decides who counts as an ally on this screen. Spectating an opponent doesn't change it.
func (dc *Context) viewerSeat() world.SeatID {
	if !dc.Own.Has(dc.Follow) {
		for id := range dc.Own.All() {
			if dc.World.Heroes[id].State != world.NoHero {
				return id
			}
		}
	}
	return dc.Follow
}

// IsFoe reports whether a seat is an opponent of this screen's player, even one on the same couch.
func (dc *Context) IsFoe(id world.SeatID) bool {
	return dc.World.Mode().HasOpponents() && dc.World.AreOpponents(dc.viewerSeat(), id)
}

// IsLocal reports whether a seat is played on this screen, and is not an opponent.
func (dc *Context) IsLocal(id world.SeatID) bool { return dc.Own.Has(id) && !dc.IsFoe(id) }

// IsWatchedAlly reports whether a seat is watched and is not an opponent.
func (dc *Context) IsWatchedAlly(id world.SeatID) bool { return dc.IsWatched(id) && !dc.IsFoe(id) }

// HeroVisibility is how visible a hero is in the darkness, from 0 to 1.
func (dc *Context) HeroVisibility(id world.SeatID) float64 {
	if dc.IsFoe(id) {
		return dc.VisibilityInDarkness(dc.HeroDrawPos(id))
	}
	return 1
}

// SeatColor is the same colour that the HUD uses.
func (dc *Context) SeatColor(id world.SeatID) paint.Color {
	return paint.FromRGBA(teamcolor.Color(dc.Palette, dc.World, id))
}

// HeroDrawPos is a hero's interpolated position.
func (dc *Context) HeroDrawPos(id world.SeatID) paint.Vec { return paint.FromFixed(dc.HeroPos(id)) }

// EnemyDrawPos is an enemy's interpolated position.
func (dc *Context) EnemyDrawPos(e *world.Enemy) paint.Vec {
	return dc.LerpPos(cmp.Or(dc.Previous.Enemy(e.ID), e).Pos, e.Pos)
}

// LerpPos interpolates a position between ticks.
func (dc *Context) LerpPos(previous, current fixed.Vec) paint.Vec {
	return paint.FromFixed(dc.Interpolate(previous, current))
}

// LerpAngle interpolates a direction between ticks, in radians. A sharp turn counts as a bounce, and snaps.
func (dc *Context) LerpAngle(previous, current fixed.Angle) float64 {
	turned := math.Remainder(current.Radians()-previous.Radians(), paint.FullTurn)
	if math.Abs(turned) > paint.FullTurn/8 {
		return current.Radians()
	}
	return current.Radians() - turned*(1-dc.Blend.Float())
}

// LerpLength interpolates a size between ticks.
func (dc *Context) LerpLength(previous, current fixed.Num) float64 {
	return (previous + (current - previous).Mul(dc.Blend)).Float()
}

// interpolationLag is how many game ticks this frame is behind the world.
func (dc *Context) interpolationLag() float64 {
	return (1 - dc.Blend.Float()) * float64(min(max(dc.World.Run.Clock-dc.Previous.Run.Clock, 0), dc.World.TicksPerFrame()))
}

// TicksToSeconds converts a running count of game ticks to seconds, interpolated for this frame.
func (dc *Context) TicksToSeconds(count fixed.Ticks) float64 {
	return (float64(count) - dc.interpolationLag()) / float64(fixed.Second)
}

// RunSeconds is the run's time in seconds, which stops in a pause.
func (dc *Context) RunSeconds() float64 { return dc.TicksToSeconds(dc.World.Run.Clock) }

// TimerProgress is a countdown's progress, from 0 to 1.
func (dc *Context) TimerProgress(remaining, duration fixed.Ticks) float64 {
	return paint.Clamp01(1 - (float64(remaining)+dc.interpolationLag())/float64(max(duration, 1)))
}

// CellsInView returns the first and last cells of the terrain that are within a margin of the view.
func (dc *Context) CellsInView(margin int32) (first, last terrain.Cell) {
	center, half := dc.Camera.Center, dc.Camera.HalfSize
	return terrain.CellOf(center.Sub(half).Fixed()).Add(-margin, -margin), terrain.CellOf(center.Add(half).Fixed()).Add(margin, margin)
}
