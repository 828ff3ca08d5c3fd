package nightrecap

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data/store"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	pictureScale    = 3 // pixels to a unit
	logoScale       = 2
	pictureMargin   = 10
	headerHeight    = 52
	overflowColumns = 3
)

// renderImage is 1920 by 1080, or taller if the night needs it. It must be called on the game's goroutine.
func (p *poster) renderImage(window *canvas.Canvas) image.Image {
	later, laterHeight := p.overflowRuns()
	height := headerHeight + p.height() + laterHeight
	size := image.Pt(canvas.Width, max(canvas.Height, 2*pictureMargin+height)).Mul(pictureScale)
	target := ebiten.NewImage(size.X, size.Y)
	defer target.Deallocate()
	c := *window // the same sprites and fonts, at another size
	c.Resize(size)
	c.Begin(target)
	drawSky(&c)

	page := c.Bounds().Inset(pictureMargin)
	room := canvas.Centered(page, page.Dx(), height)
	header := canvas.CutTop(&room, headerHeight)
	canvas.CutBottom(&header, widget.Gap)
	p.drawTitle(&c, header, formatLongDate(p.night.StartTime()), canvas.AlignEnd)
	if laterHeight > 0 {
		box := canvas.CutBottom(&room, laterHeight)
		canvas.CutTop(&box, menu.PanelGap)
		p.drawRuns(&c, box, "And on into the night", later, overflowColumns)
	}
	l := p.layout(room)
	p.drawAwards(&c, l.awards)
	p.drawRuns(&c, l.runs, "The runs", 0, 1)
	p.drawParty(&c, l.party, "The party", &p.night)
	p.drawRecords(&c, l.records)
	c.SetZoom(float64(logoScale) / pictureScale)
	c.DrawSprite(image.Rectangle{Max: c.SpriteSize("logo")}.Add(header.Min.Mul(pictureScale).Div(logoScale)), "logo")

	pixels := image.NewRGBA(target.Bounds())
	target.ReadPixels(pixels.Pix)
	return pixels
}

func drawSky(c *canvas.Canvas) {
	const bands, stars = 36, 160
	sky := c.Bounds()
	for i := range bands {
		c.Fill(canvas.Row(sky, i, bands, 0), canvas.Mix(assets.Night[0], assets.Night[2], float64(i)/bands))
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range stars {
		c.Fill(canvas.Box(rng.IntN(sky.Dx()), rng.IntN(sky.Dy()), 1, 1), canvas.Fade(canvas.Info, 0.1+0.4*rng.Float64()))
	}
}

// drawRuns fills a panel with the runs from one on, in rows of so many.
func (p *poster) drawRuns(c *canvas.Canvas, box image.Rectangle, title string, first, columns int) {
	heading, room := drawPanel(c, box, title)
	next := first
	for room.Dy() >= runHeight {
		row := canvas.CutTop(&room, runHeight)
		canvas.CutTop(&room, runGap)
		for i := 0; i < columns && next < len(p.night.Runs); i, next = i+1, next+1 {
			tile := canvas.Column(row, i, columns, widget.Gap)
			widget.DrawTile(c, tile, false)
			p.drawRun(c, tile, next)
		}
	}
	if left := len(p.night.Runs) - next; left > 0 {
		c.DrawText(heading, canvas.Body.WithColor(canvas.Muted).RightAligned(), words.AndMore(left))
	}
}

// overflowRuns is the first run that has no room beside the party, and the height of a panel for the rest.
func (p *poster) overflowRuns() (first, height int) {
	const maxRows = 16
	first = (p.height() - p.awardsHeight() - runsHeight(0)) / (runHeight + runGap)
	if first >= len(p.night.Runs) {
		return first, 0
	}
	return first, menu.PanelGap + runsHeight(min(rowCount(len(p.night.Runs)-first, overflowColumns), maxRows))
}

// savePicture names the file after the night, so a later picture of it replaces an earlier one.
func savePicture(picture image.Image, folder string, began int64) (path string, err error) {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	path = filepath.Join(folder, time.Unix(began, 0).Format("altair-night-2006-01-02-150405.png"))
	return path, store.WriteFile(path, file.Bytes())
}
