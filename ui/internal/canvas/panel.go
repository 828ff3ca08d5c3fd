package canvas

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
)

// Padding is the space between a panel's edge and its contents.
const Padding = 8

// DrawPanel draws a stone frame with gold corners, and returns the area inside.
func (c *Canvas) DrawPanel(box image.Rectangle) image.Rectangle {
	rect := c.pixelRect(box)
	stone := rect.Inset(c.lineWidth)
	c.queueFill(stone, Fade(assets.Night[1], 0.94))
	c.queueOutline(rect, Dark)
	c.queueOutline(stone, assets.Night[3])
	c.queueFill(Box(stone.Min.X+c.lineWidth, stone.Min.Y, stone.Dx()-2*c.lineWidth, c.lineWidth), Faint)
	c.queueOutline(stone.Inset(c.lineWidth), Dark)
	c.queueCorners(stone, Amber)
	c.flush()
	return box.Inset(Padding)
}

// DrawCorners marks the corners of a box with brackets.
func (c *Canvas) DrawCorners(box image.Rectangle, clr color.RGBA) {
	c.queueCorners(c.pixelRect(box), clr)
	c.flush()
}

func (c *Canvas) queueCorners(rect image.Rectangle, clr color.RGBA) {
	length := c.toPixels(5)
	for _, x := range [][2]int{{rect.Min.X, rect.Min.X}, {rect.Max.X - c.lineWidth, rect.Max.X - length}} {
		for _, y := range [][2]int{{rect.Min.Y, rect.Min.Y}, {rect.Max.Y - c.lineWidth, rect.Max.Y - length}} {
			c.queueFill(Box(x[1], y[0], length, c.lineWidth), clr)
			c.queueFill(Box(x[0], y[1], c.lineWidth, length), clr)
		}
	}
}

// DrawRaisedTile draws a raised tile with a border.
func (c *Canvas) DrawRaisedTile(box image.Rectangle, background, border color.RGBA) {
	inner := c.pixelRect(box).Inset(c.lineWidth)
	c.queueFill(inner, background)
	c.queueFill(CutTop(&inner, c.lineWidth), Fade(Bright, 0.1))
	c.queueFill(CutBottom(&inner, c.lineWidth), Fade(Dark, 0.45))
	c.queueOutline(c.pixelRect(box), border)
	c.flush()
}

// Darken makes text in a box readable over the scene.
func (c *Canvas) Darken(box image.Rectangle) {
	clr := Fade(Dark, 0.72)
	c.queueFill(c.pixelRect(box).Inset(c.lineWidth), clr)
	c.queueOutline(c.pixelRect(box), clr)
	c.flush()
}

// DimWindow darkens everything drawn so far, as the background of an overlay.
func (c *Canvas) DimWindow(opacity float64) {
	c.MarkOverlay(c.Bounds())
	c.Fill(c.Bounds(), Fade(Dark, opacity))
}

// DrawBar draws a progress bar.
func (c *Canvas) DrawBar(box image.Rectangle, fraction float64, clr color.RGBA) {
	defer c.flush()
	c.queueOutline(c.pixelRect(box), Dark)
	track := c.pixelRect(box).Inset(c.lineWidth)
	c.queueFill(track, assets.Night[2])
	if fraction <= 0 {
		return
	}
	filled := CutLeft(&track, max(int(min(fraction, 1)*float64(track.Dx())), c.lineWidth))
	c.queueFill(filled, clr)
	if filled.Dy() > 2*c.lineWidth {
		c.queueFill(CutTop(&filled, c.lineWidth), Mix(clr, Bright, 0.4))
		c.queueFill(CutBottom(&filled, c.lineWidth), Mix(clr, Dark, 0.35))
	}
}

// DrawDivider draws a dividing line through the middle of a box.
func (c *Canvas) DrawDivider(box image.Rectangle) {
	rect := c.pixelRect(box)
	c.queueFill(Centered(rect, rect.Dx(), c.lineWidth), assets.Night[3])
	c.flush()
}

// DrawTopGradient darkens a box at its top, fading out towards its bottom.
func (c *Canvas) DrawTopGradient(box image.Rectangle) {
	const bands = 24
	for i := range bands {
		depth := float64(i) / bands
		c.queueFill(Row(c.pixelRect(box), i, bands, 0), Fade(Dark, 0.8*(1-depth*depth)))
	}
	c.flush()
}

// SpriteOptions is a sprite, and how to draw it.
type SpriteOptions struct {
	Name     string
	Frame    int        // wraps around
	Zoom     int        // units per art pixel; 0 means 1
	Tint     color.RGBA // zero keeps its own colours
	Rotation float64    // clockwise, in radians
}

// DrawSprite draws a sprite as it is, in the middle of a box.
func (c *Canvas) DrawSprite(box image.Rectangle, name string) {
	c.DrawSpriteWith(box, SpriteOptions{Name: name})
}

// DrawSpriteWith draws in the middle of a box. A missing sprite, which modded rules may name, shows as "?".
func (c *Canvas) DrawSpriteWith(box image.Rectangle, p SpriteOptions) {
	frames := c.sprites.Frames(p.Name)
	if len(frames) == 0 {
		c.DrawText(box, Heading.WithColor(Muted).Centered(), "?")
		return
	}
	frame, zoom := frames[p.Frame%len(frames)], max(p.Zoom, 1)
	size := frame.Bounds().Size()
	rect := c.pixelRect(box)
	across, down := float64(rect.Min.X+rect.Max.X), float64(rect.Min.Y+rect.Max.Y)
	scale := c.scale * float64(zoom)
	width, height := float64(size.X)*scale, float64(size.Y)*scale

	var op ebiten.DrawImageOptions
	op.GeoM.Scale(scale, scale)
	op.GeoM.Translate(-width/2, -height/2)
	op.GeoM.Rotate(p.Rotation)
	op.GeoM.Translate(math.Round((across-width)/2)+width/2, math.Round((down-height)/2)+height/2)
	c.drawImage(frame, &op, cmp.Or(p.Tint, assets.White))
}

// DrawCropped draws as much of the middle of an image as fits a box, with that many of its pixels to a unit.
func (c *Canvas) DrawCropped(box image.Rectangle, img *ebiten.Image, density int) {
	crop, rect := Centered(img.Bounds(), density*box.Dx(), density*box.Dy()).Intersect(img.Bounds()), c.pixelRect(box)
	if crop.Empty() {
		return
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(float64(rect.Dx())/float64(crop.Dx()), float64(rect.Dy())/float64(crop.Dy()))
	op.GeoM.Translate(float64(rect.Min.X), float64(rect.Min.Y))
	c.drawImage(img.SubImage(crop).(*ebiten.Image), &op, assets.White)
}

// SpriteOr is the name if there is such a sprite, and otherwise the fallback. A mod's rows may have no art.
func (c *Canvas) SpriteOr(name, fallback string) string {
	if c.SpriteSize(name) == (image.Point{}) {
		return fallback
	}
	return name
}

// SpriteSize is a sprite's size in art pixels, or zero if there is none of that name.
func (c *Canvas) SpriteSize(name string) image.Point {
	if frames := c.sprites.Frames(name); len(frames) > 0 {
		return frames[0].Bounds().Size()
	}
	return image.Point{}
}
