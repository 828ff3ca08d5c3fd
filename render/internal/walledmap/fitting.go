package walledmap

import (
	"cmp"
	"image"
	"slices"

	"altair/data/tilemap"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const lampReach = 170

// fitting is a thing on a wall or on the floor that the rules know nothing of.
type fitting struct {
	kind fittingKind
	at   paint.Vec
	seed paint.Seed
	team int // on whose side it is
}

type fittingKind uint8

const (
	sconce fittingKind = iota
	post
	banner
	flag
	ornament
	litter
)

// fit hangs each kind of fitting wherever it has room, so that any grid is furnished evenly.
func (t *Site) fit() (fittings []fitting) {
	const clearMiddle = 75 // art pixels, which keeps litter off the rose
	isFace := func(at image.Point) bool { return t.partAt(at, 0, 0) == wall && t.partAt(at, 0, tilePixels) == open }
	isTop := func(at image.Point) bool { return t.onTop(at, 0, 0) && !isFace(at) }
	isBare := func(at image.Point) bool {
		return t.partAt(at, 0, 0) == open && grain(at) < 0.22 && t.fromMiddle(at).Len() > clearMiddle
	}
	cells := slices.SortedFunc(t.cells(), func(a, b tilemap.Cell) int { return cmp.Compare(seedOf(a), seedOf(b)) })
	for _, rule := range [...]struct {
		kind, rival fittingKind
		suits       func(image.Point) bool
		apart       float64 // from its own kind and its rival, in tiles
	}{
		{sconce, post, isFace, 4.9}, {post, sconce, isTop, 5.5},
		{banner, flag, isFace, 3.5}, {flag, banner, isTop, 4.5},
		{ornament, ornament, isFace, 1.5}, {litter, litter, isBare, 1},
	} {
		for _, cell := range cells {
			at := paint.At(t.floor.Centre(cell))
			crowds := func(f fitting) bool {
				return f.at == at || (f.kind == rule.kind || f.kind == rule.rival) && f.at.Sub(at).Len() < rule.apart*tileSize
			}
			team, owned := t.sideOf(at)
			if rule.suits(t.pixelAt(at)) && (owned || rule.kind != banner && rule.kind != flag) && !slices.ContainsFunc(fittings, crowds) {
				fittings = append(fittings, fitting{rule.kind, at, seedOf(cell), team})
			}
		}
	}
	return fittings
}

// sideOf is the team whose starts are nearer to a place, and whether they are so by far.
func (t *Site) sideOf(at paint.Vec) (team int, owned bool) {
	const side = tilemap.Starts / 2
	var distances [2]float64
	for i, start := range t.floor.Starts {
		distances[i/side] += paint.At(start).Sub(at).Len()
	}
	if distances[1] < distances[0] {
		team = 1
	}
	return team, 1.8*distances[team] < distances[1-team]
}

func (f *fitting) draw(s *layer.Stage, look *theme) {
	onFace := paint.Pose{At: f.at.Up(-12), Frame: int(f.seed >> 40)}
	switch f.kind {
	case sconce:
		f.drawLamp(s, look.sconce, f.at.Up(-6), look.glow)
	case post:
		f.drawLamp(s, look.post, f.at.Up(14), look.glow)
	case banner:
		s.Floor.Sprite(s.Atlas.Sprite("walled/banner"), onFace, f.livery(s, look))
	case flag:
		pose := paint.Pose{At: f.at.Add(paint.XY(12, -22)), Frame: onFace.Frame + int(s.Time*5)}
		s.Floor.Sprite(s.Atlas.Sprite("walled/flag"), pose, f.livery(s, look))
	case ornament:
		s.Floor.Sprite(s.Atlas.Sprite(look.ornament), onFace, paint.White.Fade(0.8))
	case litter:
		onFace.At = f.at.Add(paint.XY(f.seed.Spread(0), f.seed.Spread(1)).Mul(12))
		s.Floor.Sprite(s.Atlas.Sprite(look.litter[f.seed>>8%paint.Seed(len(look.litter))]), onFace, paint.White.Fade(0.45))
	}
}

// livery is Clear where nobody flies any.
func (f *fitting) livery(s *layer.Stage, look *theme) paint.Color {
	switch {
	case s.World.Mode().Teams == 2:
		return paint.Of(s.Palette.Team(f.team))
	case look.heraldic:
		return paint.Gold.Mix(paint.Ink, 0.35)
	}
	return paint.Clear
}

// drawLamp draws nothing in the darkness, where a flame would promise light.
func (f *fitting) drawLamp(s *layer.Stage, sprite string, at paint.Vec, glow paint.Color) {
	if s.Dark() {
		return
	}
	flicker := s.Flame(f.seed)
	s.Floor.Glow(at.Up(-14), 90, glow.Shine(0.13*flicker))
	s.Floor.Sprite(s.Atlas.Sprite(sprite), paint.Pose{At: at, Frame: int(f.seed>>40) + int(s.Time*7)}, paint.White)
	s.Floor.Glow(at.Up(4), 22, glow.Shine(0.3*flicker))
	s.Light(at.Up(-14), lampReach, glow, 0.85*flicker)
}

// drawCandles lights the orbs' places in the darkness, so the map's maker chooses where nobody can hide.
func (t *Site) drawCandles(s *layer.Stage) {
	for i, spot := range t.floor.Spots {
		if at := paint.At(spot.Pos); spot.IsOrb {
			s.Beacon(at, paint.Gold.Mix(paint.Ember, 0.4))
			s.Floor.Glow(at, 70, paint.Ember.Shine(0.2))
			s.Floor.Sprite(s.Atlas.Sprite("scenery/candles"), paint.Pose{At: at, Frame: i + int(s.Time*6)}, paint.White)
		}
	}
}
