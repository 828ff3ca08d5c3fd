package join

import (
	"errors"
	"image"

	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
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
	s.drawGameList(s.Canvas)
	s.form.Draw(s.Canvas)
	widget.DrawFooter(s.Canvas, s.hints()...)
}

// drawPanel returns the room under the title.
func drawPanel(c *canvas.Canvas, box image.Rectangle, title string) image.Rectangle {
	inside := c.DrawPanel(box).Inset(2)
	head := canvas.CutTop(&inside, titleHeight)
	c.DrawText(canvas.CutTop(&head, 11), canvas.Heading.WithColor(canvas.Gold), title)
	c.DrawDivider(head)
	return inside
}

func (s *Screen) drawCodePanel(c *canvas.Canvas) {
	title, intro, ink := "Join by code", "Type the invite code from your friend's lobby, or paste the message that holds it.", canvas.Plain
	if s.NeedsCode {
		title, intro, ink = "Its code, please", "The lobby at that address needs its invite code. Ask its host for it.", canvas.Amber
	}
	inside := drawPanel(c, s.left, title)
	canvas.CutTop(&inside, widget.Gap)
	c.DrawParagraph(&inside, canvas.Body.WithColor(ink), intro)
	s.code.draw(c, s.form.Focus == focusCode, s.HideCode)

	advice, muted := s.helpRect, canvas.Body.WithColor(canvas.Muted)
	if s.code.err != nil {
		c.DrawParagraph(&advice, canvas.Body.WithColor(canvas.Bad), s.codeErrorText())
		canvas.CutTop(&advice, canvas.Padding)
	}
	c.DrawParagraph(&advice, muted, "Case and hyphens do not matter.")
	if !s.NeedsCode {
		c.DrawParagraph(&advice, muted, "An address works too, as HOST:PORT.")
	}
	if s.HideCode {
		line := canvas.CutBottom(&advice, widget.GlyphSize)
		widget.DrawIconLabel(c, &line, "glyph/lock", muted, "Codes are hidden. Settings shows them again.")
	}
}

// codeErrorText says what is wrong with the typed text.
func (s *Screen) codeErrorText() string {
	text := words.AsSentence(i18n.Error(s.code.err))
	if errors.Is(s.code.err, invite.ErrMistyped) {
		return i18n.Sentences(text, i18n.T(live.MistypedAdvice))
	}
	return text
}

func (s *Screen) hints() []widget.Hint {
	choose, back := s.Hint("Choose", input.Up, input.Down), s.Hint("Back", input.Back)
	if !s.Keys.OnPad() {
		choose.Key = "Arrows" // letters type here
	}
	switch {
	case s.code.keyboardActive:
		return []widget.Hint{s.Hint("Type", input.Accept), s.Hint("Erase", input.Erase), s.Hint("Join", input.Menu), back}
	case s.form.Focus != focusCode:
		return []widget.Hint{choose, s.Hint("Go", input.Accept), back}
	case s.Keys.OnPad():
		return []widget.Hint{choose, s.Hint("Type a code", input.Accept), back}
	}
	return []widget.Hint{choose, {Key: input.PastePrompt(), Label: "Paste"}, s.Hint("Erase", input.Erase), s.Hint("Join", input.Accept), back}
}
