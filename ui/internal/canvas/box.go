package canvas

import (
	"image"
	"slices"
)

// Box is a rectangle by its corner and size.
func Box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

func Center(box image.Rectangle) image.Point { return box.Min.Add(box.Size().Div(2)) }

// BoxAround is the box of that size whose middle is the point.
func BoxAround(center image.Point, width, height int) image.Rectangle {
	return Box(center.X-width/2, center.Y-height/2, width, height)
}

func Centered(in image.Rectangle, width, height int) image.Rectangle {
	return BoxAround(Center(in), width, height)
}

// ClampBox moves a box the shortest distance that puts it inside another.
func ClampBox(box, bounds image.Rectangle) image.Rectangle {
	x := max(min(box.Min.X, bounds.Max.X-box.Dx()), bounds.Min.X)
	y := max(min(box.Min.Y, bounds.Max.Y-box.Dy()), bounds.Min.Y)
	return Box(x, y, box.Dx(), box.Dy())
}

// CutTop takes a strip off a box and returns it. A layout is a series of such cuts, and so its parts
// cannot overlap.
func CutTop(box *image.Rectangle, height int) image.Rectangle {
	box.Min.Y += height
	return Box(box.Min.X, box.Min.Y-height, box.Dx(), height)
}

func CutBottom(box *image.Rectangle, height int) image.Rectangle {
	box.Max.Y -= height
	return Box(box.Min.X, box.Max.Y, box.Dx(), height)
}

func CutLeft(box *image.Rectangle, width int) image.Rectangle {
	box.Min.X += width
	return Box(box.Min.X-width, box.Min.Y, width, box.Dy())
}

func CutRight(box *image.Rectangle, width int) image.Rectangle {
	box.Max.X -= width
	return Box(box.Max.X, box.Min.Y, width, box.Dy())
}

// Column is the i-th of count equal columns of a box, with gaps between them.
func Column(box image.Rectangle, i, count, gap int) image.Rectangle {
	span := box.Dx() + gap
	return image.Rect(box.Min.X+span*i/count, box.Min.Y, box.Min.X+span*(i+1)/count-gap, box.Max.Y)
}

// Columns divides a box into a column for each minimum width. They are equal if that gives each its
// minimum. Otherwise they share the spare width equally.
func Columns(box image.Rectangle, gap int, minWidths ...int) []image.Rectangle {
	columns, spare := make([]image.Rectangle, len(minWidths)), box.Dx()+gap
	for i, width := range minWidths {
		columns[i] = Column(box, i, len(columns), gap)
		spare -= width + gap
	}
	if len(columns) > 0 && columns[0].Dx() < slices.Max(minWidths) {
		for i, width := range minWidths {
			extra := spare / (len(columns) - i)
			columns[i], spare = CutLeft(&box, width+extra), spare-extra
			CutLeft(&box, gap)
		}
	}
	return columns
}

// Rows is Columns, from top to bottom.
func Rows(box image.Rectangle, gap int, minHeights ...int) []image.Rectangle {
	rows := Columns(image.Rect(box.Min.Y, 0, box.Max.Y, 1), gap, minHeights...)
	for i, span := range rows {
		rows[i] = image.Rect(box.Min.X, span.Min.X, box.Max.X, span.Max.X)
	}
	return rows
}

// Row is Column, from top to bottom.
func Row(box image.Rectangle, i, count, gap int) image.Rectangle {
	span := box.Dy() + gap
	return image.Rect(box.Min.X, box.Min.Y+span*i/count, box.Max.X, box.Min.Y+span*(i+1)/count-gap)
}
