package finder

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strings"

	"altair/net/directory"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

func (s *Screen) drawGames(c *canvas.Canvas) {
	status := s.Search.Status()
	inside := drawPanel(c, s.right, "Open games")
	if count := len(s.Search.Games()); count > 0 {
		tally := canvas.CutTop(&inside, 11).Sub(image.Pt(0, titleHeight))
		c.Text(tally, canvas.Body.In(canvas.Muted).Right(), words.Counting(int32(count), "game"))
	}
	if len(s.rows) == 0 {
		s.drawEmpty(c, status.Searching)
	}
	for i := range s.rows {
		if box := s.list.Row(i); !box.Empty() {
			s.rows[i].draw(c, box, s.form.Focus == firstRow+i)
		}
	}
	s.list.Draw(c)

	note := s.note
	c.Text(canvas.CutBottom(&note, canvas.LineHeight), canvas.Body.In(canvas.Amber), s.reach(status))
	text, ink := s.remark()
	c.Paragraph(&note, canvas.Body.In(ink), text)
}

// reach says why the list has no games from the internet, if it cannot.
func (s *Screen) reach(status directory.Status) string {
	switch {
	case s.LANOnly:
		return "No broker is set, so only games on this network are listed."
	case !status.Searching && status.BrokersReached == 0:
		return "No broker answers, so only games on this network are listed. Are you online?"
	}
	return ""
}

// remark is about whatever has the focus.
func (s *Screen) remark() (string, color.RGBA) {
	switch selected := s.form.Focus - firstRow; {
	case s.problem != nil:
		return words.Sentence(s.problem.Error()), canvas.Bad
	case s.eager:
		return "Looking for the best game…", canvas.Gold
	case selected >= 0 && selected < len(s.rows):
		return s.rows[selected].caveat(), canvas.Plain
	case s.form.Focus == onQuickJoin:
		return "Join the best fit: near, not yet started, and with players about as far on as you.", canvas.Plain
	case s.form.Focus == onFriends:
		return "Your friends, and which of them are hosting.", canvas.Plain
	}
	return "", canvas.Plain
}

func (s *Screen) drawEmpty(c *canvas.Canvas, searching bool) {
	box := canvas.Centred(s.list.Box, 260, 110)
	picture, title := canvas.Picture{Name: "icon/menu-host", Zoom: 3}, "No games yet"
	text := "Games on this network, your friends' games and public games appear here by themselves. Ask a friend for a code, or go back and host."
	if searching {
		picture, title = canvas.Picture{Name: "glyph/signal", Zoom: 3, Frame: int(c.Now / 15)}, "Searching"
		if text = "Looking on this network, among your friends and in public."; s.LANOnly {
			text = "Looking on this network."
		}
	}
	c.Picture(canvas.CutTop(&box, 52), picture)
	c.Text(canvas.CutTop(&box, 20), canvas.Heading.In(canvas.Bright).Centred(), title)
	c.Paragraph(&box, canvas.Body.In(canvas.Muted).Centred(), text)
}

func (r *row) draw(c *canvas.Canvas, box image.Rectangle, focused bool) {
	widget.Tile(c, box, focused)
	box = box.Inset(3)
	obstacle, _ := r.obstacle()
	place, ink := r.source()
	bright := canvas.Bright
	if obstacle != "" {
		bright, ink = canvas.Muted, canvas.Muted
	}
	tag := canvas.Centred(canvas.CutLeft(&box, 44), 38, 13)
	c.Plate(tag, canvas.Mix(canvas.Dark, ink, 0.2), canvas.Mix(canvas.Dark, ink, 0.7))
	c.Text(tag, canvas.Body.In(ink).Centred(), place)

	state := canvas.CutRight(&box, 72)
	switch {
	case obstacle != "":
		widget.CentredFigure(c, state, "glyph/lock", canvas.Body.In(canvas.Bad), obstacle)
	case !r.InRun:
		widget.CentredFigure(c, state, "glyph/check", canvas.Body.In(canvas.Good), "In lobby")
	case r.TakesNewcomers:
		widget.CentredFigure(c, state, "glyph/clock", canvas.Body.In(canvas.Gold), r.Clock.String())
	default:
		widget.CentredFigure(c, state, "glyph/clock", canvas.Body.In(canvas.Muted), r.Clock.String()+" watch")
	}
	c.Text(canvas.CutRight(&box, 34), canvas.Heading.In(bright).Centred(), fmt.Sprintf("%d/%d", r.Players, r.Seats))
	canvas.CutLeft(&box, widget.Gap)
	c.Text(canvas.CutTop(&box, 11), canvas.Heading.In(bright), cmp.Or(r.Host, "Empty server"))
	c.Text(box, canvas.Body.In(canvas.Muted), r.terms())
}

func (r *row) source() (string, color.RGBA) {
	switch {
	case r.Found.Has(directory.Friend):
		return "FRIEND", canvas.Good
	case r.Found.Has(directory.LAN):
		return "LAN", canvas.Info
	}
	return "PUBLIC", canvas.Plain
}

func (r *row) terms() string {
	terms := []string{r.Mode, r.Tier}
	add := func(holds bool, term string) {
		if holds {
			terms = append(terms, term)
		}
	}
	add(r.DoubleTime, "Double Time")
	add(r.Practice, "practice")
	add(r.Edited, "edited rules")
	add(r.Dedicated, "server")
	return strings.Join(terms, ", ")
}
