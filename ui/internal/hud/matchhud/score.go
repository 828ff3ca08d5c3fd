// Package matchhud draws the parts of the HUD that tell how a match of scores or waves stands.
package matchhud

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"altair/data"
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

// scoreBox is a figure over its label, on a plate to one side of the clock.
type scoreBox struct {
	value int32
	label string
	color color.RGBA
	goal  int32 // fills a bar, unless it is 0
	own   bool
}

// DrawScore puts the clock in its box, and a gauge in the rest of a strip to either side.
func (m Match) DrawScore(c *canvas.Canvas, strip, clock image.Rectangle) {
	c.DrawShade(clock)
	left, clr := m.timeLeft(), canvas.Bright
	switch {
	case m.Run.WarmUpTimer > 0:
		clr = canvas.Muted
	case left <= 10*fixed.Second:
		clr = canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second))
	case left < fixed.Minute:
		clr = canvas.Gold
	}
	drawLabeledValue(c, clock, left.String(), m.clockCaption(), clr, canvas.Plain)

	width := clock.Min.X - strip.Min.X - 1
	boxes := [...]image.Rectangle{canvas.CutLeft(&strip, width), canvas.CutRight(&strip, width)}
	for i, b := range m.scoreBoxes(c) {
		b.draw(c, boxes[i])
	}
}

// timeLeft is rounded up, so that the clock shows 0:00 only at the end.
func (m Match) timeLeft() fixed.Ticks {
	return fixed.Ticks(max(m.Run.TimeLimit-m.Run.TimeSinceWarmUp(), 0).Seconds().Ceil()) * fixed.Second
}

// clockCaption is the line under the clock.
func (m Match) clockCaption() string {
	switch {
	case m.Run.WarmUpTimer > 0:
		return "Warm-up"
	case m.Mode().HasWaves():
		return fmt.Sprintf("Wave %d of %d", max(m.Run.Wave.Number, 1), len(m.Mode().Waves.List))
	case m.Run.ScoreLimit > 0:
		return fmt.Sprintf("First to %d", m.Run.ScoreLimit)
	}
	return "Highest wins"
}

// scoreBoxes are at most two. Red and Blue keep their sides; otherwise one's own is on the left.
func (m Match) scoreBoxes(c *canvas.Canvas) (scores []scoreBox) {
	limit := m.Run.ScoreLimit
	if m.Mode().Goal != data.Outscore {
		label := "Score"
		if limit > 0 {
			label = fmt.Sprintf("of %d", limit)
		}
		return []scoreBox{
			{value: m.Run.Scores[0], label: label, color: canvas.Amber, goal: limit},
			{value: m.Run.Wave.RemainingSpawns + m.HordeCount(), label: "Enemies", color: canvas.Muted},
		}
	}
	teams := scoreboard.RankTeams(m.World)
	if m.Mode().Teams == 2 {
		slices.SortFunc(teams, func(a, b scoreboard.Team) int { return int(a.ID) - int(b.ID) })
	} else if own := slices.IndexFunc(teams, m.isOwnTeam); own > 0 {
		teams = []scoreboard.Team{teams[own], teams[0]}
	}
	for _, team := range teams[:min(len(teams), 2)] {
		b := scoreBox{team.Score, team.Name, team.Color(c, m.World), limit, m.isOwnTeam(team)}
		if b.own && m.Mode().Teams == 2 {
			b.label += ": you"
		} else if b.own {
			b.label = "You: " + scoreboard.Ordinal(team.Rank)
		}
		scores = append(scores, b)
	}
	return scores
}

func (m Match) isOwnTeam(team scoreboard.Team) bool { return slices.Contains(team.Seats, m.Own) }

func (b scoreBox) draw(c *canvas.Canvas, box image.Rectangle) {
	c.DrawPlate(box, canvas.Fade(canvas.Mix(canvas.Dark, b.color, 0.25), 0.88), canvas.Mix(canvas.Dark, b.color, 0.7))
	if b.goal > 0 {
		inner := box.Inset(1)
		fraction := min(max(float64(b.value)/float64(b.goal), 0), 1)
		c.Fill(canvas.CutLeft(&inner, int(fraction*float64(inner.Dx()))), canvas.Fade(b.color, 0.4))
	}
	if b.own {
		c.DrawCorners(box, canvas.Bright)
	}
	drawLabeledValue(c, box, strconv.Itoa(int(b.value)), b.label, canvas.Bright, canvas.Mix(b.color, canvas.Bright, 0.55))
}

// drawLabeledValue writes a figure as large as fits, over a label.
func drawLabeledValue(c *canvas.Canvas, box image.Rectangle, value, label string, clr, labelColor color.RGBA) {
	box = box.Inset(1)
	c.DrawText(canvas.CutBottom(&box, min(box.Dy()/2, 12)), canvas.Body.WithColor(labelColor).Centered(), label)
	font := canvas.Display
	if box.Dy() < 16 || c.TextWidth(font, value) > box.Dx() {
		font = canvas.Heading
	}
	c.DrawText(box, font.WithColor(clr).Centered(), value)
}

// DrawTopTeams lists the leading sides, and one's own last if it is not among them.
func (m Match) DrawTopTeams(c *canvas.Canvas, box image.Rectangle) {
	teams := m.topTeams()
	for i := range teams {
		team, row := &teams[i], canvas.Row(box, i, maxTopTeams, 1)
		c.DrawShade(row)
		if m.isOwnTeam(*team) {
			c.DrawOutline(row, canvas.Gold)
		}
		row = row.Inset(2)
		c.DrawText(canvas.CutLeft(&row, 15), canvas.Body.WithColor(canvas.Plain), scoreboard.Ordinal(team.Rank))
		widget.DrawHeroMarker(c, canvas.CutLeft(&row, 10), m.World, team.Seats[0])
		c.DrawText(canvas.CutRight(&row, 14), canvas.Body.WithColor(canvas.Bright).RightAligned(), strconv.Itoa(int(team.Score)))
		canvas.CutLeft(&row, 2)
		c.DrawText(row, canvas.Body.WithColor(widget.NameColor(c, m.World, team.Seats[0])), team.Name)
	}
}

const maxTopTeams = 4

func (m Match) topTeams() []scoreboard.Team {
	teams := scoreboard.RankTeams(m.World)
	if own := slices.IndexFunc(teams, m.isOwnTeam); own >= maxTopTeams {
		teams[maxTopTeams-1] = teams[own]
	}
	return teams[:min(len(teams), maxTopTeams)]
}
