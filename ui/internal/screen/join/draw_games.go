package join

import (
	"image"
	"image/color"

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
		s.placeholder(status.Searching).Draw(c, canvas.Centred(s.list.Box, placeholderWidth, placeholderHeight))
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
	case s.quickJoining:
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

func (s *Screen) placeholder(searching bool) widget.Placeholder {
	if !searching {
		return widget.Placeholder{
			Sprite: "icon/menu-host", Title: "No games yet",
			Advice: "Games on this network, your friends' games and public games appear here by themselves. Ask a friend for a code, or go back and host.",
		}
	}
	where := "Looking on this network, among your friends and in public."
	if s.LANOnly {
		where = "Looking on this network."
	}
	return widget.Placeholder{Sprite: "glyph/signal", Frame: int(s.Canvas.Now / 15), Title: "Searching", Advice: where}
}
