package walledmap

import (
	"math"

	"altair/data"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// crystal draws what a siege marches on.
type crystal struct {
	undrawn bool
	foot    paint.Vec
	health  float64 // from 0 to 1
	shudder float64 // 1 at a blow, and fading
}

// begin draws what lies about the crystal's foot.
func (c *crystal) begin(s *layer.Stage) {
	const ring, settles = 44, 4
	mode := s.World.Mode()
	if c.undrawn = mode.Spawning == data.Siege && len(s.World.Floor().Crystals) > 0; !c.undrawn {
		return
	}
	health := paint.Clamp(s.World.Run.Crystal.Float() / max(mode.Waves.CrystalHP, 1).Float())
	if c.shudder = max(c.shudder-settles*s.Delta, 0); health < c.health {
		c.shudder = 1
	}
	at := paint.At(s.World.Floor().Crystals[0])
	c.health, c.foot = health, at.Up(-10)

	s.Floor.Sprite(s.Atlas.Sprite("walled/pedestal"), paint.Pose{At: c.foot.Up(2)}, paint.White)
	if health == 0 {
		return
	}
	s.Floor.Glow(at, 110, paint.Water.Shine(0.2+0.2*health))
	s.Floor.Ring(paint.Circle(at, ring+2), 8, paint.Ink.Fade(0.7))
	s.Floor.Ring(paint.Arc{Centre: at, Radius: ring, From: -paint.Turn / 4, Sweep: paint.Turn * health}, 4, c.color())
	s.Light(at.Up(20), 200, paint.Frost, 0.5+0.4*health)
	drawMotes(s, c.foot, ring, 0, paint.Frost)
}

func (c *crystal) color() paint.Color {
	switch {
	case c.health > 0.5:
		return paint.Frost
	case c.health > 0.25:
		return paint.Gold
	}
	return paint.Blood
}

// crackFrame is the sprite's frame: whole, three of ever more cracks, then broken.
func crackFrame(health float64) int {
	const broken = 4
	return broken - int(math.Ceil(health*broken))
}

func (c *crystal) drawBehind(s *layer.Stage, depth float64) {
	const height, barWidth = 76, 52
	if !c.undrawn || c.foot.Y >= depth {
		return
	}
	c.undrawn = false
	sprite := s.Atlas.Sprite("walled/crystal")
	pose := paint.Pose{At: c.foot.Up(-6), Standing: true, Frame: crackFrame(c.health)}
	if c.health == 0 {
		s.Bodies.Sprite(sprite, pose, paint.White)
		return
	}
	pose.At = c.foot.Add(paint.XY(2*c.shudder*paint.Wave(s.Time*14), 3*paint.Wave(s.Time/3)-4))
	// It is not solid, so it thins for a hero who stands behind it.
	opacity := 1 - 0.5*paint.Ramp(s.Hero(s.Follow).Sub(c.foot.Up(height/2)).Len(), 55, 30)
	s.Bodies.Sprite(sprite, pose, paint.White.Fade(opacity))
	s.Bodies.Outline(sprite, pose, paint.Frost.Fade(0.4).Mix(paint.Blood, c.shudder))

	bar := c.foot.Add(paint.XY(-barWidth/2, -height-18))
	s.Marks.Rect(bar.Sub(paint.XY(2, 2)), paint.XY(barWidth+4, 8), paint.Ink)
	s.Marks.Rect(bar, paint.XY(barWidth*c.health, 4), c.color())
}
