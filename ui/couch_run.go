package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/game/world"
	"altair/render"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud"
	"altair/ui/internal/widget"
)

func (r *run) isSplit() bool { return len(r.parts) > 1 && r.visit.view.Confirmed.Mode().SplitScreen }

// couchHUD is nil unless several players share the view.
func (r *run) couchHUD() (couch hud.Couch) {
	if len(r.parts) > 1 && !r.isSplit() {
		for _, p := range r.parts {
			couch = append(couch, p.hud)
		}
	}
	return couch
}

// sharedFocus is the first player's, widened to the whole couch.
func (r *run) sharedFocus() render.Focus {
	focus := r.parts[0].focus
	focus.Couch = r.visit.view.Confirmed.Seats[r.visit.seat].Machine
	for _, p := range r.parts {
		focus.Own, focus.Highlight = focus.Own|p.focus.Own, focus.Highlight|p.focus.Highlight
	}
	return focus
}

// splitPlace is where the i-th of so many parts lies in a window: two stand side by side, and more
// take a quarter each. The first is at the origin, so the mouse needs no offset.
func splitPlace(window image.Point, i, count int) image.Rectangle {
	gap := max(window.Y/180, 1)
	rows := (count + 1) / 2
	return canvas.Column(canvas.Row(image.Rectangle{Max: window}, i/2, rows, gap), i%2, 2, gap)
}

func (r *run) drawSplit(f frame) {
	v := r.visit
	moment, news := v.moment(), v.banners(f.Now)
	f.Fill(f.Bounds(), canvas.Dark)
	for i, p := range r.parts {
		place := splitPlace(f.WindowSize(), i, len(r.parts))
		p.fit(place.Size())
		focus := p.focus
		focus.Split, p.hud.Scene.Options = true, v.scene.Options
		p.hud.Scene.Draw(p.picture, &moment, focus, f.elapsed)
		f.WithViewport(p.picture, place.Size(), func() { p.hud.DrawSplitScreen(news) })
		news = news[:1] // every part hears of trouble, but one is enough for the rest
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
		f.window.DrawImage(p.picture, &op)
	}
	if len(r.parts) == world.MaxLocalPlayers-1 {
		spare := canvas.Column(canvas.Row(f.Bounds(), 1, 2, 0), 1, 2, 0)
		f.DrawText(spare.Sub(image.Pt(0, 12)), canvas.Heading.WithColor(canvas.Muted).Centered(), "ROOM FOR ONE MORE")
		widget.DrawHints(f.Canvas, spare.Add(image.Pt(0, 8)), r.joinHint())
	}
}

func (p *part) fit(size image.Point) {
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	if p.picture == nil || p.picture.Bounds().Size() != size {
		p.picture = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
}
