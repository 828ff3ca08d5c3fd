package ground

import (
	"image"
	"math"

	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// prop is a sprite of the scenery.
type prop struct {
	sprite *atlas.Sprite
	foot   paint.Vec
	seed   paint.Seed // picks its variant
}

// flatProp lies on the ground, under everything that moves.
type flatProp struct {
	prop
	opacity float64
	fps     float64 // 0 if its frames are variants
}

const (
	flatTries   = 3    // in each patch
	flatOpacity = 0.55 // litter is dimmed, so that it isn't mistaken for pickups
)

func (t landscape) patchSeed(patch image.Point) paint.Seed {
	return t.seed.Derive(noiseProps).Derive(patch.X).Derive(patch.Y)
}

// appendLitter adds a patch's flat props, each of which suits the floor that it lies on.
func (t landscape) appendLitter(props []flatProp, patch image.Point, cells *cellGrid) []flatProp {
	const clearance = 5 // art pixels from a floor's edge
	corner, seed := paint.FromPoint(patch).Mul(patchSize), t.patchSeed(patch)
	for i := range flatTries {
		p := flatProp{prop: placeProp(corner, seed.Derive(i), 0), opacity: flatOpacity}
		middle := image.Pt(int(p.foot.X)/paint.ArtPixel, int(p.foot.Y)/paint.ArtPixel-3)
		floor, edge := t.floorAt(cells, middle, 0.5)
		switch {
		case edge < clearance || cells.at(cellOfPixel(middle)).solid:
		case p.seed.Float(5) < floor.LitterChance:
			p.sprite, p.opacity, p.fps = pickByFraction(floor.Litter, p.seed.Float(3)).Sprite, floor.LitterAlpha, floor.FPS
		case floor.Floor.Painter == soilPainter:
			p.sprite = t.only(floor.Floor.region).pickFlatProp(p.prop, cells.hasTerrain)
		}
		if p.sprite != nil {
			props = append(props, p)
		}
	}
	return props
}

// decoration is a patch's tall prop, whose sprite may be nil. It blocks nobody, so only maps without terrain have any.
func (t landscape) decoration(patch image.Point) prop {
	if len(t.regions) == 0 {
		return prop{}
	}
	corner, seed := paint.FromPoint(patch).Mul(patchSize), t.patchSeed(patch)
	p := placeProp(corner, seed.Derive(flatTries), 12)
	if t.hasFence(patch) {
		p.foot = corner.Add(paint.XY(patchSize/2, patchSize/2))
	}
	p.sprite = t.pickTallProp(p, patch)
	return p
}

// placeProp puts a prop on one of a patch's art pixels, at least margin from its edges.
func placeProp(corner paint.Vec, seed paint.Seed, margin int) prop {
	offset := func(n int) float64 {
		return float64(margin + int(seed.Float(n)*float64(patchSize-2*margin))/paint.ArtPixel*paint.ArtPixel)
	}
	return prop{foot: corner.Add(paint.XY(offset(0), offset(1))), seed: seed}
}

func (t landscape) pickFlatProp(p prop, withLamps bool) *atlas.Sprite {
	s, chance, pick := t.soilAt(p.foot), p.seed.Float(2), p.seed.Float(3)
	switch r := t.pickRegion(s, p.seed.Float(4)); {
	case withLamps && r.LowLamp != nil && t.region == nil && chance < 0.05 && math.Abs(s.pathDistance-pathWidth-12) < 12:
		return r.LowLamp.Sprite
	case chance > 0.93:
		return pickByFraction(r.Litter, pick).Sprite
	case (s.pathDistance > pathWidth || t.region != nil) && chance < s.lushness*s.lushness:
		return pickByFraction(r.Plants, pick).Sprite
	}
	return nil
}

func (t landscape) pickTallProp(p prop, patch image.Point) *atlas.Sprite {
	s, chance, pick := t.soilAt(p.foot), p.seed.Float(2), p.seed.Float(3)
	switch r := t.pickRegion(s, p.seed.Float(4)); {
	case s.pathDistance < pathWidth+4:
		return nil
	case t.hasFence(patch) && r.Fence != nil:
		return r.Fence.Sprite
	case s.pathDistance < pathWidth+26 && chance < 0.11 && r.Lamp != nil:
		return r.Lamp.Sprite
	case s.pathDistance < pathWidth+26:
		return nil
	case len(r.Clusters) > 0 && chance < 0.5*paint.Ramp(t.noise(noiseClusters, p.foot, 260), 0.6, 0.8):
		return pickByFraction(r.Clusters, pick).Sprite
	case len(r.Lone) > 0 && chance > 1-r.LoneChance:
		return pickByFraction(r.Lone, pick).Sprite
	}
	return nil
}

// hasFence places fences in short runs along a row of patches.
func (t landscape) hasFence(patch image.Point) bool {
	const longest = 4
	row := t.seed.Derive(noiseFences).Derive(patch.Y)
	run, place := floorDivMod(patch.X+int(row%longest), longest)
	return row.Float(run) < 0.03 && place < 2+int(row.Derive(run)%(longest-1))
}

// Scenery is dimmed, so that it isn't mistaken for a creature. What is solid must stand out from the ground, so it is dimmed less.
var (
	tallTint  = paint.Color{R: 0.8, G: 0.84, B: 0.8, A: 1}
	solidTint = paint.Color{R: 0.93, G: 0.95, B: 0.92, A: 1}
)

func (p *prop) pose() paint.Pose {
	return paint.Pose{Pos: p.foot, AnchorBottom: true, Frame: int(p.seed >> 40)}
}

// lampFPS is the speed of a lamp's flicker.
const lampFPS = 6

func (p *flatProp) draw(dc *layer.Context, lamp *Lamp) {
	pose, tint := p.pose(), dc.GroundTint().Fade(p.opacity)
	pose.Frame += int(dc.Time * p.fps)
	if lamp != nil {
		pose.Frame, tint = int(p.seed>>40)+int(dc.Time*lampFPS), tallTint
		lamp.shine(dc, &p.prop)
	}
	pose.Mirror = p.seed&1 == 0
	dc.Floor.Sprite(p.sprite, pose, tint)
}

// decorationOpacity fades a large prop near the followed hero, so that it can't hide an enemy or a pickup.
func (p *prop) decorationOpacity(dc *layer.Context) float64 {
	const small, near, far = 26, 110, 260
	if p.sprite.OpaqueBounds.Dy() <= small {
		return 1
	}
	return 1 - 0.45*paint.Ramp(dc.HeroDrawPos(dc.Follow).Sub(p.foot.Up(float64(p.sprite.OpaqueBounds.Dy()))).Len(), far, near)
}

// tallProp stands upright, and is sorted with the bodies.
type tallProp struct {
	prop
	frame   int
	fps     float64
	depth   float64
	tint    paint.Color
	opacity float64
	base    int // how many rows of art pixels, from the bottom, stay opaque when it fades
}

func (p *tallProp) draw(dc *layer.Context, lamp *Lamp) {
	pose, tint := p.pose(), p.tint.Mul(dc.GroundTint())
	pose.Frame = p.frame + int(dc.Time*p.fps)
	shadow := pose
	shadow.Pos, shadow.Stretch.Y, shadow.Skew = p.foot.Up(4), -1.32, -0.9 // cast by a moon at the upper left
	dc.Floor.Silhouette(p.sprite, shadow, paint.Black.Fade(0.35))
	if lamp != nil {
		pose.Frame, tint = p.frame+int(dc.Time*lampFPS), p.tint
		lamp.shine(dc, &p.prop)
	}
	dc.Bodies.Sprite(p.sprite, pose, tint.Fade(p.opacity))
	if size := p.sprite.Size; p.opacity < 1 && p.base > 0 {
		dc.Bodies.SubSprite(p.sprite, image.Rect(0, max(size.Y-p.base, 0), size.X, size.Y), pose, tint)
	}
}

func (l *Lamp) shine(dc *layer.Context, p *prop) {
	flicker, color := dc.FlameBrightness(p.seed), l.Color.FixedPart()
	dc.Floor.Glow(p.foot.Up(l.Height/2), 0.56*l.Radius, color.Additive(0.13*flicker))
	dc.Floor.Glow(p.foot.Up(l.Height), 20, color.Additive(0.22*flicker))
	dc.AddLight(p.foot.Up(l.Height/2), l.Radius, color.Mix(paint.White, 0.2), 0.85*flicker)
}

// drawFireflies draws a few dim sparks that wander over the ground.
func (g *Ground) drawFireflies(dc *layer.Context) {
	const cell = 4 * patchSize
	if len(g.landscape.regions) == 0 {
		return
	}
	first, last := squaresInView(&dc.Camera, cell)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			seed := g.landscape.seed.Derive(x).Derive(y)
			now, shine := paint.XY(dc.Time, 0), paint.Sine(dc.Time/5+seed.Float(2))
			if shine <= 0 {
				continue
			}
			pos := paint.XY(float64(x)+seed.Derive(0).Noise(now, 7), float64(y)+seed.Derive(1).Noise(now, 9)).Mul(cell)
			color := g.landscape.pickRegion(g.landscape.soilAt(paint.XY(float64(x), float64(y)).Mul(cell)), 0.5).Firefly.FixedPart()
			dc.Floor.Glow(pos, 10, color.Additive(0.25*shine))
			dc.Floor.Dot(pos, paint.ArtPixel, color.Additive(0.8*shine))
		}
	}
}
