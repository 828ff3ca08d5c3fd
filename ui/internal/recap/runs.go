package recap

import (
	"image"
	"strconv"

	"altair/game/night"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const runHeight, runGap = 23, 1

func runsHeight(rows int) int { return 2*inset + headingHeight + rows*(runHeight+runGap) }

// drawRun has a bar that is full at the game type's time limit.
func (p *poster) drawRun(c *canvas.Canvas, row image.Rectangle, i int) {
	run := &p.night.Runs[i]
	outcome, ink := outcomeOf(run)
	c.Text(canvas.CutLeft(&row, 20), canvas.Body.In(canvas.Muted).Centred(), strconv.Itoa(i+1))
	canvas.CutRight(&row, widget.Gap)
	upper, lower := twoLines(row)

	clock := canvas.Heading.In(canvas.Bright).Right()
	if len(p.night.Runs) > 1 && run == p.night.Best() {
		clock.Ink = canvas.Gold
	}
	c.Text(canvas.CutRight(&upper, 50), clock, night.Clock(run.Seconds))
	c.Flow(&upper, canvas.Body.In(ink), outcome+" ")
	c.Text(upper, canvas.Body.In(canvas.Muted), termsOf(p.rules, run))

	c.Text(canvas.CutRight(&lower, 54), canvas.Body.In(canvas.Muted).Right(), words.Grouped(run.Kills)+" slain")
	c.Bar(canvas.Centred(lower, lower.Dx(), 5), float64(run.Seconds)/p.limitOf(run), ink)
}

func (p *poster) limitOf(run *night.Run) float64 {
	if mode, err := p.rules.FindMode(run.Mode); err == nil && p.rules.Modes[mode].TimeLimit > 0 {
		return p.rules.Modes[mode].TimeLimit.Seconds().Float()
	}
	return float64(max(p.night.Best().Seconds, 1))
}
