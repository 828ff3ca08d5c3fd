package ui

import (
	"image"
	"slices"

	"altair/game/world"
	"altair/render"
	"altair/ui/internal/home"
	"altair/ui/internal/hud"
	"altair/ui/internal/input"
)

// run is the fight: the scene, the HUD, and the menu that may lie over them.
type run struct {
	*app
	number uint32 // of the session's runs
	hud    *hud.HUD
	menu   *pauseMenu // nil while closed
}

func newRun(a *app) *run {
	v := a.visit
	v.scene = render.NewScene(a.sprites)
	v.scene.Options = a.sceneOptions()
	r := &run{app: a, number: v.view.Confirmed.Runs, hud: hud.New(hud.Player{
		Seat: v.seat, View: &v.view, Status: &v.status.Status, Online: v.status.Online, Send: v.do,
		Canvas: a.Canvas, Scene: v.scene, Keys: a.Keys, Sounds: a.Sounds, Lessons: lessonRecord{a},
	})}
	// A player who crashed in the menu comes back to a vote that still stands.
	if v.view.Confirmed.Seats[v.seat].WantsPause {
		r.menu = &pauseMenu{run: r}
	}
	return r
}

// lessonRecord keeps in the settings which lessons the player has done.
type lessonRecord struct{ *app }

func (l lessonRecord) Learned(lesson string) bool { return slices.Contains(l.Settings.Lessons, lesson) }

func (l lessonRecord) Learn(lesson string) {
	l.changeSettings(func(s *home.Settings) { s.Lessons = append(slices.Clip(s.Lessons), lesson) })
}

func (*run) name() string { return "run" }

func (r *run) update(in *input.State) {
	v := r.visit
	if r.menu == nil && (in.Take(input.Menu) || in.PadLost) {
		in.Take(input.Back) // the same key would close it again
		r.setPaused(true)
	}
	var forHUD input.State
	if r.menu == nil {
		forHUD = *in
	}
	r.atHUDSize(func(growth float64) {
		forHUD.Pointer = image.Pt(int(float64(in.Pointer.X)/growth), int(float64(in.Pointer.Y)/growth))
		v.game.SetInput(firstPlayer, r.hud.Update(v.events, &forHUD))
	})
	v.focus = r.hud.Focus()
	if r.menu != nil {
		r.menu.update(in)
	}
}

// atHUDSize zooms the canvas for the HUD alone, since the menu over it keeps its size. It tells the
// work how much larger a unit has become.
func (r *run) atHUDSize(work func(growth float64)) {
	usual := r.Canvas.Scale()
	r.Canvas.SetZoom(r.Settings.HUDSize)
	work(r.Canvas.Scale() / usual)
	r.Canvas.SetZoom(1)
}

// setPaused opens or closes the menu, which is also this player's vote on stopping the world.
func (r *run) setPaused(paused bool) {
	r.visit.do(world.Command{Kind: world.VotePause, Value: world.Flag(paused)})
	if r.menu = nil; paused {
		r.menu = &pauseMenu{run: r}
	}
}

func (r *run) draw(f frame) {
	r.visit.drawScene(f)
	r.hud.UnderMenu = r.menu != nil
	r.atHUDSize(func(float64) { r.hud.Draw(r.visit.banners(f.Now)) })
	if r.menu != nil {
		r.menu.draw(f)
	}
}
