package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// shot is a world.Shot as it is at this moment, ready to be drawn.
type shot struct {
	row         *data.AutoWeapon
	pos         paint.Vec
	center      paint.Vec // of the ring that an orb or a pillar is in
	heading     float64
	speed       float64 // a tick
	radius      float64
	age         float64 // from 0 to 1
	duration    float64 // in ticks
	opacity     float64
	isWatched   bool
	color       paint.Color
	seed        paint.Seed
	sprite      *atlas.Sprite
	lobProgress float64 // how much of a lob is behind it, from 0 to 1
	scale       float64 // how much the owner's stats have enlarged it
}

func (w *weaponLook) interpolateShot(dc *layer.Context, current *world.Shot) shot {
	previous := dc.Previous.Shot(current.ID)
	if previous == nil {
		previous = current
	}
	it := shot{
		row: w.row, pos: paint.FromFixed(dc.Interpolate(previous.Pos, current.Pos)), lobProgress: 1, isWatched: dc.IsWatched(current.Owner),
		heading: dc.LerpAngle(previous.Heading, current.Heading), speed: current.Speed.Float(),
		radius: dc.LerpLength(previous.Radius, current.Radius),
		age:    dc.TimerProgress(current.Life, current.TotalLife), duration: float64(current.TotalLife),
		opacity: w.opacityFor(dc, current.Owner), color: w.color, seed: paint.Seed(current.ID), sprite: w.shotSprite,
		scale: min(max(current.Radius.Float()/max(w.row.Radius.Float(), 1), 1), 2.5),
	}
	if w.row.Behaviour == data.Lob && current.FlightTimer > 0 {
		speed := w.row.Speed.Mul(dc.World.Heroes[current.Owner].Stats.ProjectileSpeed)
		it.lobProgress = dc.TimerProgress(current.FlightTimer, fixed.TravelTime(w.row.Reach/2, speed))
	}
	// A shot leaves from the hero as drawn, and joins its true path as it goes. An orb never leaves.
	attachment := paint.Ramp(it.age*it.duration, 12, 0)
	it.center = it.pos.AddPolar(it.heading, -current.Reach.Float())
	if w.row.Behaviour == data.Orbit {
		attachment, it.center = 1, dc.HeroDrawPos(current.Owner)
	}
	it.pos = it.pos.Add(paint.FromFixed(dc.SmoothingOffsets[current.Owner]).Mul(attachment))
	return it
}

// drawTrail draws a tail that is no longer than the way the shot has come, and returns its tip.
func (it *shot) drawTrail(dc *layer.Context, length, width float64, color paint.Color) paint.Vec {
	tip := it.pos.AddPolar(it.heading, -min(length, it.speed*it.age*it.duration))
	dc.Air.TaperedLine(paint.LineEnd{Pos: it.pos, Width: width * it.scale, Color: color.Fade(it.opacity)}, paint.LineEnd{Pos: tip, Width: 1})
	return tip
}

func (it *shot) drawSprite(dc *layer.Context, angle float64) {
	pose := paint.Pose{Pos: it.pos, Angle: angle, Frame: int(12*dc.Time) + int(it.seed), Stretch: paint.UniformStretch(it.scale)}
	dc.Air.Sprite(it.sprite, pose, paint.White.Fade(0.1+0.9*it.opacity))
}

// posBehind is a place behind the shot, and to its right.
func (it *shot) posBehind(behind, right float64) paint.Vec {
	dir := paint.Polar(it.heading, 1)
	return it.pos.Sub(dir.Mul(min(behind, it.speed*it.age*it.duration))).Add(dir.Perp().Mul(right))
}

// spawnEffect is the shot's first ticks as an effect. Its age is 1 once they are over.
func (it *shot) spawnEffect(ticks float64) fx.Effect {
	return fx.Effect{Pos: it.pos, Reach: it.radius, Color: it.color, Opacity: it.opacity, Seed: it.seed, Age: paint.Clamp01(it.age * it.duration / ticks)}
}

// drawPuddle lays a pool with a rim.
func (it *shot) drawPuddle(dc *layer.Context, radius, phase float64, rim, body paint.Color) {
	const rimWidth = 2 * paint.ArtPixel
	rim, body = rim.Fade(0.55*it.opacity), body.Fade(0.8*it.opacity)
	dc.Floor.Puddle(it.pos, radius, phase, rim)
	dc.Floor.Puddle(it.pos, radius-rimWidth, phase, body)
}

// applyPoolGrowth lets a pool run out to its radius and dry up again.
func (it *shot) applyPoolGrowth() {
	const spreadTicks, dryTicks = 12, 18
	wet := paint.Ramp((1-it.age)*it.duration, 0, dryTicks)
	it.radius *= paint.EaseOut(it.age*it.duration/spreadTicks) * (0.8 + 0.2*wet)
	it.opacity *= wet
}
