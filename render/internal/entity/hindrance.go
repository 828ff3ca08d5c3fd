package entity

import (
	"altair/assets"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var hexed = paint.Of(assets.Arcane[2]).Mix(paint.Water, 0.25)

// drawHindrances shows why a hero will not walk, will not fire or is slow. They are marks, since a
// player who cannot see the reason takes it for a fault.
func drawHindrances(s *layer.Stage, h *world.Hero, look *costume, at paint.Vec) {
	if h.StunFor > 0 {
		drawDaze(s, look.crown(at))
	}
	if h.SilencedFor > 0 {
		badge := paint.Pose{At: look.crown(at).Add(paint.XY(30, -8+2*paint.Wave(2*s.Time)))}
		s.Marks.Sprite(s.Atlas.Sprite("mark/silenced"), badge, paint.White)
	}
	if lost := (h.Buffs[world.Hex].Amount + h.Buffs[world.SecondHex].Amount).Float(); lost > 0 {
		drawShackle(s, look.foot(at), h.Facing.Radians()+paint.Turn/2, lost)
	}
}

func drawDaze(s *layer.Stage, crown paint.Vec) {
	const stars = 3
	star := s.Atlas.Sprite("effect/twinkle")
	for i := range stars {
		way := paint.Polar((1.5*s.Time+float64(i)/stars)*paint.Turn, 26)
		pose := paint.Pose{At: crown.Add(paint.XY(way.X, way.Y/3-2)), Frame: 1}
		s.Marks.Outline(star, pose, paint.Ink)
		s.Marks.Sprite(star, pose, paint.Gold)
	}
}

// drawShackle drags a ball and chain from a hero's ankle. The ball grows with the share of speed lost.
func drawShackle(s *layer.Stage, foot paint.Vec, angle, lost float64) {
	const links = 5
	ankle, way := foot.Up(4), paint.Polar(angle, 54)
	ball := ankle.Add(paint.XY(way.X, 0.6*way.Y))
	for i := range links {
		link := ankle.Toward(ball, float64(i+1)/(links+1))
		s.Marks.Ring(paint.Circle(link.Up(3*float64(i%2)), 5), paint.ArtPixel, hexed)
	}
	s.Marks.Sprite(s.Atlas.Sprite("mark/shackle"), paint.Pose{At: ball, Grow: paint.Zoom(1 + min(lost, 0.6))}, paint.White)
	fx.Twinkle(s, ball.Up(10+20*paint.Fraction(s.Time)), paint.Fraction(s.Time), hexed)
}
