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
	"altair/data/msg"
	"altair/data/store"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	pictureScale    = 3 // pixels per canvas unit
	logoScale       = 2
	pictureMargin   = 10
	headerHeight    = 52
	overflowColumns = 3
)

// renderPicture renders at 1920 by 1080, or taller if the night needs it. It must be called on the game's goroutine.
func (p *poster) renderPicture() image.Image {
	c := *p.c // the same sprites and fonts, at another size
	target := p.drawPicture(&c)
	defer target.Deallocate()
	pixels := image.NewRGBA(target.Bounds())
	target.ReadPixels(pixels.Pix)
	return pixels
}

// drawPicture resizes a canvas, and draws on it into a new image.
func (p poster) drawPicture(c *canvas.Canvas) *ebiten.Image {
	p.c, p.shownAwards, p.partyPage = c, p.awards, 0
	c.Resize(image.Pt(canvas.Width, canvas.Height).Mul(pictureScale)) // to measure text at the scale at which it is drawn
	firstOverflow, overflowHeight := p.overflowRuns()
	height := headerHeight + p.height() + overflowHeight
	size := image.Pt(canvas.Width, max(canvas.Height, 2*pictureMargin+height)).Mul(pictureScale)
	target := ebiten.NewImage(size.X, size.Y)
	c.Resize(size)
	c.Begin(target)
	drawSky(c)

	page := c.Bounds().Inset(pictureMargin)
	room := canvas.Centered(page, page.Dx(), height)
	header := canvas.CutTop(&room, headerHeight)
	canvas.CutBottom(&header, widget.Gap)
	p.drawTitle(header, longDate.format(p.night.StartTime()), canvas.AlignEnd)
	if overflowHeight > 0 {
		box := canvas.CutBottom(&room, overflowHeight)
		canvas.CutTop(&box, menu.PanelGap)
		p.drawRuns(box, "recap.more_runs", firstOverflow, overflowColumns)
	}
	l := p.layOut(room)
	p.drawAwards(l.awards)
	p.drawRuns(l.runs, "recap.runs", 0, 1)
	p.drawParty(l.party, i18n.T("recap.party"), &p.night)
	p.drawRecords(l.records)
	c.SetZoom(float64(logoScale) / pictureScale)
	c.DrawSprite(image.Rectangle{Max: c.SpriteSize("logo")}.Add(header.Min.Mul(pictureScale).Div(logoScale)), "logo")
	return target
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

// drawRuns fills a panel with as many runs as fit, starting at index next.
func (p *poster) drawRuns(box image.Rectangle, title msg.ID, next, columns int) {
	heading, room := drawPanel(p.c, box, i18n.T(title))
	for room.Dy() >= runHeight {
		row := canvas.CutTop(&room, runHeight)
		canvas.CutTop(&room, runGap)
		for i := 0; i < columns && next < len(p.night.Runs); i, next = i+1, next+1 {
			tile := canvas.Column(row, i, columns, widget.Gap)
			widget.DrawTile(p.c, tile, false)
			p.drawRun(tile, next)
		}
	}
	if left := len(p.night.Runs) - next; left > 0 {
		p.c.DrawText(heading, canvas.Body.WithColor(canvas.Muted).RightAligned(), i18n.T("common.and_more", left))
	}
}

// overflowRuns returns the first run that doesn't fit beside the party, and the height of a panel for the remaining runs.
func (p *poster) overflowRuns() (first, height int) {
	const maxRows = 16
	first = (p.height() - p.awardsHeight() - runsHeight(0)) / (runHeight + runGap)
	if first >= len(p.night.Runs) {
		return first, 0
	}
	return first, menu.PanelGap + runsHeight(min(rowCount(len(p.night.Runs)-first, overflowColumns), maxRows))
}

// savePicture names the file after the night, so a later picture of it replaces an earlier one.
func savePicture(picture image.Image, folder string, startTime int64) (path string, err error) {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	path = filepath.Join(folder, time.Unix(startTime, 0).Format("altair-night-2006-01-02-150405.png"))
	return path, store.WriteFile(path, file.Bytes())
}
