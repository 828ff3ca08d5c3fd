package hazard

import (
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// trail streams behind a missile for so many of its radii.
func (t *threat) trail(s *layer.Stage, length float64, color paint.Color) {
	color = color.Fade(paint.Ramp(t.age, 1, 0.97))
	s.Danger.Streak(paint.End{At: t.at, Width: 1.6 * t.radius, Color: color.Fade(0.6)}, paint.End{At: t.at.Step(t.heading, -length*t.radius), Width: 2})
	s.Danger.Glow(t.at, 2.4*t.radius, s.Hostile.Fade(0.5*float64(color.A)))
}

// edged draws a sprite with a line of the danger colour round it.
func edged(s *layer.Stage, name string, pose paint.Pose, opacity float64) {
	sprite := s.Atlas.Sprite(name)
	s.Danger.Outline(sprite, pose, s.Hostile.Fade(opacity))
	s.Danger.Sprite(sprite, pose, paint.White.Fade(opacity))
}

func (t *threat) frame(s *layer.Stage) int { return int(12*s.Clock()) + int(t.seed%8) }

func (t *threat) fly(s *layer.Stage, name string, angle float64) {
	edged(s, name, paint.Pose{At: t.at, Angle: angle, Frame: t.frame(s)}, paint.Ramp(t.age, 1, 0.97))
}

func drawOrb(s *layer.Stage, t threat) {
	const rim = 2 * paint.ArtPixel // the dark outline lies outside what hurts
	orb := s.Atlas.Sprite("effect/hostile-orb")
	zoom := (2*t.radius + rim) / float64(orb.Size.X*paint.ArtPixel)
	t.trail(s, 4.5, s.Hostile)
	s.Danger.Sprite(orb, paint.Pose{At: t.at, Frame: int(10 * s.Time), Grow: paint.Zoom(max(zoom, 1))}, paint.White.Fade(paint.Ramp(t.age, 1, 0.97)))
}

func drawBone(s *layer.Stage, t threat) {
	spin := 12*s.Clock() + t.heading
	t.trail(s, 4, s.Hostile)
	t.fly(s, "hazard/bone", spin)
	// It glows, or it would be lost among the skeletons.
	s.Danger.Silhouette(s.Atlas.Sprite("hazard/bone"), paint.Pose{At: t.at, Angle: spin}, s.Hostile.Shine(0.8*paint.Ramp(t.age, 1, 0.97)))
}

func drawSoul(s *layer.Stage, t threat) {
	t.trail(s, 6, paint.Frost)
	t.fly(s, "hazard/soul", t.heading)
}

func warnLance(s *layer.Stage, t threat) {
	s.Danger.Streak(paint.End{At: t.at, Width: 2 * t.radius, Color: t.fill(0.25)}, paint.End{At: t.at.Step(t.heading, t.reach*0.7), Width: 2 * t.radius})
	s.Danger.Streak(paint.End{At: t.at, Width: 2, Color: t.edge()}, paint.End{At: t.at.Step(t.heading, t.reach), Width: 2})
	drawnBack := t.at.Step(t.heading, 85-25*t.age*t.age)
	edged(s, "hazard/lance", paint.Pose{At: drawnBack, Angle: t.heading}, 3*t.age)
}

func drawLance(s *layer.Stage, t threat) {
	t.trail(s, 13, paint.Blood.Mix(s.Hostile, 0.4))
	t.at = t.at.Step(t.heading, -t.radius) // it is the head that hurts
	t.fly(s, "hazard/lance", t.heading)
}

// warnBat has the bat wait on the side that it will leave by.
func warnBat(s *layer.Stage, t threat) {
	perch := t.at.Step(t.heading-1.2*(1-t.age), 95-60*t.age*t.age*t.age)
	s.Danger.Streak(paint.End{At: t.at.Step(t.heading, 50), Width: 4, Color: t.danger(t.age)}, paint.End{At: t.at.Step(t.heading, 50+130*t.age), Width: 1})
	edged(s, "hazard/bat", paint.Pose{At: perch, Frame: t.frame(s)}, 2*t.age)
}

func drawBat(s *layer.Stage, t threat) {
	t.trail(s, 4, s.Hostile)
	t.fly(s, "hazard/bat", 0)
}

func warnHalo(s *layer.Stage, t threat) {
	s.Danger.Ring(paint.Circle(t.at, t.radius*(2.6-1.4*t.age)), paint.ArtPixel, t.edge())
	s.Danger.Silhouette(s.Atlas.Sprite("hazard/skull"), paint.Pose{At: t.at}, t.danger(0.6*t.age))
}

func drawHalo(s *layer.Stage, t threat) {
	t.heading += math.Copysign(paint.Turn/4, t.turn) // it is placed by its heading, and moves across it
	t.trail(s, 5, s.Hostile)
	t.fly(s, "hazard/skull", 0)
}

func warnShockwave(s *layer.Stage, t threat) {
	s.Danger.Fissure(paint.End{At: t.at, Width: 6, Color: t.danger(0.9)}, t.heading, 130*t.age, t.seed)
	s.Danger.Ring(paint.Sector(t.at, 30+20*t.age, t.heading, 0.7), 3, t.edge())
}

func drawShockwave(s *layer.Stage, t threat) {
	opacity := paint.Ramp(t.age, 1, 0.9)
	s.Floor.Fissure(paint.End{At: t.at, Width: 12, Color: paint.Ink.Fade(0.8 * opacity)}, t.heading+paint.Turn/2, min(t.reach*t.age, 110), t.seed)
	for i, color := range [...]paint.Color{s.Hostile, s.Hostile.Fade(0.5), s.Hostile.Fade(0.25)} {
		wave := paint.Sector(t.at.Step(t.heading, -4-11*float64(i)), t.radius+4-2*float64(i), t.heading, 2.6)
		s.Danger.Band(wave, 12, color.Fade(opacity), paint.Clear)
	}
	s.Danger.Ring(paint.Sector(t.at.Step(t.heading, -4), t.radius+1, t.heading, 1.9), 3, paint.White.Fade(opacity))
}
