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
	refundIcon        = "icon/coins"
	refundDescription = "Undo every upgrade, and take back all that they cost. Classes stay yours."
)

// refundDialog begins on no, so that a double press undoes nothing.
type refundDialog struct {
	dialog menu.Dialog
	form   widget.Form
}

func (s *screen) openRefundDialog() {
	s.refundDialog = &refundDialog{}
	s.updateRefundDialog(&input.State{})
}

func (s *screen) updateRefundDialog(in *input.State) {
	d := s.refundDialog
	d.dialog = s.LayOutDialog(240, 118)
	d.form.Begin(in, s.Sounds)
	if d.form.Button(d.dialog.ButtonRect(0, 2), "Cancel") || s.BackPressed(in) {
		s.refundDialog = nil
	}
	if d.form.Button(d.dialog.ButtonRect(1, 2), "Refund") {
		s.startPurchaseEffect(s.refundTileIndex(), s.progress.Spent)
		s.store.UpdateProgress((*profile.Progress).RefundUpgrades)
		s.refreshItems()
		s.Sounds.Play(refundedCue)
		s.refundDialog = nil
	}
}

func (s *screen) drawRefundDialog(c *canvas.Canvas) {
	c.Fill(c.Bounds(), canvas.Fade(canvas.Dark, menu.BackdropDim))
	body := s.refundDialog.dialog.Body
	s.refundDialog.dialog.Draw(c, "Refund every upgrade?")
	widget.DrawCenteredIconLabel(c, canvas.CutTop(&body, 20), "glyph/coin", canvas.Heading.WithColor(canvas.Gold), "+"+words.WithCommas(s.progress.Spent))
	c.DrawParagraph(&body, canvas.Body.WithColor(canvas.Plain).Centered(), "Your upgrades go back to level 0, and you can spend the coins anew.")
	s.refundDialog.form.Draw(c)
	widget.DrawFooter(c, s.Hint("Choose", input.Left, input.Right), s.Hint("Go", input.Accept), s.Hint("Back", input.Back))
}

func (s *screen) drawRefundTile(c *canvas.Canvas, box image.Rectangle) {
	widget.DrawTile(c, box, s.form.Focus == s.refundTileIndex())
	icon, text := tileLayout(box)
	c.DrawSpriteWith(icon, canvas.SpriteOptions{Name: refundIcon, Zoom: 2})
	c.DrawText(canvas.CutTop(&text, 12), canvas.Heading.WithColor(canvas.Plain), "Refund")
	c.DrawText(canvas.CutTop(&text, 11), canvas.Body.WithColor(canvas.Muted), "Free, and in full")
	if s.progress.Spent > 0 {
		widget.DrawIconLabel(c, &text, "glyph/coin", canvas.Body.WithColor(canvas.Plain), "+"+words.WithCommas(s.progress.Spent))
	}
}

func (s *screen) drawRefundDetail(c *canvas.Canvas, box image.Rectangle) {
	drawDetailHeader(c, &box, canvas.SpriteOptions{Name: refundIcon, Zoom: 4}, "Refund", refundDescription)
	if s.progress.Spent == 0 {
		c.DrawText(canvas.CutTop(&box, 14), canvas.Body.WithColor(canvas.Muted).Centered(), "You have no upgrades yet.")
		return
	}
	drawDetailRow(c, &box, "Comes back", words.WithCommas(s.progress.Spent)+" coins", canvas.Gold)
}
