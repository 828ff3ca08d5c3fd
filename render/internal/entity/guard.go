package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawShield is a bubble, whose rim is as full as the shield is.
func drawShield(s *layer.Stage, bubble paint.Arc, share float64, color paint.Color) {
	s.Air.Band(bubble, 26, color.Fade(0.2+0.35*share), paint.Clear)
	s.Air.Crescent(paint.Sector(bubble.Centre, bubble.Radius-10, -2.3, 0.9), 6, paint.White.Fade(0.7))
	s.Air.Ring(paint.Sector(bubble.Centre, bubble.Radius, paint.Turn/4, paint.Turn*paint.Clamp(share)), 4, color.Mix(paint.White, 0.35))
}

// drawWard cages a body in a turning hexagon.
func drawWard(s *layer.Stage, cage paint.Arc, color paint.Color) {
	const sides = 6
	for i := range sides {
		angle := 0.5*s.Time + float64(i)/sides*paint.Turn
		corner := cage.Centre.Step(angle, cage.Radius)
		s.Air.Line(corner, cage.Centre.Step(angle+paint.Turn/sides, cage.Radius), paint.ArtPixel, color.Fade(0.7))
		fx.Twinkle(s, corner, 0.3, color)
	}
}

// drawLink streams a phylactery's life to the master that it keeps.
func drawLink(s *layer.Stage, ward *world.Enemy) {
	master := s.World.Enemy(ward.Master)
	if master == nil || !ward.Alive() || !s.Camera.Sees(paint.At(ward.Pos), 2*s.World.KindOf(ward).KeepAway.Float()) {
		return
	}
	from, to, color := s.Enemy(ward), s.Enemy(master), auraOf(s, ward)
	way := to.Sub(from)
	s.Floor.Glow(from, 4*s.World.KindOf(ward).Radius.Float(), color.Shine(0.5))
	s.Light(from, 110, color, 0.6)
	s.Air.Streak(paint.End{At: from.Toward(to, 0.1), Width: 4, Color: color.Fade(0.8)}, paint.End{At: from.Toward(to, 0.85), Width: 2, Color: color.Fade(0.3)})
	beads := min(2+int(s.World.KindOf(ward).KeepAway.Float()/22), 40)
	for i := range beads {
		along := (float64(i) + paint.Fraction(3*s.Time)) / float64(beads)
		bead := from.Toward(to, along).Step(way.Across().Angle(), 7*paint.Wave(3*along-s.Time))
		s.Air.Dot(bead, 4, color.Fade(1.5*paint.Hump(along)))
	}
}
