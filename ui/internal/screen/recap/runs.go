package recap

import (
	"image"
	"strconv"

	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const runHeight, runGap, figureWidth = 23, 1, 54

func runsHeight(rows int) int { return 2*inset + headingHeight + rows*(runHeight+runGap) }

// drawRun gives a run of Survival a bar that is full at the time limit, and any other its type and map.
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
	c.Text(canvas.CutRight(&upper, 50), clock, history.Clock(run.Seconds))
	c.Flow(&upper, canvas.Body.In(ink), outcome+" ")
	c.Text(upper, canvas.Body.In(canvas.Muted), termsOf(p.rules, run))

	figure := figureOf(run)
	c.Text(canvas.CutRight(&lower, c.Measure(canvas.Body, figure)+widget.Gap), canvas.Body.In(canvas.Muted).Right(), figure)
	c.Flow(&lower, canvas.Body.In(canvas.Plain), typeOf(p.rules, run)+" ")
	if run.Kind != history.Survival {
		c.Text(lower, canvas.Body.In(canvas.Muted), mapOf(p.rules, run))
		return
	}
	lower.Max.X = min(lower.Max.X, row.Max.X-figureWidth)
	c.Bar(canvas.Centred(lower, lower.Dx(), 5), float64(run.Seconds)/p.limitOf(run), ink)
}

func (p *poster) limitOf(run *history.Run) float64 {
	if mode, err := p.rules.FindMode(run.Mode); err == nil && p.rules.Modes[mode].TimeLimit > 0 {
		return p.rules.Modes[mode].TimeLimit.Seconds().Float()
	}
	return float64(max(p.night.Best().Seconds, 1))
}
