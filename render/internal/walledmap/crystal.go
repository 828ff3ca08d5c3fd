package walledmap

import (
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// crystal draws what a siege marches on.
type crystal struct {
	pending bool
	foot    paint.Vec
	health  float64 // from 0 to 1
	shake   float64 // 1 at a blow, and fading
}

// updateAndDrawBase draws what lies about the crystal's foot.
func (c *crystal) updateAndDrawBase(dc *layer.Context) {
	const ring, shakeDecay = 44, 4
	mode := dc.World.Mode()
	if c.pending = mode.HasCrystal() && len(dc.World.TileMap().Crystals) > 0; !c.pending {
		return
	}
	health := paint.Clamp01(dc.World.Run.CrystalHP.Float() / max(mode.Waves.CrystalHP, 1).Float())
	if c.shake = max(c.shake-shakeDecay*dc.Delta, 0); health < c.health {
		c.shake = 1
	}
	pos := paint.FromFixed(dc.World.TileMap().Crystals[0])
	c.health, c.foot = health, pos.Up(-10)

	dc.Floor.Sprite(dc.Atlas.Sprite("walled/pedestal"), paint.Pose{Pos: c.foot.Up(2)}, paint.White)
	if health == 0 {
		return
	}
	dc.Floor.Glow(pos, 110, paint.Blue.Additive(0.2+0.2*health))
	dc.Floor.Ring(paint.Circle(pos, ring+2), 8, paint.Black.Fade(0.7))
	dc.Floor.Ring(paint.Arc{Center: pos, Radius: ring, Start: -paint.FullTurn / 4, Sweep: paint.FullTurn * health}, 4, c.healthColor())
	dc.AddLight(pos.Up(20), 200, paint.Frost, 0.5+0.4*health)
	drawRisingParticles(dc, c.foot, ring, 0, paint.Frost)
}

func (c *crystal) healthColor() paint.Color {
	switch {
	case c.health > 0.5:
		return paint.Frost
	case c.health > 0.25:
		return paint.Gold
	}
	return paint.Red
}

// crackFrame is the sprite's frame: whole, three of ever more cracks, then broken.
func crackFrame(health float64) int {
	const broken = 4
	return broken - int(math.Ceil(health*broken))
}

func (c *crystal) drawBehind(dc *layer.Context, depth float64) {
	const height, barWidth = 76, 52
	if !c.pending || c.foot.Y >= depth {
		return
	}
	c.pending = false
	sprite := dc.Atlas.Sprite("walled/crystal")
	pose := paint.Pose{Pos: c.foot.Up(-6), AnchorBottom: true, Frame: crackFrame(c.health)}
	if c.health == 0 {
		dc.Bodies.Sprite(sprite, pose, paint.White)
		return
	}
	pose.Pos = c.foot.Add(paint.XY(2*c.shake*paint.Sine(dc.Time*14), 3*paint.Sine(dc.Time/3)-4))
	// It is not solid, so it thins for a hero who stands behind it.
	opacity := 1 - 0.5*paint.Ramp(dc.HeroDrawPos(dc.Follow).Sub(c.foot.Up(height/2)).Len(), 55, 30)
	dc.Bodies.Sprite(sprite, pose, paint.White.Fade(opacity))
	dc.Bodies.Outline(sprite, pose, paint.Frost.Fade(0.4).Mix(paint.Red, c.shake))

	bar := c.foot.Add(paint.XY(-barWidth/2, -height-18))
	dc.Marks.Rect(bar.Sub(paint.XY(2, 2)), paint.XY(barWidth+4, 8), paint.Black)
	dc.Marks.Rect(bar, paint.XY(barWidth*c.health, 4), c.healthColor())
}
