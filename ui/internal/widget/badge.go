package widget

import (
	"image"
	"image/color"
	"strconv"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/render/teamcolor"
	"altair/ui/internal/canvas"
)

// GlyphSize is the side of the small pictures that stand beside text.
const GlyphSize = 11

// SeatColor is a seat's colour.
func SeatColor(c *canvas.Canvas, id world.SeatID) color.RGBA { return c.Palette.SeatColor(int(id)) }

// DrawSeatMarker draws a seat's shape, which tells it apart for those who cannot tell its colour.
func DrawSeatMarker(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	drawMarker(c, box, id, SeatColor(c, id))
}

// HeroColor is the colour that a seat wears in the run, which may be its team's.
func HeroColor(c *canvas.Canvas, w *world.World, id world.SeatID) color.RGBA {
	return teamcolor.Color(c.Palette, w, id)
}

// NameColor is HeroColor, made light enough to write in.
func NameColor(c *canvas.Canvas, w *world.World, id world.SeatID) color.RGBA {
	return canvas.Mix(HeroColor(c, w, id), canvas.Bright, 0.35)
}

// DrawHeroMarker is DrawSeatMarker in HeroColor.
func DrawHeroMarker(c *canvas.Canvas, box image.Rectangle, w *world.World, id world.SeatID) {
	drawMarker(c, box, id, HeroColor(c, w, id))
}

func drawMarker(c *canvas.Canvas, box image.Rectangle, id world.SeatID, clr color.RGBA) {
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "mark/seat-" + strconv.Itoa(int(id)+1), Tint: clr})
}

// DrawPortrait draws a class's portrait in a frame, as large as fits.
func DrawPortrait(c *canvas.Canvas, box image.Rectangle, class *data.Class, border color.RGBA) {
	const portraitSize = 32
	c.DrawPlate(box, canvas.Mix(assets.Night[1], border, 0.2), border)
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "portrait/" + class.Look, Zoom: box.Dy() / portraitSize})
}

// DrawIconLabel draws a glyph and its text at the start of a line, and cuts off the room that they took.
func DrawIconLabel(c *canvas.Canvas, line *image.Rectangle, glyph string, style canvas.Style, text string) {
	c.DrawSprite(canvas.CutLeft(line, GlyphSize), glyph)
	canvas.CutLeft(line, 3)
	c.DrawInline(line, style, text)
}

// DrawCenteredIconLabel is Figure in the middle of a line.
func DrawCenteredIconLabel(c *canvas.Canvas, line image.Rectangle, glyph string, style canvas.Style, text string) {
	line = canvas.Centered(line, GlyphSize+3+c.TextWidth(style.Font, text), line.Dy())
	DrawIconLabel(c, &line, glyph, style, text)
}
