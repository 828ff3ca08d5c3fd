package ground

import (
	"image"

	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// prop is a piece of scenery. Props don't block movement.
type prop struct {
	sprite *atlas.Sprite
	foot   paint.Vec
	seed   paint.Seed // picks its variant
	tall   bool
}

// appendProps adds a tile's props, flat ones first.
func (t terrain) appendProps(props []prop, tile image.Point) []prop {
	const flatTries = 3
	corner := paint.FromPoint(tile).Mul(tileSize)
	seed := t.seed.Derive(noiseProps).Derive(tile.X).Derive(tile.Y)
	for i := range flatTries {
		p := placeProp(corner, seed.Derive(i), 0)
		if p.sprite = t.pickFlatProp(p); p.sprite != nil {
			props = append(props, p)
		}
	}
	p := placeProp(corner, seed.Derive(flatTries), 12)
	if t.hasFence(tile) {
		p.foot = corner.Add(paint.XY(tileSize/2, tileSize/2))
	}
	if p.sprite = t.pickTallProp(p, tile); p.sprite != nil {
		p.tall = true
		props = append(props, p)
	}
	return props
}

// placeProp puts a prop on one of a tile's art pixels, at least margin from its edges.
func placeProp(corner paint.Vec, seed paint.Seed, margin int) prop {
	offset := func(n int) float64 {
		return float64(margin + int(seed.Float(n)*float64(tileSize-2*margin))/paint.ArtPixel*paint.ArtPixel)
	}
	return prop{foot: corner.Add(paint.XY(offset(0), offset(1))), seed: seed}
}

func (t terrain) pickFlatProp(p prop) *atlas.Sprite {
	s, chance, pick := t.soilAt(p.foot), p.seed.Float(2), p.seed.Float(3)
	switch r := t.pickRegion(s, p.seed.Float(4)); {
	case chance > 0.93:
		return pickByFraction(r.Litter, pick).Sprite
	case s.pathDistance > pathWidth && chance < s.lushness*s.lushness:
		return pickByFraction(r.Plants, pick).Sprite
	}
	return nil
}

func (t terrain) pickTallProp(p prop, tile image.Point) *atlas.Sprite {
	s, chance, pick := t.soilAt(p.foot), p.seed.Float(2), p.seed.Float(3)
	switch r := t.pickRegion(s, p.seed.Float(4)); {
	case s.pathDistance < pathWidth+4:
		return nil
	case t.hasFence(tile):
		return r.Fence.Sprite
	case s.pathDistance < pathWidth+26 && chance < 0.11:
		return r.Lamp.Sprite
	case s.pathDistance < pathWidth+26:
		return nil
	case chance < 0.5*paint.Ramp(t.noise(noiseClusters, p.foot, 260), 0.6, 0.8):
		return pickByFraction(r.Clusters, pick).Sprite
	case chance > 1-r.LoneChance:
		return pickByFraction(r.Lone, pick).Sprite
	}
	return nil
}

// hasFence places fences in short runs along a row of tiles.
func (t terrain) hasFence(tile image.Point) bool {
	const longest = 4
	row := t.seed.Derive(noiseFences).Derive(tile.Y)
	run, place := floorDivMod(tile.X+int(row%longest), longest)
	return row.Float(run) < 0.03 && place < 2+int(row.Derive(run)%(longest-1))
}

// Props are dimmed, so that they aren't mistaken for creatures or pickups.
var (
	flatTint = paint.White.Fade(0.55)
	tallTint = paint.Color{R: 0.8, G: 0.84, B: 0.8, A: 1}
)

func (p *prop) pose() paint.Pose {
	return paint.Pose{Pos: p.foot, AnchorBottom: true, Frame: int(p.seed >> 40)}
}

func (p *prop) drawFlat(dc *layer.Context, tint paint.Color) {
	pose := p.pose()
	pose.Mirror = p.seed&1 == 0
	dc.Floor.Sprite(p.sprite, pose, tint)
}

// opacity fades a large prop near the followed hero, so that it can't hide an enemy or a pickup.
func (p *prop) opacity(dc *layer.Context) float64 {
	const small, near, far = 26, 110, 260
	if p.sprite.OpaqueBounds.Dy() <= small {
		return 1
	}
	return 1 - 0.45*paint.Ramp(dc.HeroDrawPos(dc.Follow).Sub(p.foot.Up(float64(p.sprite.OpaqueBounds.Dy()))).Len(), far, near)
}

func (p *prop) drawTall(dc *layer.Context, lamp *Lamp) {
	sprite, pose := p.sprite, p.pose()
	shadow := pose
	shadow.Pos, shadow.Stretch.Y, shadow.Skew = p.foot.Up(4), -1.32, -0.9 // cast by a moon at the upper left
	dc.Floor.Silhouette(sprite, shadow, paint.Black.Fade(0.35))

	if lamp == nil {
		dc.Bodies.Sprite(sprite, pose, tallTint.Mul(dc.GroundTint()).Fade(p.opacity(dc)))
		return
	}
	pose.Frame += int(dc.Time * 6)
	flicker := dc.FlameBrightness(p.seed)
	dc.Bodies.Sprite(sprite, pose, tallTint)
	dc.Floor.Glow(p.foot.Up(lamp.Height/2), 70, lamp.Color.FixedPart().Additive(0.13*flicker))
	dc.Floor.Glow(p.foot.Up(lamp.Height), 20, lamp.Color.FixedPart().Additive(0.22*flicker))
	dc.AddLight(p.foot.Up(lamp.Height/2), 125, lamp.Color.FixedPart().Mix(paint.White, 0.2), 0.85*flicker)
}

// drawFireflies draws a few dim sparks that wander over the ground.
func (g *Ground) drawFireflies(dc *layer.Context) {
	const cell = 4 * tileSize
	first, last := cellsInView(&dc.Camera, cell)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			seed := g.terrain.seed.Derive(x).Derive(y)
			now, shine := paint.XY(dc.Time, 0), paint.Sine(dc.Time/5+seed.Float(2))
			if shine <= 0 {
				continue
			}
			pos := paint.XY(float64(x)+seed.Derive(0).Noise(now, 7), float64(y)+seed.Derive(1).Noise(now, 9)).Mul(cell)
			color := g.terrain.pickRegion(g.terrain.soilAt(paint.XY(float64(x), float64(y)).Mul(cell)), 0.5).Firefly.FixedPart()
			dc.Floor.Glow(pos, 10, color.Additive(0.25*shine))
			dc.Floor.Dot(pos, paint.ArtPixel, color.Additive(0.8*shine))
		}
	}
}
