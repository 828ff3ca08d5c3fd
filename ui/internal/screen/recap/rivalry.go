package recap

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
	const tugWidth = 190
	line = line.Inset(2)
	c.Fill(line, canvas.Fade(canvas.Dark, 0.4))
	canvas.CutLeft(&line, widget.Gap)
	if f.Rivalry.Matches == 0 {
		c.Text(line, canvas.Body.In(canvas.Faint), "Never yet on different sides.")
		return
	}
	drawTug(c, canvas.CutRight(&line, tugWidth), "Kills", f.Contests.SlainByOwn, f.Contests.SlewOwn)
	drawTug(c, canvas.CutRight(&line, tugWidth), "Wins", int64(f.Rivalry.OwnWins), int64(f.Rivalry.TheirWins))
	c.Flow(&line, canvas.Body.In(canvas.Amber), "Rivalry  ")
	if f.Rivalry.Matches == 1 {
		c.Text(line, canvas.Body.In(canvas.Plain), "1 match")
	} else {
		c.Text(line, canvas.Body.In(canvas.Plain), fmt.Sprintf("%d matches", f.Rivalry.Matches))
	}
}

// drawTug divides a bar between the player and the friend.
func drawTug(c *canvas.Canvas, line image.Rectangle, title string, own, theirs int64) {
	c.Flow(&line, canvas.Body.In(canvas.Muted), title)
	c.Text(canvas.CutLeft(&line, 38), canvas.Body.In(canvas.Good).Right(), fmt.Sprint("you ", own))
	c.Text(canvas.CutRight(&line, 56), canvas.Body.In(canvas.Bad), fmt.Sprint(theirs, " them"))
	bar := canvas.Centred(line, line.Dx()-2*widget.Gap, 4)
	if own <= 0 && theirs <= 0 {
		c.Fill(bar, canvas.Faint)
		return
	}
	own, theirs = max(own, 0), max(theirs, 0)
	c.Fill(canvas.CutLeft(&bar, int(int64(bar.Dx())*own/(own+theirs))), canvas.Good)
	c.Fill(bar, canvas.Bad)
}
