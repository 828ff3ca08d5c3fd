package ui

import (
	"image"
	"slices"

	"altair/game/world"
	"altair/render"
	"altair/ui/internal/input"
)

// run is the fight: the scene, the HUD, and the menu that may lie over them.
type run struct {
	*app
	number uint32 // of the session's runs
	parts  []*part
	menu   *pauseMenu // nil while closed
}

func newRun(a *app) *run {
	v := a.visit
	v.scene = render.NewScene(a.sprites)
	v.scene.Options = render.Options(a.Settings.SceneOptions)
	r := &run{app: a, number: v.view.Confirmed.RunCount}
	r.followParts()
	// A player who crashed in the menu comes back to a vote that still stands.
	if v.view.Confirmed.Seats[v.seat].WantsPause {
		r.menu = &pauseMenu{run: r}
	}
	return r
}

func (*run) name() string { return "run" }

func (r *run) update(in *input.State) {
	r.followParts()
	if r.menu == nil && r.asksForMenu(in) {
		in.ConsumeAll() // the same key would close it again
		r.setPaused(true)
	}
	for i, p := range r.parts {
		var own input.State
		if r.menu == nil {
			own = *r.share(in, p.local)
		}
		r.inPart(i, func(growth float64) {
			own.Pointer = image.Pt(int(float64(own.Pointer.X)/growth), int(float64(own.Pointer.Y)/growth))
			p.hud.AssignCorner(i, len(r.couchHUD()))
			p.steer(r.visit, &own)
		})
	}
	if r.couchHUD() != nil {
		r.visit.focus = r.sharedFocus()
	}
	if r.menu != nil {
		r.menu.update(in)
	}
}

func (r *run) asksForMenu(in *input.State) bool {
	return slices.ContainsFunc(r.parts, func(p *part) bool {
		own := r.share(in, p.local)
		return own.Pressed.Has(input.Menu) || own.PadLost
	})
}

// atHUDSize zooms the canvas for the HUD alone, since the menu over it keeps its size. It tells the
// work how much larger a unit has become.
func (r *run) atHUDSize(work func(growth float64)) {
	usual := r.Canvas.Scale()
	r.Canvas.SetZoom(r.Settings.HUDSize)
	work(r.Canvas.Scale() / usual)
	r.Canvas.SetZoom(1)
}

// setPaused opens or closes the menu, which is also this machine's vote on stopping the world.
func (r *run) setPaused(paused bool) {
	for _, p := range r.parts {
		p.do(world.Command{Kind: world.VotePause, Value: world.BoolToByte(paused)})
	}
	if r.menu = nil; paused {
		r.menu = &pauseMenu{run: r}
	}
}

func (r *run) draw(f frame) {
	for _, p := range r.parts {
		p.hud.UnderMenu = r.menu != nil
	}
	if r.isSplit() {
		r.drawSplit(f)
	} else {
		r.drawWhole(f)
	}
	if r.menu != nil {
		r.menu.draw(f)
		r.drawCouchLine(f.Canvas)
	}
}

func (r *run) drawWhole(f frame) {
	r.visit.drawScene(f)
	drawHUD := r.parts[0].hud.Draw
	if couch := r.couchHUD(); couch != nil {
		drawHUD = couch.Draw
	}
	r.atHUDSize(func(float64) { drawHUD(r.visit.banners(f.Now)) })
}
