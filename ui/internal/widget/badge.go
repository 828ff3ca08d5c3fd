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

// SeatInk is a seat's colour.
func SeatInk(c *canvas.Canvas, id world.SeatID) color.RGBA { return c.Palette.Seat(int(id)) }

// SeatMark draws a seat's shape, which tells it apart for those who cannot tell its colour.
func SeatMark(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	drawMark(c, box, id, SeatInk(c, id))
}

// HeroInk is the colour that a seat wears in the run, which may be its team's.
func HeroInk(c *canvas.Canvas, w *world.World, id world.SeatID) color.RGBA {
	return teamcolor.Color(c.Palette, w, id)
}

// NameInk is HeroInk, made light enough to write in.
func NameInk(c *canvas.Canvas, w *world.World, id world.SeatID) color.RGBA {
	return canvas.Mix(HeroInk(c, w, id), canvas.Bright, 0.35)
}

// HeroMark is SeatMark in HeroInk.
func HeroMark(c *canvas.Canvas, box image.Rectangle, w *world.World, id world.SeatID) {
	drawMark(c, box, id, HeroInk(c, w, id))
}

func drawMark(c *canvas.Canvas, box image.Rectangle, id world.SeatID, ink color.RGBA) {
	c.Picture(box, canvas.Picture{Name: "mark/seat-" + strconv.Itoa(int(id)+1), Tint: ink})
}

// Portrait draws a class's portrait in a frame, as large as fits.
func Portrait(c *canvas.Canvas, box image.Rectangle, class *data.Class, rim color.RGBA) {
	const portraitSize = 32
	c.Plate(box, canvas.Mix(assets.Night[1], rim, 0.2), rim)
	c.Picture(box, canvas.Picture{Name: "portrait/" + class.Look, Zoom: box.Dy() / portraitSize})
}

// Figure draws a glyph and its text at the start of a line, and cuts off the room that they took.
func Figure(c *canvas.Canvas, line *image.Rectangle, glyph string, style canvas.Style, text string) {
	c.Sprite(canvas.CutLeft(line, GlyphSize), glyph)
	canvas.CutLeft(line, 3)
	c.Flow(line, style, text)
}

// CentredFigure is Figure in the middle of a line.
func CentredFigure(c *canvas.Canvas, line image.Rectangle, glyph string, style canvas.Style, text string) {
	line = canvas.Centred(line, GlyphSize+3+c.Measure(style.Font, text), line.Dy())
	Figure(c, &line, glyph, style, text)
}
