package nightrecap

import (
	"image"
	"slices"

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

// column is a right-aligned column of a table. It is wider than minWidth if its title needs the room.
type column struct {
	title    msg.ID
	minWidth int
}

// drawCell draws the column's cell at the end of a row, and cuts it off the row.
func (col column) drawCell(c *canvas.Canvas, row *image.Rectangle, style canvas.Style, text string) {
	cell := canvas.CutRight(row, max(col.minWidth, c.TextWidth(canvas.Body, i18n.T(col.title))+widget.Gap))
	canvas.CutRight(&cell, widget.Gap)
	c.DrawText(cell, style.RightAligned(), text)
}

func (col column) drawTitle(c *canvas.Canvas, heading *image.Rectangle) {
	col.drawCell(c, heading, canvas.Body.WithColor(canvas.Muted), i18n.T(col.title))
}

// drawRows draws the rows of a list that are in view, and its scrollbar.
func drawRows(c *canvas.Canvas, list *widget.List, count, focused int, draw func(row image.Rectangle, i int)) {
	for i := range count {
		if row := list.RowBox(i); !row.Empty() {
			widget.DrawTile(c, row, i == focused)
			draw(row, i)
		}
	}
	list.Draw(c)
}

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

// firstThatFits picks from the versions of a line, longest first. It is empty if none fits.
func firstThatFits(c *canvas.Canvas, line image.Rectangle, versions ...string) string {
	if i := slices.IndexFunc(versions, func(text string) bool { return c.TextWidth(canvas.Body, text) <= line.Dx() }); i >= 0 {
		return versions[i]
	}
	return ""
}

// fitList formats as many items as fit on a line, and the number left out.
func fitList(c *canvas.Canvas, line image.Rectangle, items []string, format func(list string) string) string {
	text := format(i18n.List(items...))
	for shown := len(items) - 1; shown >= 0 && c.TextWidth(canvas.Body, text) > line.Dx(); shown-- {
		text = format(i18n.T("recap.list_and_rest", i18n.List(items[:shown]...), len(items)-shown))
	}
	return text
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
