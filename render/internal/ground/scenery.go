package ground

import (
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Props are dimmed toward the soil, so that none is taken for a creature or a pickup.
var (
	flatTint = paint.White.Fade(0.55)
	tallTint = paint.Color{R: 0.8, G: 0.84, B: 0.8, A: 1}
)

func (p *prop) pose() paint.Pose {
	return paint.Pose{Pos: p.foot, AnchorBottom: true, Frame: int(p.seed >> 40)}
}

func (p *prop) drawFlat(dc *layer.Context) {
	pose := p.pose()
	pose.Mirror = p.seed&1 == 0
	dc.Floor.Sprite(p.sprite, pose, flatTint.Mul(dc.GroundTint()))
}

// opacity thins a large prop near the watched hero, for whom it must hide no enemy and no prize.
func (p *prop) opacity(dc *layer.Context, sprite *atlas.Sprite) float64 {
	const small, near, far = 26, 110, 260
	if sprite.OpaqueBounds.Dy() <= small {
		return 1
	}
	return 1 - 0.45*paint.Ramp(dc.HeroDrawPos(dc.Follow).Sub(p.foot.Up(float64(sprite.OpaqueBounds.Dy()))).Len(), far, near)
}

func (p *prop) drawTall(dc *layer.Context, lamp *Lamp) {
	sprite, pose := p.sprite, p.pose()
	shadow := pose
	shadow.Pos, shadow.Stretch.Y, shadow.Skew = p.foot.Up(4), -1.32, -0.9 // cast by a moon at the upper left
	dc.Floor.Silhouette(sprite, shadow, paint.Black.Fade(0.35))

	if lamp == nil {
		dc.Bodies.Sprite(sprite, pose, tallTint.Mul(dc.GroundTint()).Fade(p.opacity(dc, sprite)))
		return
	}
	pose.Frame += int(dc.Time * 6)
	flicker := dc.FlameBrightness(p.seed)
	dc.Bodies.Sprite(sprite, pose, tallTint)
	dc.Floor.Glow(p.foot.Up(lamp.Height/2), 70, lamp.Color.Fixed().Additive(0.13*flicker))
	dc.Floor.Glow(p.foot.Up(lamp.Height), 20, lamp.Color.Fixed().Additive(0.22*flicker))
	dc.AddLight(p.foot.Up(lamp.Height/2), 125, lamp.Color.Fixed().Mix(paint.White, 0.2), 0.85*flicker)
}

// drawFireflies draws a few dim sparks that wander over the land.
func (g *Ground) drawFireflies(dc *layer.Context) {
	const cell = 4 * tileSize
	first, last := cellsInView(&dc.Camera, cell)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			seed := g.terrain.seed.Derive(x).Derive(y)
			now := paint.XY(dc.Time, 0)
			pos := paint.XY(float64(x)+seed.Derive(0).Noise(now, 7), float64(y)+seed.Derive(1).Noise(now, 9)).Mul(cell)
			shine := paint.Sine(dc.Time/5 + seed.Float(2))
			color := g.terrain.pickRegion(g.terrain.soilAt(paint.XY(float64(x), float64(y)).Mul(cell)), 0.5).Firefly.Fixed()
			dc.Floor.Glow(pos, 10, color.Additive(0.25*shine))
			dc.Floor.Dot(pos, paint.ArtPixel, color.Additive(0.8*shine))
		}
	}
}
