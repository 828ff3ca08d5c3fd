package walledmap

import (
	"cmp"
	"image"
	"slices"

	"altair/data/tilemap"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const lampRadius = 170

// decoration is a thing on a wall or on the floor that the rules know nothing of.
type decoration struct {
	kind decorationKind
	pos  paint.Vec
	seed paint.Seed
	team int // on whose side it is
}

type decorationKind uint8

const (
	wallLamp decorationKind = iota
	postLamp
	banner
	flag
	ornament
	litter
)

// placeDecorations hangs each kind of fitting wherever it has room, so that any grid is furnished evenly.
func (r *Renderer) placeDecorations() (decorations []decoration) {
	const clearMiddle = 75 // art pixels, which keeps litter off the rose
	isFace := func(pos image.Point) bool {
		return r.kindAt(pos, 0, 0) == tileWall && r.kindAt(pos, 0, tilePixels) == tileOpen
	}
	isTop := func(pos image.Point) bool { return r.isWallTop(pos, 0, 0) && !isFace(pos) }
	isBare := func(pos image.Point) bool {
		return r.kindAt(pos, 0, 0) == tileOpen && pixelNoise(pos) < 0.22 && r.offsetFromCenter(pos).Len() > clearMiddle
	}
	cells := slices.SortedFunc(r.cells(), func(a, b tilemap.Cell) int { return cmp.Compare(cellSeed(a), cellSeed(b)) })
	for _, rule := range [...]struct {
		kind, rival decorationKind
		suits       func(image.Point) bool
		apart       float64 // from its own kind and its rival, in tiles
	}{
		{wallLamp, postLamp, isFace, 4.9}, {postLamp, wallLamp, isTop, 5.5},
		{banner, flag, isFace, 3.5}, {flag, banner, isTop, 4.5},
		{ornament, ornament, isFace, 1.5}, {litter, litter, isBare, 1},
	} {
		for _, cell := range cells {
			pos := paint.FromFixed(r.tileMap.CellCenter(cell))
			crowds := func(f decoration) bool {
				return f.pos == pos || (f.kind == rule.kind || f.kind == rule.rival) && f.pos.Sub(pos).Len() < rule.apart*tileSize
			}
			team, owned := r.nearestTeam(pos)
			if rule.suits(r.pixelAt(pos)) && (owned || rule.kind != banner && rule.kind != flag) && !slices.ContainsFunc(decorations, crowds) {
				decorations = append(decorations, decoration{rule.kind, pos, cellSeed(cell), team})
			}
		}
	}
	return decorations
}

// nearestTeam is the team whose starts are nearer to a place, and whether they are so by far.
func (r *Renderer) nearestTeam(pos paint.Vec) (team int, owned bool) {
	const side = tilemap.StartCount / 2
	var distances [2]float64
	for i, start := range r.tileMap.Starts {
		distances[i/side] += paint.FromFixed(start).Sub(pos).Len()
	}
	if distances[1] < distances[0] {
		team = 1
	}
	return team, 1.8*distances[team] < distances[1-team]
}

func (f *decoration) draw(dc *layer.Context, t *Theme) {
	onFace := paint.Pose{Pos: f.pos.Up(-12), Frame: int(f.seed >> 40)}
	switch f.kind {
	case wallLamp:
		f.drawLamp(dc, t.WallLamp.Sprite, f.pos.Up(-6), t.Glow.Fixed())
	case postLamp:
		f.drawLamp(dc, t.PostLamp.Sprite, f.pos.Up(14), t.Glow.Fixed())
	case banner:
		dc.Floor.Sprite(dc.Atlas.Sprite("walled/banner"), onFace, f.bannerColor(dc, t))
	case flag:
		pose := paint.Pose{Pos: f.pos.Add(paint.XY(12, -22)), Frame: onFace.Frame + int(dc.Time*5)}
		dc.Floor.Sprite(dc.Atlas.Sprite("walled/flag"), pose, f.bannerColor(dc, t))
	case ornament:
		dc.Floor.Sprite(t.Ornament.Sprite, onFace, paint.White.Fade(0.8))
	case litter:
		onFace.Pos = f.pos.Add(paint.XY(f.seed.SignedFloat(0), f.seed.SignedFloat(1)).Mul(12))
		dc.Floor.Sprite(t.Litter[f.seed>>8%paint.Seed(len(t.Litter))].Sprite, onFace, paint.White.Fade(0.45))
	}
}

// bannerColor is Clear where nobody flies any.
func (f *decoration) bannerColor(dc *layer.Context, t *Theme) paint.Color {
	switch {
	case dc.World.Mode().Teams == 2:
		return paint.FromRGBA(dc.Palette.TeamColor(f.team))
	case t.AlwaysHasBanners:
		return paint.Gold.Mix(paint.Black, 0.35)
	}
	return paint.Transparent
}

// drawLamp draws nothing in the darkness, where a flame would promise light.
func (f *decoration) drawLamp(dc *layer.Context, sprite *atlas.Sprite, pos paint.Vec, glow paint.Color) {
	if dc.IsDark() {
		return
	}
	flicker := dc.FlameBrightness(f.seed)
	dc.Floor.Glow(pos.Up(-14), 90, glow.Additive(0.13*flicker))
	dc.Floor.Sprite(sprite, paint.Pose{Pos: pos, Frame: int(f.seed>>40) + int(dc.Time*7)}, paint.White)
	dc.Floor.Glow(pos.Up(4), 22, glow.Additive(0.3*flicker))
	dc.AddLight(pos.Up(-14), lampRadius, glow, 0.85*flicker)
}

// drawCandles lights the orbs' places in the darkness, so the map's maker chooses where nobody can hide.
func (r *Renderer) drawCandles(dc *layer.Context) {
	for i, spot := range r.tileMap.PickupSpots {
		if pos := paint.FromFixed(spot.Pos); spot.IsOrb {
			dc.AddBeacon(pos, paint.Gold.Mix(paint.Orange, 0.4))
			dc.Floor.Glow(pos, 70, paint.Orange.Additive(0.2))
			dc.Floor.Sprite(dc.Atlas.Sprite("scenery/candles"), paint.Pose{Pos: pos, Frame: i + int(dc.Time*6)}, paint.White)
		}
	}
}
