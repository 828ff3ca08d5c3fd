package options

import (
	"image/color"

	"altair/assets"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

func (s *screen) Draw() {
	c, t := s.Canvas, s.activeTab()
	s.dialog.Draw(c, "Settings")
	s.tabs.Draw(s.Context)
	if t.drawPreview != nil {
		c.DrawPlate(s.previewRect, canvas.Mix(canvas.Dark, assets.Moss[0], 0.6), assets.Night[3])
		t.drawPreview(s, s.previewRect.Inset(canvas.Padding))
	}
	notice, status := s.noticeRect, s.currentStatus()
	c.DrawParagraph(&notice, canvas.Body.WithColor(canvas.Amber), i18n.Text(s.SaveNotice()))
	c.DrawText(s.statusRect, canvas.Body.WithColor(status.ink), status.text)
	for i, r := range t.rows {
		if rect := s.rowRects[i]; t.hasCaptions {
			caption := canvas.Box(rect.Min.X, rect.Max.Y, rect.Dx(), captionHeight+rowGap).Inset(4)
			c.DrawParagraph(&caption, canvas.Body.WithColor(canvas.Muted), r.description)
		}
		if r.draw != nil {
			r.draw(s, s.rowRects[i], i == s.form.Focus)
		}
	}
	note := s.rowRects[len(s.rowRects)-1]
	note.Min.Y, note.Max.Y = note.Max.Y, s.noticeRect.Min.Y
	note = note.Inset(widget.Gap)
	c.DrawParagraph(&note, canvas.Body.WithColor(canvas.Muted), t.note)
	s.form.Draw(c)
	widget.DrawFooter(c, s.hints()...)
}

func (s *screen) currentStatus() statusLine {
	switch rows := s.activeTab().rows; {
	case s.status.text != "":
		return s.status
	case s.form.Focus < len(rows) && !s.activeTab().hasCaptions:
		return statusLine{canvas.Plain, rows[s.form.Focus].description}
	}
	return statusLine{canvas.Plain, "Changes apply at once, so there is nothing to confirm."}
}

func (s *screen) hints() []widget.Hint {
	choose, back := s.Hint("Choose", input.Up, input.Down), s.Hint("Back", input.Back)
	switch {
	case s.rebinding != nil:
		return []widget.Hint{s.Hint("Cancel", input.Menu)}
	case s.form.IsTyping():
		return append(s.TypingHints(&s.form), back)
	case s.form.IsAdjustableFocused():
		return []widget.Hint{choose, s.Hint("Change", input.Left, input.Right), back}
	}
	return []widget.Hint{choose, s.Hint("Select", input.Accept), back}
}

// statusLine is a line of text in an ink that says whether it is good news.
type statusLine struct {
	ink  color.RGBA
	text string
}
