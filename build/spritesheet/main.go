// Command spritesheet draws the sprites on one labelled contact sheet, for review.
//
//	go run ./build/spritesheet -o sheet.png -only enemy/
//	go run ./build/spritesheet -o shapes.png -only hero/ -black
package main

import (
	"errors"
	"flag"
	"image"
	"image/color"
	"image/png"
	"log"
	"os"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"altair/assets"
)

const (
	minWidth    = 1600
	gap         = 12
	labelHeight = 16
)

func main() {
	path := flag.String("o", "sheet.png", "the picture to write")
	only := flag.String("only", "", "draw only the sprites whose names begin with this")
	zoom := flag.Int("zoom", 4, "screen pixels to an art pixel")
	black := flag.Bool("black", false, "fill the sprites in black, to judge their silhouettes")
	flag.Parse()

	sprites, err := assets.Sprites()
	if err != nil {
		log.Fatal(err)
	}
	var cells []*image.RGBA
	for _, sprite := range sprites {
		if strings.HasPrefix(sprite.Name, *only) {
			if *black {
				fillBlack(sprite)
			}
			cells = append(cells, drawCell(sprite, *zoom))
		}
	}
	file, err := os.Create(*path)
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(png.Encode(file, arrangeCells(cells)), file.Close()); err != nil {
		log.Fatal(err)
	}
}

func fillBlack(sprite assets.Sprite) {
	for _, frame := range sprite.Frames {
		draw.DrawMask(frame, frame.Rect, image.Black, image.Point{}, frame, frame.Rect.Min, draw.Src)
	}
}

// drawCell draws a sprite's frames in a row, under its name.
func drawCell(sprite assets.Sprite, zoom int) *image.RGBA {
	size := sprite.Frames[0].Rect.Size().Mul(zoom)
	label := font.Drawer{Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(0, 12)}
	width := max((size.X+zoom)*len(sprite.Frames), label.MeasureString(sprite.Name).Ceil())
	cell := image.NewRGBA(image.Rect(0, 0, width, labelHeight+size.Y))
	label.Dst = cell
	label.DrawString(sprite.Name)
	for i, frame := range sprite.Frames {
		place := image.Rectangle{Max: size}.Add(image.Pt(i*(size.X+zoom), labelHeight))
		draw.NearestNeighbor.Scale(cell, place, frame, frame.Rect, draw.Over, nil)
	}
	return cell
}

// arrangeCells lays the cells out in rows, on the colour of the ground.
func arrangeCells(cells []*image.RGBA) *image.RGBA {
	places := make([]image.Rectangle, len(cells))
	width := minWidth
	for _, cell := range cells {
		width = max(width, cell.Rect.Dx()+2*gap)
	}
	next, bottom := image.Pt(gap, gap), gap
	for i, cell := range cells {
		if next.X+cell.Rect.Dx() > width {
			next = image.Pt(gap, bottom+gap)
		}
		places[i] = cell.Rect.Add(next)
		next.X, bottom = places[i].Max.X+gap, max(bottom, places[i].Max.Y)
	}
	sheet := image.NewRGBA(image.Rect(0, 0, width, bottom+gap))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{R: 0x22, G: 0x30, B: 0x36, A: 0xff}), image.Point{}, draw.Src)
	for i, cell := range cells {
		draw.Draw(sheet, places[i], cell, image.Point{}, draw.Over)
	}
	return sheet
}
