package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render"
	"altair/ui/internal/config"
	"altair/ui/internal/hud"
	"altair/ui/internal/input"
)

// part is one local player's side of a run.
type part struct {
	*local
	hud     *hud.HUD
	picture *ebiten.Image // of their part of a split screen
}

// followParts keeps a part for each seated player, as guests come and go.
func (r *run) followParts() {
	var parts []*part
	for _, p := range r.locals() {
		if i := slices.IndexFunc(r.parts, func(old *part) bool { return old.local == p && old.hud.Seat == p.seat }); i >= 0 {
			parts = append(parts, r.parts[i])
		} else {
			parts = append(parts, r.newPart(p))
		}
	}
	r.parts = parts
}

func (r *run) newPart(p *local) *part {
	v := r.visit
	player := hud.Player{
		Seat: p.seat, View: &v.view, Status: &v.status.Status, Online: v.status.Online, Send: p.do,
		Canvas: r.Canvas, Scene: v.scene, Keys: p.keys, Sounds: r.Sounds, Voices: &v.party.Voices,
	}
	if p.index == firstPlayer {
		player.TutorialStore = lessonRecord{r.app}
	} else if v.view.Confirmed.Mode().SplitScreen {
		player.Scene = render.NewScene(r.sprites)
	}
	return &part{local: p, hud: hud.New(player)}
}

// steer turns the tick's input into the controls that the session sends.
func (p *part) steer(v *visit, in *input.State) {
	controls := p.hud.Update(v.events, in)
	if p.assisted {
		controls = hud.ApplyAimAssist(v.view.World, p.seat, controls)
	}
	p.game.SetInput(p.index, controls)
	p.focus = p.hud.Focus()
}

// inPart is atHUDSize for the i-th part. A split screen has no room for a larger HUD.
func (r *run) inPart(i int, work func(growth float64)) {
	if r.isSplit() {
		r.Canvas.WithViewport(nil, splitPlace(r.Canvas.WindowSize(), i, len(r.parts)).Size(), func() { work(1) })
	} else {
		r.atHUDSize(work)
	}
}

// lessonRecord keeps in the settings which lessons the player has done.
type lessonRecord struct{ *app }

func (l lessonRecord) HintCompleted(lesson string) bool {
	return slices.Contains(l.Settings.SeenHints, lesson)
}

func (l lessonRecord) CompleteHint(lesson string) {
	l.changeSettings(func(s *config.Settings) { s.SeenHints = append(slices.Clip(s.SeenHints), lesson) })
}
