package join

import (
	"errors"
	"image"

	"altair/data/msg"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	titleHeight = 18

	placeholderWidth, placeholderHeight = 260, 110
)

// Draw draws the screen over the caller's backdrop.
func (s *Screen) Draw() {
	s.drawCodePanel(s.Canvas)
	s.drawGameList(s.Canvas)
	s.form.Draw(s.Canvas)
	widget.DrawFooter(s.Canvas, s.hints()...)
}

// drawPanel returns the area below the title.
func drawPanel(c *canvas.Canvas, box image.Rectangle, title msg.ID) image.Rectangle {
	inside := c.DrawPanel(box).Inset(2)
	head := canvas.CutTop(&inside, titleHeight)
	c.DrawText(canvas.CutTop(&head, 11), canvas.Heading.WithColor(canvas.Gold), i18n.T(title))
	c.DrawDivider(head)
	return inside
}

func (s *Screen) drawCodePanel(c *canvas.Canvas) {
	title, intro, clr := msg.ID("join.code_title"), msg.ID("join.code_intro"), canvas.Plain
	if s.NeedsCode {
		title, intro, clr = "join.needs_code_title", "join.needs_code_intro", canvas.Amber
	}
	inside := drawPanel(c, s.left, title)
	canvas.CutTop(&inside, widget.Gap)
	c.DrawParagraph(&inside, canvas.Body.WithColor(clr), i18n.T(intro))
	s.code.draw(c, s.form.Focus == focusCode, s.HideCode)

	advice, muted := s.helpRect, canvas.Body.WithColor(canvas.Muted)
	if s.code.err != nil {
		c.DrawParagraph(&advice, canvas.Body.WithColor(canvas.Bad), s.codeErrorText())
		canvas.CutTop(&advice, canvas.Padding)
	}
	c.DrawParagraph(&advice, muted, i18n.T("join.code_format"))
	if !s.NeedsCode {
		c.DrawParagraph(&advice, muted, i18n.T("join.address_format"))
	}
	if s.HideCode {
		text := i18n.T("join.codes_hidden")
		line := canvas.CutBottom(&advice, max(widget.GlyphSize, c.ParagraphHeight(canvas.Body, advice.Dx()-widget.GlyphSize-widget.Gap, text)))
		widget.DrawIconLabel(c, &line, "glyph/lock", muted, text)
	}
}

func (s *Screen) codeErrorText() string {
	if errors.Is(s.code.err, signalling.ErrMistyped) {
		return i18n.Sentences(i18n.Error(s.code.err), i18n.T(sessionrunner.MistypedAdvice))
	}
	return i18n.Error(s.code.err)
}

func (s *Screen) hints() []widget.Hint {
	choose, back := s.Hint("hint.choose", action.Up, action.Down), s.Hint("common.back", action.Back)
	if !s.Keys.OnPad() {
		choose.Key = i18n.T("join.arrow_keys") // the letter keys type into the code box
	}
	switch {
	case s.code.keyboardActive:
		return []widget.Hint{s.Hint("hint.type", action.Accept), s.Hint("hint.erase", action.Erase), s.Hint("join.join", action.Menu), back}
	case s.form.Focus != focusCode:
		return []widget.Hint{choose, s.Hint("hint.go", action.Accept), back}
	case s.Keys.OnPad():
		return []widget.Hint{choose, s.Hint("join.type_a_code", action.Accept), back}
	}
	paste := widget.Hint{Key: input.PastePrompt(), Label: i18n.T("join.paste")}
	return []widget.Hint{choose, paste, s.Hint("hint.erase", action.Erase), s.Hint("join.join", action.Accept), back}
}

func (s *Screen) drawGameList(c *canvas.Canvas) {
	inside := drawPanel(c, s.right, "join.open_games")
	if count := len(s.Browser.Games()); count > 0 {
		countRect := canvas.CutTop(&inside, 11).Sub(image.Pt(0, titleHeight))
		c.DrawText(countRect, canvas.Body.WithColor(canvas.Muted).RightAligned(), i18n.T("join.game_count", count))
	}
	if len(s.rows) == 0 {
		s.emptyListPlaceholder().Draw(c, canvas.Centered(s.list.Box, placeholderWidth, placeholderHeight))
	}
	for i := range s.rows {
		if box := s.list.RowBox(i); !box.Empty() {
			s.rows[i].draw(c, box, s.form.Focus == focusFirstRow+i)
		}
	}
	s.list.Draw(c)

	note, warning := s.noteRect, i18n.T(s.brokerWarning())
	c.DrawText(canvas.CutBottom(&note, c.ParagraphHeight(canvas.Body, note.Dx(), warning)), canvas.Body.WithColor(canvas.Amber), warning)
	help, clr := s.form.Help(), canvas.Plain
	if s.listErr != nil {
		help, clr = i18n.Error(s.listErr), canvas.Bad
	} else if s.quickJoining {
		help, clr = i18n.T("join.quick_joining"), canvas.Gold
	}
	c.DrawParagraph(&note, canvas.Body.WithColor(clr), help)
}

// brokerWarning says why internet games cannot be listed. It is empty if they can.
func (s *Screen) brokerWarning() msg.ID {
	switch status := s.Browser.Status(); {
	case s.LANOnly:
		return "join.no_broker_set"
	case !status.Searching && status.BrokersReached == 0:
		return "join.no_broker_reached"
	}
	return ""
}

func (s *Screen) emptyListPlaceholder() widget.Placeholder {
	if !s.Browser.Status().Searching {
		return widget.Placeholder{Sprite: "icon/menu-host", Title: i18n.T("join.no_games"), Advice: i18n.T("join.no_games_advice")}
	}
	where := i18n.T("join.searching_everywhere")
	if s.LANOnly {
		where = i18n.T("join.searching_lan")
	}
	return widget.Placeholder{Sprite: "glyph/signal", Frame: int(s.Canvas.Now / 15), Title: i18n.T("join.searching"), Advice: where}
}
