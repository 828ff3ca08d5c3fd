package shop

import (
	"image"

	"altair/game/profile"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

var refundPicture = canvas.SpriteOptions{Name: "icon/coins", Zoom: 2}

// refundDialog starts with Cancel focused, so that a double press refunds nothing.
type refundDialog struct {
	dialog menu.Dialog
	form   widget.Form
}

func (s *screen) updateRefundDialog(in *input.State) {
	d := s.refundDialog
	d.dialog = s.LayOutDialog(240, 118)
	d.form.Begin(in, s.Sounds)
	if d.form.Button(d.dialog.ButtonRect(0, 2), "common.cancel") || s.BackPressed(in) {
		s.refundDialog = nil
	}
	if d.form.Button(d.dialog.ButtonRect(1, 2), "shop.refund") {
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
	s.refundDialog.dialog.Draw(c, i18n.T("shop.refund_question"))
	amount := i18n.T("shop.coin_change", s.progress.Spent)
	widget.DrawCenteredIconLabel(c, canvas.CutTop(&body, 20), "glyph/coin", canvas.Heading.WithColor(canvas.Gold), amount)
	c.DrawParagraph(&body, canvas.Body.WithColor(canvas.Plain).Centered(), i18n.T("shop.refund_warning"))
	s.refundDialog.form.Draw(c)
	widget.DrawFooter(c, s.Hint("hint.choose", input.Left, input.Right), s.Hint("hint.go", input.Accept), s.Hint("common.back", input.Back))
}

func (s *screen) drawRefundTile(c *canvas.Canvas, box image.Rectangle) {
	widget.DrawTile(c, box, s.form.Focus == s.refundTileIndex())
	icon, text := tileLayout(box)
	c.DrawSpriteWith(icon, refundPicture)
	c.DrawText(canvas.CutTop(&text, 12), canvas.Heading.WithColor(canvas.Plain), i18n.T("shop.refund"))
	c.DrawText(canvas.CutTop(&text, 11), canvas.Body.WithColor(canvas.Muted), i18n.T("shop.refund_terms"))
	if s.progress.Spent > 0 {
		widget.DrawIconLabel(c, &text, "glyph/coin", canvas.Body.WithColor(canvas.Plain), i18n.T("shop.coin_change", s.progress.Spent))
	}
}

func (s *screen) drawRefundDetail(c *canvas.Canvas, box image.Rectangle) {
	drawDetailHeader(c, &box, refundPicture, i18n.T("shop.refund"), i18n.T("shop.refund_description"))
	if s.progress.Spent == 0 {
		c.DrawText(canvas.CutTop(&box, 14), canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("shop.nothing_to_refund"))
		return
	}
	drawDetailRow(c, &box, "shop.refund_amount", i18n.T("common.coins", s.progress.Spent), canvas.Gold)
}
