package walledmap

import (
	"image"
	"image/color"

	"altair/render/internal/look"
)

// PaintOver builds on a picture of the land, whose corner is at that art pixel of the world.
func (r *Renderer) PaintOver(picture *image.RGBA, corner image.Point) {
	corner = corner.Add(r.size.Div(2))
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.SetRGBA(x, y, r.colorAt(corner.Add(image.Pt(x, y)), picture.RGBAAt(x, y)).rgba())
		}
	}
}

func (r *Renderer) colorAt(pixel image.Point, land color.RGBA) shadedColor {
	switch r.kindAt(pixel, 0, 0) {
	case tileWall:
		if r.isWallTop(pixel, 0, 0) {
			return r.wallTopColor(pixel)
		}
		return r.wallFaceColor(pixel)
	case tileExterior:
		return r.exteriorColor(pixel, land).brighten(-r.shadowDepth(pixel))
	default:
		return r.theme.floorColor(&r.layout, r.theme, pixel).brighten(-r.shadowDepth(pixel))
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

func (c *shadedColor) UnmarshalText(text []byte) error {
	return (*look.RGB)(&c.base).UnmarshalText(text)
}

func hexColor(hex uint32) shadedColor {
	return shadedColor{base: color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex)}}
}

func (c shadedColor) brighten(steps int) shadedColor { return shadedColor{c.base, c.steps + steps} }

// rgba changes blue the least, so that shadows are cold and highlights warm.
func (c shadedColor) rgba() color.RGBA {
	scale := func(channel uint8, percent int) uint8 {
		return uint8(min(int(channel)*max(100+percent*c.steps, 20)/100, 0xff))
	}
	return color.RGBA{R: scale(c.base.R, 8), G: scale(c.base.G, 8), B: scale(c.base.B, 6), A: 0xff}
}
