package options

import (
	"image/color"

	"altair/assets"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

func (s *sheet) Draw() {
	c, t := s.Canvas, s.tab()
	s.dialog.Draw(c, "Settings")
	s.tabs.Draw(s.Kit)
	if t.preview != nil {
		c.Plate(s.preview, canvas.Mix(canvas.Dark, assets.Moss[0], 0.6), assets.Night[3])
		t.preview(s, s.preview.Inset(canvas.Padding))
	}
	notice, about := s.notice, s.explanation()
	c.Paragraph(&notice, canvas.Body.In(canvas.Amber), s.Notice())
	c.Text(s.about, canvas.Body.In(about.ink), about.text)
	for i, r := range t.rows {
		if place := s.places[i]; t.captioned {
			caption := canvas.Box(place.Min.X, place.Max.Y, place.Dx(), captionHeight+rowGap).Inset(4)
			c.Paragraph(&caption, canvas.Body.In(canvas.Muted), r.about)
		}
		if r.draw != nil {
			r.draw(s, s.places[i], i == s.form.Focus)
		}
	}
	note := s.places[len(s.places)-1]
	note.Min.Y, note.Max.Y = note.Max.Y, s.notice.Min.Y
	note = note.Inset(widget.Gap)
	c.Paragraph(&note, canvas.Body.In(canvas.Muted), t.note)
	s.form.Draw(c)
	widget.Footer(c, s.hints()...)
}

func (s *sheet) explanation() remark {
	switch rows := s.tab().rows; {
	case s.remark.text != "":
		return s.remark
	case s.form.Focus < len(rows) && !s.tab().captioned:
		return remark{canvas.Plain, rows[s.form.Focus].about}
	}
	return remark{canvas.Plain, "Changes apply at once, so there is nothing to confirm."}
}

func (s *sheet) hints() []widget.Hint {
	choose, back := s.Hint("Choose", input.Up, input.Down), s.Hint("Back", input.Back)
	switch {
	case s.waiting != nil:
		return []widget.Hint{s.Hint("Cancel", input.Menu)}
	case s.form.Typing():
		return append(s.TypingHints(&s.form), back)
	case s.form.Choosing():
		return []widget.Hint{choose, s.Hint("Change", input.Left, input.Right), back}
	}
	return []widget.Hint{choose, s.Hint("Select", input.Accept), back}
}

// remark is a line of text in an ink that says whether it is good news.
type remark struct {
	ink  color.RGBA
	text string
}
