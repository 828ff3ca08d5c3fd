package walledmap

import (
	"image"
	"image/color"
)

// PaintOver builds on a picture of the land, whose corner is at that art pixel of the world.
func (t *Renderer) PaintOver(picture *image.RGBA, corner image.Point) {
	corner = corner.Add(t.size.Div(2))
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.SetRGBA(x, y, t.colorAt(corner.Add(image.Pt(x, y)), picture.RGBAAt(x, y)).rgba())
		}
	}
}

func (t *Renderer) colorAt(pixel image.Point, land color.RGBA) shadedColor {
	switch t.kindAt(pixel, 0, 0) {
	case tileWall:
		if t.isWallTop(pixel, 0, 0) {
			return t.wallTopColor(pixel)
		}
		return t.wallFaceColor(pixel)
	case tileExterior:
		return t.exteriorColor(pixel, land).brighten(-t.shadowDepth(pixel))
	default:
		return t.theme.floorColor(&t.layout, pixel).brighten(-t.shadowDepth(pixel))
	}
}

// shadowDepth is cast by a moon at the upper left, as the land's are, and deepens at the foot of a wall.
func (p *layout) shadowDepth(pixel image.Point) (depth int) {
	casts := func(right, down int) bool {
		part := p.kindAt(pixel, right, down)
		return part == tileWall || part == tileCover
	}
	switch {
	case casts(-7, -7) || casts(-3, -3):
		depth = 4
	case casts(-9, -9) && (pixel.X+pixel.Y)&1 == 0:
		depth = 2
	}
	if p.isNearWall(pixel, 2) {
		depth += 2
	}
	return depth
}

// shadedColor is a colour and steps of light on it. Whole steps keep the picture to a few flat shades.
type shadedColor struct {
	base  color.RGBA
	steps int
}

func hexColor(hex uint32) shadedColor {
	return shadedColor{base: color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex)}}
}

func (t shadedColor) brighten(steps int) shadedColor { return shadedColor{t.base, t.steps + steps} }

// rgba changes blue the least, so that shadows are cold and highlights warm.
func (t shadedColor) rgba() color.RGBA {
	scale := func(channel uint8, percent int) uint8 {
		return uint8(min(int(channel)*max(100+percent*t.steps, 20)/100, 0xff))
	}
	return color.RGBA{R: scale(t.base.R, 8), G: scale(t.base.G, 8), B: scale(t.base.B, 6), A: 0xff}
}
