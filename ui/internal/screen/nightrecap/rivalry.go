package nightrecap

import (
	"fmt"
	"image"

	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const rivalryHeight = 14

// drawRivalry says how the player stands against a friend, over all their nights.
func drawRivalry(c *canvas.Canvas, line image.Rectangle, f *history.Friend) {
	const barWidth = 190
	line = line.Inset(2)
	c.Fill(line, canvas.Fade(canvas.Dark, 0.4))
	canvas.CutLeft(&line, widget.Gap)
	if f.Rivalry.Matches == 0 {
		c.DrawText(line, canvas.Body.WithColor(canvas.Faint), "Never yet on different sides.")
		return
	}
	drawSplitBar(c, canvas.CutRight(&line, barWidth), "Kills", f.Matches.DeathsByLocal, f.Matches.KillsOfLocal)
	drawSplitBar(c, canvas.CutRight(&line, barWidth), "Wins", int64(f.Rivalry.OwnWins), int64(f.Rivalry.TheirWins))
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Amber), "Rivalry  ")
	if f.Rivalry.Matches == 1 {
		c.DrawText(line, canvas.Body.WithColor(canvas.Plain), "1 match")
	} else {
		c.DrawText(line, canvas.Body.WithColor(canvas.Plain), fmt.Sprintf("%d matches", f.Rivalry.Matches))
	}
}

// drawSplitBar divides a bar between the player and the friend.
func drawSplitBar(c *canvas.Canvas, line image.Rectangle, title string, own, theirs int64) {
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Muted), title)
	c.DrawText(canvas.CutLeft(&line, 38), canvas.Body.WithColor(canvas.Good).RightAligned(), fmt.Sprint("you ", own))
	c.DrawText(canvas.CutRight(&line, 56), canvas.Body.WithColor(canvas.Bad), fmt.Sprint(theirs, " them"))
	bar := canvas.Centered(line, line.Dx()-2*widget.Gap, 4)
	if own <= 0 && theirs <= 0 {
		c.Fill(bar, canvas.Faint)
		return
	}
	own, theirs = max(own, 0), max(theirs, 0)
	c.Fill(canvas.CutLeft(&bar, int(int64(bar.Dx())*own/(own+theirs))), canvas.Good)
	c.Fill(bar, canvas.Bad)
}
