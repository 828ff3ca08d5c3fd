package nightrecap

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// DrawNightSummary draws a night in two lines: its runs and best time, and then its leader or its latest match.
func DrawNightSummary(c *canvas.Canvas, box image.Rectangle, rules *data.Rules, n history.Night) {
	plain := canvas.Body.WithColor(canvas.Plain)
	c.DrawSprite(canvas.CutLeft(&box, 16), historyIcon)
	canvas.CutLeft(&box, widget.Gap)
	upper, lower := splitTwoLines(box)
	c.DrawInline(&upper, canvas.Body.WithColor(canvas.Gold), i18n.T(SoFarTitle))
	if len(n.Runs) == 0 {
		c.DrawText(lower, canvas.Body.WithColor(canvas.Muted), i18n.T("recap.no_runs"))
		return
	}
	runs := separator + i18n.T("recap.run_count", len(n.Runs))
	if best := n.BestRun(); best != nil {
		runs = c.FirstTextThatFits(upper, separator+i18n.T("recap.runs_and_best", len(n.Runs), history.FormatClock(best.Seconds)), runs)
	}
	c.DrawText(upper, plain, runs)
	if latest := &n.Runs[len(n.Runs)-1]; latest.Kind != history.Survival {
		outcome, clr := outcomeLabel(latest)
		gameType := gameTypeName(rules, latest)
		c.DrawInline(&lower, canvas.Body.WithColor(clr), outcome+" ")
		c.DrawText(lower, plain, c.FirstTextThatFits(lower, i18n.List(gameType, mapName(rules, latest.Map)), gameType, ""))
	} else if totals := n.Totals(); len(totals) > 0 {
		drawLeader(c, lower, totals)
	}
}

// drawLeader draws a sentence with the leader's name in their colour. Only the name is cut if it is too long.
func drawLeader(c *canvas.Canvas, line image.Rectangle, totals []history.Total) {
	const nameMark = "\x00"
	slices.SortStableFunc(totals, func(a, b history.Total) int { return cmp.Compare(b.All.EnemyKills, a.All.EnemyKills) })
	id, leader, plain := msg.ID("recap.leader_tied"), &totals[0].Latest, canvas.Body.WithColor(canvas.Plain)
	if len(totals) > 1 && totals[0].All.EnemyKills > totals[1].All.EnemyKills {
		id = "recap.leader_ahead"
	}
	before, after, _ := strings.Cut(i18n.T(id, totals[0].All.EnemyKills, nameMark), nameMark)
	c.DrawInline(&line, plain, before)
	name := canvas.CutLeft(&line, min(c.TextWidth(canvas.Body, leader.Name)+1, line.Dx()-c.TextWidth(canvas.Body, after)-1))
	c.DrawText(name, canvas.Body.WithColor(widget.SeatColor(c, world.SeatID(leader.Seat))), leader.Name)
	c.DrawText(line, plain, after)
}
