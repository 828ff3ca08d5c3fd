package summary

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// mark is how a kind of moment looks. One with no sprite is a line across the chart.
type mark struct {
	sprite, legend string
	ink            color.RGBA
	storey         storey
}

// storey is how high a mark stands in its lane. A fall and what ends it are only seconds apart, and
// would hide each other at one height.
type storey uint8

const (
	low storey = iota
	middle
	high
)

var (
	deedMarks = [...]mark{
		world.DeedEvolved: {"glyph/crown", "Evolved", assets.Arcane[2], high},
		world.DeedRose:    {"glyph/heart", "Rescued", canvas.Good, middle},
		world.DeedFell:    {"glyph/downed", "Down", canvas.Amber, low},
		world.DeedDied:    {"glyph/skull", "Died", canvas.Bad, middle},
	}
	slainMark = mark{"glyph/check", "Slain", canvas.Gold, low}
	dawnMark  = mark{ink: canvas.Gold, storey: middle}
)

// place is the middle of the moment's mark.
func (m *moment) place(ch *chart) image.Point {
	const reach = widget.GlyphSize / 2
	lane := ch.horde.Inset(2)
	if m.lane != hordeLane {
		lane = ch.lane(m.lane)
	}
	switch x := ch.x(m.at); m.storey {
	case low:
		return image.Pt(x, lane.Max.Y-reach-1)
	case middle:
		return image.Pt(x+3, max(lane.Max.Y-3*reach-1, lane.Min.Y+reach))
	default:
		return image.Pt(x, lane.Min.Y+reach)
	}
}

// drawMarks shows those left of an edge. Thin lanes have one height, so the higher storeys go on top.
func (ch *chart) drawMarks(c *canvas.Canvas, edge int) {
	for storey := range high + 1 {
		for i := range ch.moments {
			switch m := &ch.moments[i]; {
			case m.storey != storey || ch.x(m.at) > edge:
			case m.sprite == "":
				ch.drawLine(c, m.at, m.ink)
			default:
				c.Sprite(canvas.Around(m.place(ch), widget.GlyphSize, widget.GlyphSize), m.sprite)
			}
		}
	}
}

func (ch *chart) drawLine(c *canvas.Canvas, at fixed.Ticks, ink color.RGBA) {
	c.Fill(canvas.Box(ch.x(at), ch.horde.Min.Y, 1, ch.plot().Dy()), ink)
}

const legendWidth = 300

func drawLegend(c *canvas.Canvas, foot image.Rectangle, health color.RGBA) {
	const gap = 6
	line, style := canvas.CutLeft(&foot, legendWidth), canvas.Body.In(canvas.Muted)
	swatch := func(ink color.RGBA, label string) {
		box := canvas.Centred(canvas.CutLeft(&line, 14), 9, 7)
		c.Fill(box, canvas.Fade(ink, 0.4))
		c.Fill(canvas.CutTop(&box, 1), ink)
		c.Flow(&line, style, label)
		canvas.CutLeft(&line, gap)
	}
	swatch(health, "Health")
	swatch(assets.Blood[2], "Boss")
	for _, m := range []mark{slainMark, deedMarks[world.DeedFell], deedMarks[world.DeedRose], deedMarks[world.DeedDied], deedMarks[world.DeedEvolved]} {
		widget.Figure(c, &line, m.sprite, style, m.legend)
		canvas.CutLeft(&line, gap)
	}
}
