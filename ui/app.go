package ui

import (
	"image"
	"log/slog"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/game/world"
	"altair/render/atlas"
	"altair/render/sound"
	"altair/render/sound/cue"
	"altair/render/sound/mic"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
)

// screen is one of the things that the window can show.
type screen interface {
	name() string
	update(in *input.State)
	draw(f frame)
}

// frame is one call of Draw.
type frame struct {
	*canvas.Canvas
	window  *ebiten.Image
	elapsed time.Duration
}

// app is the ebiten.Game, and all that outlasts a screen.
type app struct {
	Config
	menu.Context
	cancelled  <-chan struct{}
	speaker    *sound.Speaker
	microphone *mic.Microphone

	sprites  *atlas.Atlas
	backdrop *backdrop

	couch     input.Couch
	guests    []*guest
	lastSaved map[input.Device]int // who last left by each device, and comes back by it

	screen   screen
	sheets   []menu.Screen  // over the screen; only the last is seen
	visit    *visit         // nil outside a session
	closing  sync.WaitGroup // the browsers of past join screens
	cursor   ebiten.CursorModeType
	metering bool // the settings show the microphone's level in this tick
	quitting bool
	lastDraw time.Time
	textLog  textLog
}

func (a *app) load() (err error) {
	if a.sprites, err = atlas.Load(); err != nil {
		return err
	}
	if a.Canvas, err = canvas.New(a.sprites); err != nil {
		return err
	}
	a.Keys = &input.Reader{Bindings: input.DefaultBindings()}
	a.Open = a.open
	if i18n.IsPseudo() {
		a.Canvas.Audit = &canvas.Audit{}
	}
	a.couch.Everyone = a.Keys
	a.lastSaved = map[input.Device]int{}
	a.Sounds = cue.Player{Speaker: a.speaker}
	a.backdrop = newBackdrop(a.Rules, a.sprites)
	if a.Begin == nil {
		a.showTitle()
	} else {
		a.visit = a.newVisit(a.Begin, nil)
		a.show(&connecting{app: a})
	}
	return nil
}

func (a *app) show(s screen) {
	a.stopBrowsing()
	a.screen, a.sheets = s, nil
	if _, home := s.(*title); home {
		a.dismissGuests()
	}
	slog.Debug("screen", "name", s.name())
}

// Update follows the session, and then hands the tick's input to whatever is on top.
func (a *app) Update() error {
	select {
	case <-a.cancelled:
		return ebiten.Termination
	default:
	}
	a.Canvas.Now++
	a.followSession()
	if newcomer := a.couch.Read(a.Canvas.Scale(), a.takesGuests()); newcomer != nil {
		a.addGuest(newcomer)
	}
	in := a.Keys.State() // of all devices together
	if in.ToggleFullscreen {
		a.changeSettings(func(s *config.Settings) { s.Fullscreen = !s.Fullscreen })
	}
	a.route(in)
	if a.visit != nil {
		a.visit.party.HandleJoinRequestKeys(in, a.fighting())
	}
	a.followVoice()
	a.followReticle()
	a.speaker.SetMusic(cue.MusicFor(a.worldInPlay()))
	if a.quitting {
		return ebiten.Termination
	}
	return nil
}

// followReticle hides the system's cursor while the HUD draws one of its own.
func (a *app) followReticle() {
	mode := ebiten.CursorModeVisible
	if a.fighting() && a.screen.(*run).parts[0].hud.ShowsReticle() {
		mode = ebiten.CursorModeHidden
	}
	if mode != a.cursor {
		a.cursor = mode
		ebiten.SetCursorMode(mode)
	}
}

// fighting reports whether the run is on top, with no menu over it.
func (a *app) fighting() bool {
	r, playing := a.screen.(*run)
	return playing && len(a.sheets) == 0 && r.menu == nil
}

// worldInPlay is nil unless the player is in a run.
func (a *app) worldInPlay() *world.World {
	if _, playing := a.screen.(*run); playing {
		return a.visit.view.Confirmed
	}
	return nil
}

func (a *app) Draw(window *ebiten.Image) {
	const longestFrame = time.Second / 4 // after a stall, effects carry on and do not jump to their end
	began := time.Now()
	a.Canvas.Begin(window)
	if f := (frame{a.Canvas, window, min(began.Sub(a.lastDraw), longestFrame)}); len(a.sheets) > 0 {
		a.drawSheet(f)
	} else {
		a.screen.draw(f)
	}
	if a.visit != nil && !a.fighting() {
		a.visit.party.DrawJoinRequest(a.Canvas)
	}
	a.drawJoining(a.Canvas)
	a.textLog.write(a.Canvas.Audit)
	a.lastDraw = began
	if a.OnDraw != nil {
		a.OnDraw(time.Since(began))
	}
}

// Layout asks for the display's own pixels, so that edges are crisp and motion is smooth.
func (a *app) Layout(width, height int) (int, int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	size := image.Pt(max(int(float64(width)*density), 1), max(int(float64(height)*density), 1))
	a.Canvas.Resize(size)
	return size.X, size.Y
}
