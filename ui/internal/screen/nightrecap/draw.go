package nightrecap

import (
	"image"

	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const (
	historyIcon   = "icon/menu-history"
	panelInset    = 6
	headingHeight = 12
	buttonWidth   = 84
)

// splitPanel returns a panel's heading line, and the room under it.
func splitPanel(box image.Rectangle) (heading, room image.Rectangle) {
	room = box.Inset(panelInset)
	heading = canvas.CutTop(&room, headingHeight)
	heading.Max.Y -= 2
	return heading, room
}

// panelHeight is the height of a panel whose contents have the given height.
func panelHeight(contents int) int { return 2*panelInset + headingHeight + contents }

// drawPanel draws a panel with a title, and returns its parts as splitPanel does.
func drawPanel(c *canvas.Canvas, box image.Rectangle, title string) (heading, room image.Rectangle) {
	c.DrawPanel(box)
	heading, room = splitPanel(box)
	c.DrawText(heading.Add(image.Pt(2, 0)), canvas.Body.WithColor(canvas.Gold), title)
	return heading, room
}

// placeholder says why a panel is empty.
type placeholder struct {
	icon          string
	title, advice msg.ID
}

func (p placeholder) draw(c *canvas.Canvas, room image.Rectangle) {
	widget.Placeholder{Sprite: p.icon, Title: i18n.T(p.title), Advice: i18n.T(p.advice)}.Draw(c, canvas.Centered(room, room.Dx(), 83))
}

// splitTwoLines returns two lines in the middle of a box.
func splitTwoLines(box image.Rectangle) (upper, lower image.Rectangle) {
	lower = canvas.Centered(box, box.Dx(), 2*canvas.LineHeight+1)
	return canvas.CutTop(&lower, canvas.LineHeight+1), lower
}

// cutButtonRect cuts a button's place off the start of a row.
func cutButtonRect(row *image.Rectangle) image.Rectangle {
	box := canvas.CutLeft(row, buttonWidth)
	canvas.CutLeft(row, widget.Gap)
	return box
}

// drawFooter draws the banner if there is one, and otherwise the hints.
func drawFooter(c *canvas.Canvas, banner widget.Banner, hints ...widget.Hint) {
	if banner.Text == "" {
		widget.DrawFooter(c, hints...)
		return
	}
	footer := c.Bounds().Inset(2)
	banner.Draw(c, canvas.CutBottom(&footer, banner.Size(c, footer.Dx()).Y))
}

func resultBanner(success string, err error) widget.Banner {
	if err != nil {
		return widget.FailureBanner(i18n.T("recap.failed", err))
	}
	return widget.SuccessBanner(success)
}
