package recap

import (
	"image"

	"altair/data"
	"altair/game/history"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// DrawBrief puts a night in two lines: its runs and best time, over its leader or the latest contest.
func DrawBrief(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, n history.Night) {
	c.Sprite(canvas.CutLeft(&box, 16), "icon/menu-history")
	canvas.CutLeft(&box, widget.Gap)
	upper, lower := twoLines(box)
	c.Flow(&upper, canvas.Body.In(canvas.Gold), "Tonight so far")
	if len(n.Runs) == 0 {
		c.Text(lower, canvas.Body.In(canvas.Muted), "The night is young.")
		return
	}
	sum := words.Counting(int32(len(n.Runs)), "run")
	if best := n.Best(); best != nil {
		sum += ", best " + history.Clock(best.Seconds)
	}
	c.Text(upper, canvas.Body.In(canvas.Plain), separator+sum)
	if latest := &n.Runs[len(n.Runs)-1]; latest.Kind != history.Survival {
		outcome, ink := outcomeOf(latest)
		c.Flow(&lower, canvas.Body.In(ink), outcome+" ")
		c.Text(lower, canvas.Body.In(canvas.Plain), typeOf(rules, latest)+", "+mapOf(rules, latest))
		return
	}
	totals := n.Totals()
	if len(totals) == 0 {
		return
	}
	leader := &totals[0]
	deed := " has slain " + words.Grouped(leader.Kills)
	if len(totals) > 1 && leader.Kills > totals[1].Kills {
		deed = " leads with " + words.Grouped(leader.Kills) + " slain"
	}
	name := canvas.CutLeft(&lower, min(c.Measure(canvas.Body, leader.Latest.Name)+1, lower.Dx()-c.Measure(canvas.Body, deed)-1))
	c.Text(name, canvas.Body.In(widget.SeatInk(c, world.SeatID(leader.Latest.Seat))), leader.Latest.Name)
	c.Text(lower, canvas.Body.In(canvas.Plain), deed)
}
