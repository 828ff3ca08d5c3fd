package walledmap

import (
	"altair/data/fixed"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawSpots draws the weapons and orbs, and how soon those that were taken will be back.
func (t *Site) drawSpots(s *layer.Stage) {
	for i := range t.floor.Spots {
		spot := &t.floor.Spots[i]
		at := paint.At(spot.Pos)
		if !s.World.SpotInUse(spot) || !s.Camera.Sees(at, 2*tileSize) || !s.Lit(at) {
			continue
		}
		if spot.IsOrb {
			prize{"walled/socket", "walled/orb", paint.Leaf, 17, s.World.Mode().Waves.OrbReturns}.draw(s, i, at)
		} else {
			arm := &s.World.Rules.Arms[s.World.WeaponAt(spot)]
			prize{"walled/pedestal", "icon/" + arm.Look, paint.Gold, 28, arm.Returns}.draw(s, i, at)
		}
	}
}

// prize is how a spot looks.
type prize struct {
	base, sprite string
	color        paint.Color
	radius       float64
	returns      fixed.Ticks
}

func (p prize) draw(s *layer.Stage, spot int, at paint.Vec) {
	foot, sprite := at.Up(-6), s.Atlas.Sprite(p.sprite, "walled/orb")
	pose := paint.Pose{At: foot.Up(p.radius - 4), Frame: int(s.Time * 8)}
	s.Floor.Sprite(s.Atlas.Sprite(p.base), paint.Pose{At: foot}, paint.White)
	if !s.World.SpotReady(spot) {
		dial := paint.Circle(foot, p.radius+2)
		s.Floor.Ring(dial, 4, paint.Ink.Fade(0.5))
		dial.From, dial.Sweep = -paint.Turn/4, paint.Turn*s.Progress(s.World.Run.Spots[spot], p.returns)
		s.Floor.Ring(dial, 4, p.color.Fade(0.65))
		s.Floor.Silhouette(sprite, pose, paint.Dust.Fade(0.25))
		return
	}
	bob := paint.Wave(s.Time/2 + float64(spot)/5)
	pose.At = pose.At.Up(3 * bob)
	s.Floor.Glow(foot.Up(4), 1.7*p.radius, p.color.Shine(0.3-0.05*bob))
	s.Bodies.Outline(sprite, pose, p.color.Fade(0.75))
	s.Bodies.Sprite(sprite, pose, paint.White)
	s.Light(at, 3*p.radius, p.color, 0.7)
	drawMotes(s, foot, p.radius, paint.Seed(spot), p.color)
}

// drawMotes draws a few sparks that rise from about a place.
func drawMotes(s *layer.Stage, foot paint.Vec, radius float64, seed paint.Seed, color paint.Color) {
	const count = 5
	for i := range count {
		life := s.Time/1.6 + float64(i)/count
		age, across := paint.Fraction(life), seed.With(i).Spread(int(life))
		s.Floor.Dot(foot.Add(paint.XY(0.8*across, -1.8*age).Mul(radius)), paint.ArtPixel, color.Shine(paint.Hump(age)))
	}
}
