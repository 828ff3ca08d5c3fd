package nightrecap

import (
	"image"

	"altair/data"
	"altair/game/history"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// DrawNightSummary puts a night in two lines: its runs and best time, over its leader or the latest contest.
func DrawNightSummary(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, n history.Night) {
	c.DrawSprite(canvas.CutLeft(&box, 16), "icon/menu-history")
	canvas.CutLeft(&box, widget.Gap)
	upper, lower := splitTwoLines(box)
	c.DrawInline(&upper, canvas.Body.WithColor(canvas.Gold), "Tonight so far")
	if len(n.Runs) == 0 {
		c.DrawText(lower, canvas.Body.WithColor(canvas.Muted), "The night is young.")
		return
	}
	summary := words.Pluralize(int32(len(n.Runs)), "run")
	if best := n.BestRun(); best != nil {
		summary += ", best " + history.FormatClock(best.Seconds)
	}
	c.DrawText(upper, canvas.Body.WithColor(canvas.Plain), separator+summary)
	if latest := &n.Runs[len(n.Runs)-1]; latest.Kind != history.Survival {
		outcome, ink := outcomeLabel(latest)
		c.DrawInline(&lower, canvas.Body.WithColor(ink), outcome+" ")
		c.DrawText(lower, canvas.Body.WithColor(canvas.Plain), gameTypeName(rules, latest)+", "+mapName(rules, latest))
		return
	}
	totals := n.Totals()
	if len(totals) == 0 {
		return
	}
	leader := &totals[0]
	killsText := " has slain " + words.WithCommas(leader.Kills)
	if len(totals) > 1 && leader.Kills > totals[1].Kills {
		killsText = " leads with " + words.WithCommas(leader.Kills) + " slain"
	}
	name := canvas.CutLeft(&lower, min(c.TextWidth(canvas.Body, leader.Latest.Name)+1, lower.Dx()-c.TextWidth(canvas.Body, killsText)-1))
	c.DrawText(name, canvas.Body.WithColor(widget.SeatColor(c, world.SeatID(leader.Latest.Seat))), leader.Latest.Name)
	c.DrawText(lower, canvas.Body.WithColor(canvas.Plain), killsText)
}
