package join

import (
	"errors"
	"image"

	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	titleHeight = 18

	placeholderWidth, placeholderHeight = 260, 110
)

// Draw paints the screen, over whatever backdrop is there.
func (s *Screen) Draw() {
	s.drawCodePanel(s.Canvas)
	s.drawGames(s.Canvas)
	s.form.Draw(s.Canvas)
	widget.Footer(s.Canvas, s.hints()...)
}

// drawPanel returns the room under the title.
func drawPanel(c *canvas.Canvas, box image.Rectangle, title string) image.Rectangle {
	inside := c.Panel(box).Inset(2)
	head := canvas.CutTop(&inside, titleHeight)
	c.Text(canvas.CutTop(&head, 11), canvas.Heading.In(canvas.Gold), title)
	c.Rule(head)
	return inside
}

func (s *Screen) drawCodePanel(c *canvas.Canvas) {
	title, lead, ink := "Join by code", "Type the invite code from your friend's lobby, or paste the message that holds it.", canvas.Plain
	if s.Private {
		title, lead, ink = "Its code, please", "The lobby at that address needs its invite code. Ask its host for it.", canvas.Amber
	}
	inside := drawPanel(c, s.left, title)
	canvas.CutTop(&inside, widget.Gap)
	c.Paragraph(&inside, canvas.Body.In(ink), lead)
	s.code.draw(c, s.form.Focus == onCode, s.HideCode)

	advice, muted := s.advice, canvas.Body.In(canvas.Muted)
	if s.code.problem != nil {
		c.Paragraph(&advice, canvas.Body.In(canvas.Bad), s.complaint())
		canvas.CutTop(&advice, canvas.Padding)
	}
	c.Paragraph(&advice, muted, "Case and hyphens do not matter.")
	if !s.Private {
		c.Paragraph(&advice, muted, "An address works too, as HOST:PORT.")
	}
	if s.HideCode {
		line := canvas.CutBottom(&advice, widget.GlyphSize)
		widget.Figure(c, &line, "glyph/lock", muted, "Codes are hidden. Settings shows them again.")
	}
}

// complaint says what is wrong with the typed text.
func (s *Screen) complaint() string {
	text := words.Sentence(s.code.problem.Error())
	if errors.Is(s.code.problem, invite.ErrMistyped) {
		return text + " " + live.MistypedCode().Advice
	}
	return text
}

func (s *Screen) hints() []widget.Hint {
	choose, back := s.Hint("Choose", input.Up, input.Down), s.Hint("Back", input.Back)
	if !s.Keys.OnPad() {
		choose.Key = "Arrows" // letters type here
	}
	switch {
	case s.code.picking:
		return []widget.Hint{s.Hint("Type", input.Accept), s.Hint("Erase", input.Erase), s.Hint("Join", input.Menu), back}
	case s.form.Focus != onCode:
		return []widget.Hint{choose, s.Hint("Go", input.Accept), back}
	case s.Keys.OnPad():
		return []widget.Hint{choose, s.Hint("Type a code", input.Accept), back}
	}
	return []widget.Hint{choose, {Key: input.PastePrompt(), Does: "Paste"}, s.Hint("Erase", input.Erase), s.Hint("Join", input.Accept), back}
}
