package spell

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

// shot is a world.Shot as it is at this moment, ready to be drawn.
type shot struct {
	at       paint.Vec
	owner    paint.Vec
	heading  float64
	speed    float64 // a tick
	radius   float64
	age      float64 // from 0 to 1
	span     float64 // in ticks
	strength float64
	color    paint.Color
	seed     paint.Seed
	sprite   *atlas.Sprite
	zoom     float64 // how much the owner's stats have enlarged it
}

// DrawShots draws what the heroes' powers have left in the world.
func (b Book) DrawShots(s *stage.Stage) {
	for i := range s.World.Shots {
		now := &s.World.Shots[i]
		if p := &b[now.Power]; p.shot != nil && s.Camera.Sees(paint.At(now.Pos), now.Radius.Float()+100) {
			p.shot(s, p.place(s, now))
		}
	}
}

func (p *page) place(s *stage.Stage, now *world.Shot) shot {
	was := s.Previous.Shot(now.ID)
	if was == nil {
		was = now
	}
	it := shot{
		at: paint.At(s.Between(was.Pos, now.Pos)), owner: s.Hero(now.Owner),
		heading: now.Heading.Radians(), speed: now.Speed.Float(),
		radius: (was.Radius + (now.Radius - was.Radius).Mul(s.Blend)).Float(),
		age:    s.Progress(now.Life, now.Span), span: float64(now.Span),
		strength: s.Strength(now.Owner), color: p.color, seed: paint.Seed(now.ID), sprite: p.missile,
		zoom: min(max(now.Radius.Float()/max(p.row.Radius.Float(), 1), 1), 2.5),
	}
	// A shot leaves from the hero as drawn, and joins its true path as it goes. An orb never leaves.
	tied := paint.Ramp(it.age*it.span, 12, 0)
	if p.row.Behaviour == data.Orbit {
		tied = 1
	}
	it.at = it.at.Add(paint.At(s.Ease[now.Owner]).Mul(tied))
	return it
}

// trail draws a tail that is no longer than the way the shot has come, and returns its tip.
func (it *shot) trail(s *stage.Stage, length, width float64, color paint.Color) paint.Vec {
	tip := it.at.Step(it.heading, -min(length, it.speed*it.age*it.span))
	s.Air.Streak(paint.End{At: it.at, Width: width * it.zoom, Color: color.Fade(it.strength)}, paint.End{At: tip, Width: 1})
	return tip
}

func (it *shot) drawSprite(s *stage.Stage, angle float64) {
	pose := paint.Pose{At: it.at, Angle: angle, Frame: int(12*s.Time) + int(it.seed), Grow: paint.Zoom(it.zoom)}
	s.Air.Sprite(it.sprite, pose, paint.White.Fade(0.1+0.9*it.strength))
}

func drawBolt(s *stage.Stage, it shot) {
	tip := it.trail(s, 76, 15, it.color.Fade(0.8))
	it.trail(s, 46, 6, paint.White.Shine(0.7))
	for i := range 3 {
		cycles := 3*s.Time + float64(i)/3
		behind := paint.Fraction(cycles)
		at := it.at.Toward(tip, behind).Step(it.heading+paint.Turn/4, 12*it.seed.With(i).Spread(int(cycles)))
		fx.Twinkle(s, at, 0.4+0.6*behind, it.color.Mix(paint.White, 0.5).Fade(it.strength))
	}
	s.Air.Glow(it.at, 28*it.zoom, it.color.Shine(0.7*it.strength))
	it.drawSprite(s, it.heading)
	s.Light(it.at, 90, it.color.Mix(paint.White, 0.4), 0.6*it.strength)
}

func drawArrow(s *stage.Stage, it shot) {
	it.trail(s, 80, 5, it.color.Fade(0.5))
	it.drawSprite(s, it.heading)
	s.Light(it.at, 50, it.color, 0.4*it.strength)
}

func drawOrb(s *stage.Stage, it shot) {
	out := it.at.Sub(it.owner)
	wake := paint.Arc{Centre: it.owner, Radius: out.Len() + 6*it.zoom, From: out.Angle() - 0.8, Sweep: 0.9}
	s.Air.Crescent(wake, 12*it.zoom, it.color.Shine(0.55*it.strength))
	s.Air.Glow(it.at, 30*it.zoom, it.color.Shine(0.55*it.strength))
	it.drawSprite(s, 0)
	s.Light(it.at, 80, it.color.Mix(paint.White, 0.5), 0.5*it.strength)
}
