package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var rewind = fx.Play{Draw: drawRewind, Seconds: 0.9, Shake: 3}

func drawShard(s *layer.Stage, it shot) {
	spin := (2.5*s.Time + it.seed.Share(0)) * paint.Turn
	for i, opacity := range [...]float64{0.4, 0.24, 0.12} {
		late := float64(i + 1)
		pose := paint.Pose{At: it.aside(16*late, 0), Angle: spin - 0.6*late, Grow: paint.Zoom(it.zoom)}
		s.Air.Outline(it.sprite, pose, it.color.Fade(1.6*opacity*it.strength))
	}
	s.Air.Crescent(paint.Sector(it.at, 21*it.zoom, spin-1.3, 2.6), 4, paint.Gold.Fade(0.8*it.strength))
	it.drawSprite(s, spin)
	s.Light(it.at, 80, it.color, 0.55*it.strength)
}

// drawHourglass trails sand along the loop, and the hours of a dial.
func drawHourglass(s *layer.Stage, it shot) {
	const grains = 5
	wake := it.wake(0.95, 0)
	s.Floor.Ring(wake, paint.ArtPixel, paint.Gold.Fade(0.4*it.strength))
	s.Air.Crescent(it.wake(0.8, 18), 18, it.color.Fade(0.35*it.strength))
	for i := range grains {
		angle := wake.From + wake.Sweep*float64(i)/grains
		s.Air.Line(it.centre.Step(angle, wake.Radius-7), it.centre.Step(angle, wake.Radius+7), paint.ArtPixel, paint.Gold.Fade(it.strength*float64(i+1)/grains))
	}
	drawGlint(s.Air, it.at, 30*it.zoom, paint.Turn/8+s.Time, it.color.Fade(0.7*it.strength))
	it.drawSprite(s, 0.35*paint.Wave(s.Time+it.seed.Share(0)))
	s.Light(it.at, 80, it.color, 0.5*it.strength)
}

func drawDilation(s *layer.Stage, it aura) {
	color := it.color.Fade(it.strength)
	s.Floor.Band(paint.Circle(it.at, it.radius), 0.3*it.radius, paint.Water.Fade(0.2*it.strength), paint.Clear)
	drawDial(s.Floor, it.at, it.radius, 0.06*s.Clock(), color.Fade(0.4))
}

// drawDial is a clock's face, whose long hand has gone round so many times.
func drawDial(on *paint.Canvas, centre paint.Vec, radius, turns float64, color paint.Color) {
	const hours, marks = 12, 36
	on.Ring(paint.Circle(centre, radius), paint.ArtPixel, color)
	for i := range marks {
		way, length, width := paint.Polar(float64(i)/marks*paint.Turn, radius), 0.04, 2.0
		if i%(marks/hours) == 0 {
			length, width = 0.11, 4
		}
		on.Line(centre.Add(way), centre.Add(way.Mul(1-length)), width, color)
	}
	for _, hand := range [...]paint.Vec{paint.Polar(turns*paint.Turn, 0.82*radius), paint.Polar(turns*paint.Turn/hours-2, 0.55*radius)} {
		widest := paint.End{At: centre.Add(hand.Mul(0.75)), Width: 8, Color: color}
		on.Streak(paint.End{At: centre, Width: 2}, widest)
		on.Streak(widest, paint.End{At: centre.Add(hand), Color: color})
	}
}

// drawRewind runs a clock backward where the hero arrives, and leaves its likeness along the way it came.
func drawRewind(s *layer.Stage, e *fx.Effect) {
	const likenesses, icicles = 6, 18
	radius := e.Reach * paint.EaseOut(3*e.Age)
	s.Air.Band(paint.Circle(e.Pos, radius), 0.4*radius, paint.Water.Fade(0.5*e.Left()), paint.Clear)
	drawDial(s.Air, e.Pos, radius, -2*paint.EaseOut(e.Age), paint.Gold.Fade(e.Lasting()))
	for i := range icicles {
		at := e.Pos.Step((float64(i)+e.Seed.Share(i))/icicles*paint.Turn, radius*(0.5+0.55*e.Seed.Share(-i)))
		drawGlint(s.Air, at, 14*paint.Hump(e.Age), 0, e.Color.Fade(e.Strength))
	}
	s.Air.Streak(paint.End{At: e.From.Toward(e.Pos, e.Age), Width: 2}, paint.End{At: e.Pos, Width: 22, Color: e.Color.Fade(0.5 * e.Left())})
	hero := s.Atlas.Sprite("hero/"+s.World.Rules.Classes[s.World.Heroes[e.Seat].Class].Look, "hero/knight")
	for i := range likenesses {
		along := float64(i) / likenesses
		pose, opacity := paint.Pose{At: e.From.Toward(e.Pos, along), Mirror: e.From.X < e.Pos.X}, e.Strength*paint.Ramp(e.Age, 0.5+along/2, along/2)
		s.Air.Sprite(hero, pose, e.Color.Fade(0.8*opacity))
		s.Air.Outline(hero, pose, e.Color.Fade(opacity))
	}
	drawIcon(s, e)
	s.Flare(e.Pos, 1.6*e.Reach, e.Color, 0.7*e.Left())
}
