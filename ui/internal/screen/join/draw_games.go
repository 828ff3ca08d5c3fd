package join

import (
	"image"
	"image/color"

	"altair/net/directory"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

func (s *Screen) drawGameList(c *canvas.Canvas) {
	status := s.Browser.Status()
	inside := drawPanel(c, s.right, "Open games")
	if count := len(s.Browser.Games()); count > 0 {
		countRect := canvas.CutTop(&inside, 11).Sub(image.Pt(0, titleHeight))
		c.DrawText(countRect, canvas.Body.WithColor(canvas.Muted).RightAligned(), words.Pluralize(int32(count), "game"))
	}
	if len(s.rows) == 0 {
		s.emptyListPlaceholder(status.Searching).Draw(c, canvas.Centered(s.list.Box, placeholderWidth, placeholderHeight))
	}
	for i := range s.rows {
		if box := s.list.RowBox(i); !box.Empty() {
			s.rows[i].draw(c, box, s.form.Focus == focusFirstRow+i)
		}
	}
	s.list.Draw(c)

	note := s.noteRect
	c.DrawText(canvas.CutBottom(&note, canvas.LineHeight), canvas.Body.WithColor(canvas.Amber), s.brokerWarning(status))
	text, ink := s.focusHelpText()
	c.DrawParagraph(&note, canvas.Body.WithColor(ink), text)
}

// brokerWarning says why the list has no games from the internet, if it cannot.
func (s *Screen) brokerWarning(status directory.Status) string {
	switch {
	case s.LANOnly:
		return "No broker is set, so only games on this network are listed."
	case !status.Searching && status.BrokersReached == 0:
		return "No broker answers, so only games on this network are listed. Are you online?"
	}
	return ""
}

// focusHelpText is about whatever has the focus.
func (s *Screen) focusHelpText() (string, color.RGBA) {
	switch selected := s.form.Focus - focusFirstRow; {
	case s.listErr != nil:
		return words.AsSentence(s.listErr.Error()), canvas.Bad
	case s.quickJoining:
		return "Looking for the best game…", canvas.Gold
	case selected >= 0 && selected < len(s.rows):
		return s.rows[selected].joinNotice(), canvas.Plain
	case s.form.Focus == focusQuickJoin:
		return "Join the best fit: near, not yet started, and with players about as far on as you.", canvas.Plain
	case s.form.Focus == focusFriends:
		return "Your friends, and which of them are hosting.", canvas.Plain
	}
	return "", canvas.Plain
}

func (s *Screen) emptyListPlaceholder(searching bool) widget.Placeholder {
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
