package ground

import (
	"image"

	"altair/render/internal/paint"
)

// prop is something that lies or stands on the ground. None is solid.
type prop struct {
	name string
	foot paint.Vec
	seed paint.Seed // picks its variant
	tall bool
}

// appendProps adds a tile's props, those that lie flat first.
func (l land) appendProps(props []prop, tile image.Point) []prop {
	const flatTries = 3
	corner := paint.Pt(tile).Mul(tileSize)
	seed := l.seed.With(forProps).With(tile.X).With(tile.Y)
	for i := range flatTries {
		p := scatter(corner, seed.With(i), 0)
		if p.name = l.flatProp(p); p.name != "" {
			props = append(props, p)
		}
	}
	p := scatter(corner, seed.With(flatTries), 12)
	if l.fenced(tile) {
		p.foot = corner.Add(paint.XY(tileSize/2, tileSize/2))
	}
	if p.name, p.tall = l.tallProp(p, tile), true; p.name != "" {
		props = append(props, p)
	}
	return props
}

// scatter puts a prop on one of a tile's art pixels, at least margin from its edges.
func scatter(corner paint.Vec, seed paint.Seed, margin int) prop {
	offset := func(n int) float64 {
		return float64(margin + int(seed.Share(n)*float64(tileSize-2*margin))/paint.ArtPixel*paint.ArtPixel)
	}
	return prop{foot: corner.Add(paint.XY(offset(0), offset(1))), seed: seed}
}

func (l land) flatProp(p prop) string {
	s, chance, pick := l.soilAt(p.foot), p.seed.Share(2), p.seed.Share(3)
	switch r := s.region(p.seed.Share(4)); {
	case chance > 0.93:
		return *band(r.litter, pick)
	case s.offPath > pathWidth && chance < s.lush*s.lush:
		return *band(r.growth, pick)
	}
	return ""
}

func (l land) tallProp(p prop, tile image.Point) string {
	s, chance, pick := l.soilAt(p.foot), p.seed.Share(2), p.seed.Share(3)
	switch r := s.region(p.seed.Share(4)); {
	case s.offPath < pathWidth+4:
		return ""
	case l.fenced(tile):
		return r.fence
	case s.offPath < pathWidth+26 && chance < 0.11:
		return r.lamp
	case s.offPath < pathWidth+26:
		return ""
	case chance < 0.5*paint.Ramp(l.noise(forPlots, p.foot, 260), 0.6, 0.8):
		return *band(r.plots, pick)
	case chance > 1-r.wildness:
		return *band(r.wilds, pick)
	}
	return ""
}

// fenced lays fences in short runs along a row of tiles.
func (l land) fenced(tile image.Point) bool {
	const longest = 4
	row := l.seed.With(forFences).With(tile.Y)
	run, place := divide(tile.X+int(row%longest), longest)
	return row.Share(run) < 0.03 && place < 2+int(row.With(run)%(longest-1))
}
