package ground

import (
	"image"

	"altair/render/atlas"
	"altair/render/internal/paint"
)

// prop is something that lies or stands on the ground. None is solid.
type prop struct {
	sprite *atlas.Sprite
	foot   paint.Vec
	seed   paint.Seed // picks its variant
	tall   bool
}

// appendProps adds a tile's props, those that lie flat first.
func (l terrain) appendProps(props []prop, tile image.Point) []prop {
	const flatTries = 3
	corner := paint.FromPoint(tile).Mul(tileSize)
	seed := l.seed.Derive(noiseProps).Derive(tile.X).Derive(tile.Y)
	for i := range flatTries {
		p := placeProp(corner, seed.Derive(i), 0)
		if p.sprite = l.pickFlatProp(p); p.sprite != nil {
			props = append(props, p)
		}
	}
	p := placeProp(corner, seed.Derive(flatTries), 12)
	if l.hasFence(tile) {
		p.foot = corner.Add(paint.XY(tileSize/2, tileSize/2))
	}
	if p.sprite, p.tall = l.pickTallProp(p, tile), true; p.sprite != nil {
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

func (l terrain) pickFlatProp(p prop) *atlas.Sprite {
	s, chance, pick := l.soilAt(p.foot), p.seed.Float(2), p.seed.Float(3)
	switch r := l.pickRegion(s, p.seed.Float(4)); {
	case chance > 0.93:
		return pickByFraction(r.Litter, pick).Sprite
	case s.pathDistance > pathWidth && chance < s.lushness*s.lushness:
		return pickByFraction(r.Plants, pick).Sprite
	}
	return nil
}

func (l terrain) pickTallProp(p prop, tile image.Point) *atlas.Sprite {
	s, chance, pick := l.soilAt(p.foot), p.seed.Float(2), p.seed.Float(3)
	switch r := l.pickRegion(s, p.seed.Float(4)); {
	case s.pathDistance < pathWidth+4:
		return nil
	case l.hasFence(tile):
		return r.Fence.Sprite
	case s.pathDistance < pathWidth+26 && chance < 0.11:
		return r.Lamp.Sprite
	case s.pathDistance < pathWidth+26:
		return nil
	case chance < 0.5*paint.Ramp(l.noise(noiseClusters, p.foot, 260), 0.6, 0.8):
		return pickByFraction(r.Clusters, pick).Sprite
	case chance > 1-r.LoneChance:
		return pickByFraction(r.Lone, pick).Sprite
	}
	return nil
}

// hasFence lays fences in short runs along a row of tiles.
func (l terrain) hasFence(tile image.Point) bool {
	const longest = 4
	row := l.seed.Derive(noiseFences).Derive(tile.Y)
	run, place := floorDivMod(tile.X+int(row%longest), longest)
	return row.Float(run) < 0.03 && place < 2+int(row.Derive(run)%(longest-1))
}
