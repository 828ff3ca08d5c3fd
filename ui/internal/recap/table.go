package recap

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
		c.Text(cutCell(row, cellWidth), style.Right(), cell)
	}
}

func cutCell(row *image.Rectangle, width int) image.Rectangle {
	cell := canvas.CutRight(row, width)
	canvas.CutRight(&cell, widget.Gap)
	return cell
}

// drawLikeness puts a portrait or a face at the start of a row, as its height allows.
func drawLikeness(c *canvas.Canvas, row *image.Rectangle, class *data.Class, rim color.RGBA) {
	switch {
	case row.Dy() >= portraitSize:
		widget.Portrait(c, canvas.Centred(canvas.CutLeft(row, portraitSize), portraitSize, portraitSize), class, rim)
	case row.Dy() >= faceSize-1:
		c.Sprite(canvas.CutLeft(row, faceSize+2), "face/"+class.Look)
	}
	canvas.CutLeft(row, widget.Gap)
}

// twoLines is the places of a line and of a lesser one under it, in the middle of a box.
func twoLines(box image.Rectangle) (upper, lower image.Rectangle) {
	lower = canvas.Centred(box, box.Dx(), 2*canvas.LineHeight+1)
	return canvas.CutTop(&lower, canvas.LineHeight+1), lower
}

// drawEmpty says why a panel has nothing in it.
func drawEmpty(c *canvas.Canvas, room image.Rectangle, icon, title, advice string) {
	box := canvas.Centred(room, room.Dx(), 84)
	c.Picture(canvas.CutTop(&box, 54), canvas.Picture{Name: icon, Zoom: 3})
	c.Text(canvas.CutTop(&box, 16), canvas.Heading.In(canvas.Bright).Centred(), title)
	c.Text(box, canvas.Body.In(canvas.Muted).Centred(), advice)
}
