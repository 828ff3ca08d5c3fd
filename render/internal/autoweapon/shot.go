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
	row      *data.Power
	at       paint.Vec
	centre   paint.Vec // of the ring that an orb or a pillar is in
	heading  float64
	speed    float64 // a tick
	radius   float64
	age      float64 // from 0 to 1
	span     float64 // in ticks
	strength float64
	own      bool
	color    paint.Color
	seed     paint.Seed
	sprite   *atlas.Sprite
	flown    float64 // how much of a lob is behind it, from 0 to 1
	zoom     float64 // how much the owner's stats have enlarged it
}

func (p *page) place(s *layer.Stage, now *world.Shot) shot {
	was := s.Previous.Shot(now.ID)
	if was == nil {
		was = now
	}
	it := shot{
		row: p.row, at: paint.At(s.Between(was.Pos, now.Pos)), flown: 1, own: s.Watched(now.Owner),
		heading: s.Heading(was.Heading, now.Heading), speed: now.Speed.Float(),
		radius: s.Length(was.Radius, now.Radius),
		age:    s.Progress(now.Life, now.Span), span: float64(now.Span),
		strength: p.boldness(s, now.Owner), color: p.color, seed: paint.Seed(now.ID), sprite: p.missile,
		zoom: min(max(now.Radius.Float()/max(p.row.Radius.Float(), 1), 1), 2.5),
	}
	if p.row.Behaviour == data.Lob && now.Flight > 0 {
		speed := p.row.Speed.Mul(s.World.Heroes[now.Owner].Stats.ProjectileSpeed)
		it.flown = s.Progress(now.Flight, fixed.TravelTime(p.row.Reach/2, speed))
	}
	// A shot leaves from the hero as drawn, and joins its true path as it goes. An orb never leaves.
	tied := paint.Ramp(it.age*it.span, 12, 0)
	it.centre = it.at.Step(it.heading, -now.Reach.Float())
	if p.row.Behaviour == data.Orbit {
		tied, it.centre = 1, s.Hero(now.Owner)
	}
	it.at = it.at.Add(paint.At(s.Ease[now.Owner]).Mul(tied))
	return it
}

// trail draws a tail that is no longer than the way the shot has come, and returns its tip.
func (it *shot) trail(s *layer.Stage, length, width float64, color paint.Color) paint.Vec {
	tip := it.at.Step(it.heading, -min(length, it.speed*it.age*it.span))
	s.Air.Streak(paint.End{At: it.at, Width: width * it.zoom, Color: color.Fade(it.strength)}, paint.End{At: tip, Width: 1})
	return tip
}

func (it *shot) drawSprite(s *layer.Stage, angle float64) {
	pose := paint.Pose{At: it.at, Angle: angle, Frame: int(12*s.Time) + int(it.seed), Grow: paint.Zoom(it.zoom)}
	s.Air.Sprite(it.sprite, pose, paint.White.Fade(0.1+0.9*it.strength))
}

// aside is a place behind the shot, and to its right.
func (it *shot) aside(behind, right float64) paint.Vec {
	way := paint.Polar(it.heading, 1)
	return it.at.Sub(way.Mul(min(behind, it.speed*it.age*it.span))).Add(way.Across().Mul(right))
}

// opening is the shot's first ticks as an effect. Its age is 1 once they are over.
func (it *shot) opening(ticks float64) fx.Effect {
	return fx.Effect{Pos: it.at, Reach: it.radius, Color: it.color, Strength: it.strength, Seed: it.seed, Age: paint.Clamp(it.age * it.span / ticks)}
}

// fill lays a pool with a rim.
func (it *shot) fill(s *layer.Stage, radius, phase float64, rim, body paint.Color) {
	const rimWidth = 2 * paint.ArtPixel
	rim, body = rim.Fade(0.55*it.strength), body.Fade(0.8*it.strength)
	s.Floor.Puddle(it.at, radius, phase, rim)
	s.Floor.Puddle(it.at, radius-rimWidth, phase, body)
}

// spread lets a pool run out to its radius and dry up again.
func (it *shot) spread() {
	const spreadTicks, dryTicks = 12, 18
	wet := paint.Ramp((1-it.age)*it.span, 0, dryTicks)
	it.radius *= paint.EaseOut(it.age*it.span/spreadTicks) * (0.8 + 0.2*wet)
	it.strength *= wet
}
