package nightrecap

import (
	"image"
	"strconv"

	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const runHeight, runGap, resultWidth = 23, 1, 54

func runsHeight(rows int) int { return 2*panelInset + headingHeight + rows*(runHeight+runGap) }

// drawRun gives a run of Survival a bar that is full at the time limit, and any other its type and map.
func (p *poster) drawRun(c *canvas.Canvas, row image.Rectangle, i int) {
	run := &p.night.Runs[i]
	outcome, ink := outcomeLabel(run)
	c.DrawText(canvas.CutLeft(&row, 20), canvas.Body.WithColor(canvas.Muted).Centered(), strconv.Itoa(i+1))
	canvas.CutRight(&row, widget.Gap)
	upper, lower := splitTwoLines(row)

	clock := canvas.Heading.WithColor(canvas.Bright).RightAligned()
	if len(p.night.Runs) > 1 && run == p.night.BestRun() {
		clock.Color = canvas.Gold
	}
	c.DrawText(canvas.CutRight(&upper, 50), clock, history.FormatClock(run.Seconds))
	c.DrawInline(&upper, canvas.Body.WithColor(ink), outcome+" ")
	c.DrawText(upper, canvas.Body.WithColor(canvas.Muted), runModifiersText(p.rules, run))

	valueText := runResultText(run)
	c.DrawText(canvas.CutRight(&lower, c.TextWidth(canvas.Body, valueText)+widget.Gap), canvas.Body.WithColor(canvas.Muted).RightAligned(), valueText)
	c.DrawInline(&lower, canvas.Body.WithColor(canvas.Plain), gameTypeName(p.rules, run)+" ")
	if run.Kind != history.Survival {
		c.DrawText(lower, canvas.Body.WithColor(canvas.Muted), mapName(p.rules, run))
		return
	}
	lower.Max.X = min(lower.Max.X, row.Max.X-resultWidth)
	c.DrawBar(canvas.Centered(lower, lower.Dx(), 5), float64(run.Seconds)/p.timeLimitSeconds(run), ink)
}

func (p *poster) timeLimitSeconds(run *history.Run) float64 {
	if mode, err := p.rules.FindMode(run.Mode); err == nil && p.rules.Modes[mode].TimeLimit > 0 {
		return p.rules.Modes[mode].TimeLimit.Seconds().Float()
	}
	return float64(max(p.night.BestRun().Seconds, 1))
}
