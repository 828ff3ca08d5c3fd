// Package matchhud draws the parts of the HUD that tell how a match of scores or waves stands.
package matchhud

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/scoreboard"
	"altair/ui/internal/widget"
)

// Match is a match as one seat sees it.
type Match struct {
	*world.World
	Own world.SeatID
}

// gauge is a figure over its label, on a plate to one side of the clock.
type gauge struct {
	figure int32
	label  string
	ink    color.RGBA
	goal   int32 // fills a bar, unless it is 0
	own    bool
}

// DrawScore puts the clock in its box, and a gauge in the rest of a strip to either side.
func (m Match) DrawScore(c *canvas.Canvas, strip, clock image.Rectangle) {
	c.Shade(clock)
	left, ink := m.timeLeft(), canvas.Bright
	switch {
	case m.Run.WarmUpLeft > 0:
		ink = canvas.Muted
	case left <= 10*fixed.Second:
		ink = canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second))
	case left < fixed.Minute:
		ink = canvas.Gold
	}
	drawFigure(c, clock, left.String(), m.stage(), ink, canvas.Plain)

	width := clock.Min.X - strip.Min.X - 1
	boxes := [...]image.Rectangle{canvas.CutLeft(&strip, width), canvas.CutRight(&strip, width)}
	for i, g := range m.gauges(c) {
		g.draw(c, boxes[i])
	}
}

// timeLeft is rounded up, so that the clock shows 0:00 only at the end.
func (m Match) timeLeft() fixed.Ticks {
	return fixed.Ticks(max(m.Run.TimeLimit-m.Run.InPlay(), 0).Seconds().Ceil()) * fixed.Second
}

// stage is the line under the clock.
func (m Match) stage() string {
	switch {
	case m.Run.WarmUpLeft > 0:
		return "Warm-up"
	case m.Mode().HasWaves():
		return fmt.Sprintf("Wave %d of %d", max(m.Run.Wave.Number, 1), len(m.Mode().Waves.List))
	case m.Run.ScoreLimit > 0:
		return fmt.Sprintf("First to %d", m.Run.ScoreLimit)
	}
	return "Highest wins"
}

// gauges are at most two. Red and Blue keep their sides; otherwise one's own is on the left.
func (m Match) gauges(c *canvas.Canvas) (gauges []gauge) {
	limit := m.Run.ScoreLimit
	if !m.Mode().Versus() {
		label := "Score"
		if limit > 0 {
			label = fmt.Sprintf("of %d", limit)
		}
		return []gauge{
			{figure: m.Run.Scores[0], label: label, ink: canvas.Amber, goal: limit},
			{figure: m.Run.Wave.ToCome + m.Horde(), label: "Enemies", ink: canvas.Muted},
		}
	}
	sides := scoreboard.Sides(m.World)
	if m.Mode().Teams == 2 {
		slices.SortFunc(sides, func(a, b scoreboard.Side) int { return int(a.Team) - int(b.Team) })
	} else if own := slices.IndexFunc(sides, m.isOwn); own > 0 {
		sides = []scoreboard.Side{sides[own], sides[0]}
	}
	for _, side := range sides[:min(len(sides), 2)] {
		g := gauge{side.Score, side.Name, side.Ink(c, m.World), limit, m.isOwn(side)}
		if g.own && m.Mode().Teams == 2 {
			g.label += ": you"
		} else if g.own {
			g.label = "You: " + scoreboard.Ordinal(side.Place)
		}
		gauges = append(gauges, g)
	}
	return gauges
}

func (m Match) isOwn(side scoreboard.Side) bool { return slices.Contains(side.Seats, m.Own) }

func (g gauge) draw(c *canvas.Canvas, box image.Rectangle) {
	c.Plate(box, canvas.Fade(canvas.Mix(canvas.Dark, g.ink, 0.25), 0.88), canvas.Mix(canvas.Dark, g.ink, 0.7))
	if g.goal > 0 {
		well := box.Inset(1)
		share := min(max(float64(g.figure)/float64(g.goal), 0), 1)
		c.Fill(canvas.CutLeft(&well, int(share*float64(well.Dx()))), canvas.Fade(g.ink, 0.4))
	}
	if g.own {
		c.Corners(box, canvas.Bright)
	}
	drawFigure(c, box, strconv.Itoa(int(g.figure)), g.label, canvas.Bright, canvas.Mix(g.ink, canvas.Bright, 0.55))
}

// drawFigure writes a figure as large as fits, over a label.
func drawFigure(c *canvas.Canvas, box image.Rectangle, figure, label string, ink, labelInk color.RGBA) {
	box = box.Inset(1)
	c.Text(canvas.CutBottom(&box, min(box.Dy()/2, 12)), canvas.Body.In(labelInk).Centred(), label)
	font := canvas.Display
	if box.Dy() < 16 || c.Measure(font, figure) > box.Dx() {
		font = canvas.Heading
	}
	c.Text(box, font.In(ink).Centred(), figure)
}

// DrawLeaders lists the leading sides, and one's own last if it is not among them.
func (m Match) DrawLeaders(c *canvas.Canvas, box image.Rectangle) {
	sides := m.leaders()
	for i := range sides {
		side, row := &sides[i], canvas.Row(box, i, mostLeaders, 1)
		c.Shade(row)
		if m.isOwn(*side) {
			c.Outline(row, canvas.Gold)
		}
		row = row.Inset(2)
		c.Text(canvas.CutLeft(&row, 15), canvas.Body.In(canvas.Plain), scoreboard.Ordinal(side.Place))
		widget.HeroMark(c, canvas.CutLeft(&row, 10), m.World, side.Seats[0])
		c.Text(canvas.CutRight(&row, 14), canvas.Body.In(canvas.Bright).Right(), strconv.Itoa(int(side.Score)))
		canvas.CutLeft(&row, 2)
		c.Text(row, canvas.Body.In(widget.NameInk(c, m.World, side.Seats[0])), side.Name)
	}
}

const mostLeaders = 4

func (m Match) leaders() []scoreboard.Side {
	sides := scoreboard.Sides(m.World)
	if own := slices.IndexFunc(sides, m.isOwn); own >= mostLeaders {
		sides[mostLeaders-1] = sides[own]
	}
	return sides[:min(len(sides), mostLeaders)]
}
