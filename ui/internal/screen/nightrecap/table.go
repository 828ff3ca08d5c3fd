package nightrecap

import (
	"image"
	"image/color"
	"slices"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	headingHeight = 12
	cellWidth     = 56
	faceSize      = 14
	portraitSize  = 34
)

// drawCells puts figures in columns of one width at the end of a row, and cuts off their room.
func drawCells(c *canvas.Canvas, row *image.Rectangle, style canvas.Style, cells ...string) {
	for _, cell := range slices.Backward(cells) {
		c.DrawText(cutCell(row, cellWidth), style.RightAligned(), cell)
	}
}

func cutCell(row *image.Rectangle, width int) image.Rectangle {
	cell := canvas.CutRight(row, width)
	canvas.CutRight(&cell, widget.Gap)
	return cell
}

// drawClassPortrait puts a portrait or a face at the start of a row, as its height allows.
func drawClassPortrait(c *canvas.Canvas, row *image.Rectangle, class *data.Class, rim color.RGBA) {
	switch {
	case row.Dy() >= portraitSize:
		widget.DrawPortrait(c, canvas.Centered(canvas.CutLeft(row, portraitSize), portraitSize, portraitSize), class, rim)
	case row.Dy() >= faceSize-1:
		c.DrawSprite(canvas.CutLeft(row, faceSize+2), "face/"+class.Look)
	}
	canvas.CutLeft(row, widget.Gap)
}

// splitTwoLines is the places of a line and of a lesser one under it, in the middle of a box.
func splitTwoLines(box image.Rectangle) (upper, lower image.Rectangle) {
	lower = canvas.Centered(box, box.Dx(), 2*canvas.LineHeight+1)
	return canvas.CutTop(&lower, canvas.LineHeight+1), lower
}

// drawPlaceholder says why a panel has nothing in it.
func drawPlaceholder(c *canvas.Canvas, room image.Rectangle, icon, title, advice string) {
	widget.Placeholder{Sprite: icon, Title: title, Advice: advice}.Draw(c, canvas.Centered(room, room.Dx(), 83))
}

// drawPanel returns the line for its headings, and the room under that.
func drawPanel(c *canvas.Canvas, box image.Rectangle, title string) (heading, room image.Rectangle) {
	c.DrawPanel(box)
	room = box.Inset(panelInset)
	heading = canvas.CutTop(&room, headingHeight)
	heading.Max.Y -= 2
	c.DrawText(heading.Add(image.Pt(2, 0)), canvas.Body.WithColor(canvas.Gold), title)
	return heading, room
}

// drawRows draws those of a list's items that are in view.
func drawRows(c *canvas.Canvas, list *widget.List, count, focused int, draw func(*canvas.Canvas, image.Rectangle, int)) {
	for i := range count {
		if row := list.RowBox(i); !row.Empty() {
			widget.DrawTile(c, row, i == focused)
			draw(c, row, i)
		}
	}
	list.Draw(c)
}
