package runsummary

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// marker is how a kind of moment looks. One with no sprite is a line across the chart.
type marker struct {
	sprite, legend string
	ink            color.RGBA
	level          markerLevel
}

// markerLevel is how high a mark stands in its lane. A fall and what ends it are only seconds apart, and
// would hide each other at one height.
type markerLevel uint8

const (
	levelLow markerLevel = iota
	levelMiddle
	levelHigh
)

var (
	eventMarkers = [...]marker{
		world.TimelineEvolved: {"glyph/crown", "Evolved", assets.Arcane[2], levelHigh},
		world.TimelineRevived: {"glyph/heart", "Rescued", canvas.Good, levelMiddle},
		world.TimelineDowned:  {"glyph/downed", "Down", canvas.Amber, levelLow},
		world.TimelineDied:    {"glyph/skull", "Died", canvas.Bad, levelMiddle},
	}
	bossKillMarker = marker{"glyph/check", "Slain", canvas.Gold, levelLow}
	dawnMarker     = marker{ink: canvas.Gold, level: levelMiddle}
)

// markerPosition is the middle of the moment's mark.
func (e *event) markerPosition(ch *chart) image.Point {
	const reach = widget.GlyphSize / 2
	lane := ch.horde.Inset(2)
	if e.lane != hordeLane {
		lane = ch.laneRect(e.lane)
	}
	switch x := ch.xAtTime(e.at); e.level {
	case levelLow:
		return image.Pt(x, lane.Max.Y-reach-1)
	case levelMiddle:
		return image.Pt(x+3, max(lane.Max.Y-3*reach-1, lane.Min.Y+reach))
	default:
		return image.Pt(x, lane.Min.Y+reach)
	}
}

// drawMarkers shows those left of an edge. Thin lanes have one height, so the higher storeys go on top.
func (ch *chart) drawMarkers(c *canvas.Canvas, edge int) {
	for level := range levelHigh + 1 {
		for i := range ch.events {
			switch e := &ch.events[i]; {
			case e.level != level || ch.xAtTime(e.at) > edge:
			case e.sprite == "":
				ch.drawTimeLine(c, e.at, e.ink)
			default:
				c.DrawSprite(canvas.BoxAround(e.markerPosition(ch), widget.GlyphSize, widget.GlyphSize), e.sprite)
			}
		}
	}
}

func (ch *chart) drawTimeLine(c *canvas.Canvas, at fixed.Ticks, ink color.RGBA) {
	c.Fill(canvas.Box(ch.xAtTime(at), ch.horde.Min.Y, 1, ch.plotRect().Dy()), ink)
}

const legendWidth = 300

func drawLegend(c *canvas.Canvas, footer image.Rectangle, health color.RGBA) {
	const gap = 6
	line, style := canvas.CutLeft(&footer, legendWidth), canvas.Body.WithColor(canvas.Muted)
	swatch := func(ink color.RGBA, label string) {
		box := canvas.Centered(canvas.CutLeft(&line, 14), 9, 7)
		c.Fill(box, canvas.Fade(ink, 0.4))
		c.Fill(canvas.CutTop(&box, 1), ink)
		c.DrawInline(&line, style, label)
		canvas.CutLeft(&line, gap)
	}
	swatch(health, "Health")
	swatch(assets.Blood[2], "Boss")
	for _, e := range []marker{bossKillMarker, eventMarkers[world.TimelineDowned], eventMarkers[world.TimelineRevived], eventMarkers[world.TimelineDied], eventMarkers[world.TimelineEvolved]} {
		widget.DrawIconLabel(c, &line, e.sprite, style, e.legend)
		canvas.CutLeft(&line, gap)
	}
}
