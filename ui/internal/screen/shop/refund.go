package shop

import (
	"image"

	"altair/game/profile"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	refundIcon    = "icon/coins"
	refundPurpose = "Undo every upgrade, and take back all that they cost. Classes stay yours."
)

// confirmation begins on no, so that a double press undoes nothing.
type confirmation struct {
	dialog menu.Dialog
	form   widget.Form
}

func (s *shop) ask() {
	s.asking = &confirmation{}
	s.awaitAnswer(&input.State{})
}

func (s *shop) awaitAnswer(in *input.State) {
	q := s.asking
	q.dialog = s.Dialog(240, 118)
	q.form.Begin(in, s.Sounds)
	if q.form.Button(q.dialog.Button(0, 2), "Cancel") || s.WentBack(in) {
		s.asking = nil
	}
	if q.form.Button(q.dialog.Button(1, 2), "Refund") {
		s.celebrate(s.refundTile(), s.progress.Spent)
		s.customer.Change((*profile.Progress).Refund)
		s.takeStock()
		s.Sounds.Cue(refundedCue)
		s.asking = nil
	}
}

func (s *shop) drawConfirmation(c *canvas.Canvas) {
	c.Fill(c.Bounds(), canvas.Fade(canvas.Dark, menu.Veil))
	body := s.asking.dialog.Body
	s.asking.dialog.Draw(c, "Refund every upgrade?")
	widget.CentredFigure(c, canvas.CutTop(&body, 20), "glyph/coin", canvas.Heading.In(canvas.Gold), "+"+words.Grouped(s.progress.Spent))
	c.Paragraph(&body, canvas.Body.In(canvas.Plain).Centred(), "Your upgrades go back to level 0, and you can spend the coins anew.")
	s.asking.form.Draw(c)
	widget.Footer(c, s.Hint("Choose", input.Left, input.Right), s.Hint("Go", input.Accept), s.Hint("Back", input.Back))
}

func (s *shop) drawRefundTile(c *canvas.Canvas, box image.Rectangle) {
	widget.Tile(c, box, s.form.Focus == s.refundTile())
	icon, text := tileParts(box)
	c.Picture(icon, canvas.Picture{Name: refundIcon, Zoom: 2})
	c.Text(canvas.CutTop(&text, 12), canvas.Heading.In(canvas.Plain), "Refund")
	c.Text(canvas.CutTop(&text, 11), canvas.Body.In(canvas.Muted), "Free, and in full")
	if s.progress.Spent > 0 {
		widget.Figure(c, &text, "glyph/coin", canvas.Body.In(canvas.Plain), "+"+words.Grouped(s.progress.Spent))
	}
}

func (s *shop) drawRefundCounter(c *canvas.Canvas, box image.Rectangle) {
	drawShowcase(c, &box, canvas.Picture{Name: refundIcon, Zoom: 4}, "Refund", refundPurpose)
	if s.progress.Spent == 0 {
		c.Text(canvas.CutTop(&box, 14), canvas.Body.In(canvas.Muted).Centred(), "You have no upgrades yet.")
		return
	}
	drawFact(c, &box, "Comes back", words.Grouped(s.progress.Spent)+" coins", canvas.Gold)
}
