package ui

import (
	"context"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/game/world"
	"altair/net/voice"
	"altair/render"
	"altair/render/atlas"
	"altair/render/sound"
	"altair/render/sound/cue"
	"altair/render/sound/mic"
	"altair/ui/internal/backdrop"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/config"
	"altair/ui/internal/devices"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/party"
	"altair/ui/internal/screen/run"
	"altair/ui/internal/sessionui"
)

// window is the ebiten.Game.
type window struct {
	client    *client.Client
	cancelled <-chan struct{}
	onDraw    func(time.Duration)

	ctx        *menu.Context
	looks      *render.Looks
	backdrop   *backdrop.Backdrop
	devices    *devices.Devices
	speaker    *sound.Speaker
	microphone *mic.Microphone

	stack   menu.Stack
	shown   screenKey          // what the bottom screen was made for
	session *sessionui.Session // nil when the client has none

	fullscreen, vsync bool // as last set
	cursor            ebiten.CursorModeType
	micRequested      bool // the settings show the microphone's level in this tick
	lastDraw          time.Time
	textLog           textLog

	placement    placement
	placedAt     time.Time
	soundNotices soundNotices
}

// newWindow starts the sound device's probe, which runs while load does.
func newWindow(ctx context.Context, c Config) *window {
	var failures sound.Failures
	if c.Resume != nil {
		failures = c.Resume.Failures
	}
	return &window{
		client: c.Client, cancelled: ctx.Done(), onDraw: c.OnDraw, vsync: ebiten.IsVsyncEnabled(), textLog: textLog{},
		speaker: sound.Open(c.SoundProbe, c.Client.Chat, failures), microphone: mic.New(voice.SampleRate, c.Client.Chat.Capture),
		soundNotices: soundNotices{isOn: c.Resume != nil},
	}
}

// load loads the sprites and fonts, and makes the first screen.
func (w *window) load() (err error) {
	w.ctx = &menu.Context{Keys: &input.Reader{}, Open: w.stack.Push, CloseMenus: w.stack.CloseMenus}
	sprites, err := atlas.Load()
	if err != nil {
		return err
	}
	if w.ctx.Canvas, err = canvas.New(sprites); err != nil {
		return err
	}
	if i18n.IsPseudo() {
		w.ctx.Canvas.Audit = &canvas.Audit{}
	}
	w.ctx.Sounds = cue.Player{Speaker: w.speaker}
	w.looks = render.BuiltInLooks(sprites)
	w.backdrop = backdrop.New(w.ctx.Canvas, w.looks, w.client.Rules, &w.client.Settings)
	w.ctx.StagePicture = backdrop.NewStagePictures(w.ctx.Canvas, w.looks).Picture
	w.devices = devices.New(w.ctx, w.client.AddCouchPlayer)
	w.applySettings()
	w.shown.phase = client.Quitting // so that any other phase is a change
	w.followClient()
	return nil
}

func (w *window) close() {
	w.client.Quit() // first, so that no hero stands idle while the devices close
	w.microphone.Close()
	w.speaker.Close()
}

// Update catches up with the client, and then gives the tick's input to the top screen.
func (w *window) Update() error {
	select {
	case <-w.cancelled:
		return ebiten.Termination
	default:
	}
	now := time.Now()
	w.ctx.Canvas.Advance(now)
	w.client.Update(now)
	w.followClient()
	if w.isSeated() {
		w.session.Update()
	}

	takesCouchPlayers := w.shown.phase == client.InLobby || w.shown.phase == client.InRun
	in := w.devices.Read(takesCouchPlayers && w.stack.BottomVisibility() != menu.Hidden)
	if in.ToggleFullscreen {
		w.client.ChangeSettings(func(s *config.Settings) { s.Fullscreen = !s.Fullscreen })
	}
	w.stack.Update(in)
	if w.client.Phase() == client.Quitting {
		return ebiten.Termination
	}
	w.followClient()
	w.stack.LayOut()

	if w.isSeated() {
		w.session.Party.HandleJoinRequestKeys(in, w.isFighting())
	}
	w.applySettings()
	w.updateVoice()
	w.updateCursor()
	w.trackPlacement(now)
	w.announceSound()
	w.speaker.SetMusic(cue.MusicFor(w.worldInPlay()))
	return w.speaker.Update()
}

func (w *window) Draw(target *ebiten.Image) {
	const longestFrame = time.Second / 4 // after a stall, effects carry on instead of jumping to their end
	start := time.Now()
	w.ctx.Canvas.Begin(target)
	frame := menu.Frame{Window: target, Elapsed: min(start.Sub(w.lastDraw), longestFrame)}
	w.backdrop.Map = w.mapBehindMenus()
	if own, hasOwn := w.stack.Bottom().(menu.Background); hasOwn {
		own.DrawBackground(frame, w.stack.BottomVisibility())
	} else {
		w.backdrop.Draw(frame, menu.BackdropDim)
	}
	w.stack.Draw()
	if w.isSeated() && !w.isFighting() {
		w.session.Party.DrawJoinRequest(w.ctx.Canvas)
	}
	w.devices.DrawJoinProgress()
	w.soundNotices.draw(w.ctx.Canvas)
	w.textLog.logProblems(w.ctx.Canvas.Audit)
	if w.lastDraw = start; w.onDraw != nil {
		w.onDraw(time.Since(start))
	}
}

// Layout asks for the display's own pixels, so that edges are crisp and motion is smooth.
func (w *window) Layout(width, height int) (int, int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	size := image.Pt(max(int(float64(width)*density), 1), max(int(float64(height)*density), 1))
	w.ctx.Canvas.Resize(size)
	return size.X, size.Y
}

func (w *window) isSeated() bool {
	return w.session != nil && w.session.IsSeated() && !w.session.HasEnded()
}

// mapBehindMenus is the lobby's if this machine's rules have it, and otherwise the title's.
func (w *window) mapBehindMenus() data.MapID {
	if w.isSeated() {
		lobby := w.session.World()
		if id, err := w.client.Rules.FindMap(lobby.Rules.Maps[lobby.Settings.Map].Key); err == nil {
			return id
		}
	}
	return w.client.Map
}

// isFighting reports whether the run is on top, with no menu over it.
func (w *window) isFighting() bool {
	return w.shown.phase == client.InRun && w.stack.BottomVisibility() == menu.OnTop
}

// worldInPlay is nil unless the player is in a run.
func (w *window) worldInPlay() *world.World {
	if w.shown.phase == client.InRun {
		return w.session.World()
	}
	return nil
}

func (w *window) applySettings() {
	s := &w.client.Settings
	// Only on a change, since the system has its own ways in and out of fullscreen.
	if s.Fullscreen != w.fullscreen || s.VSync != w.vsync {
		w.fullscreen, w.vsync = s.Fullscreen, s.VSync
		ebiten.SetFullscreen(s.Fullscreen)
		ebiten.SetVsyncEnabled(s.VSync)
	}
	w.speaker.SetVolumes(s.MasterVolume*s.MusicVolume, s.MasterVolume*s.EffectsVolume)
	w.ctx.Keys.Bindings, w.ctx.Canvas.Palette = s.Bindings, s.Palette
}

// updateVoice opens the microphone only while someone could hear it or see its meter. It must come after
// the screens' update, which says whether the keys are typing.
func (w *window) updateVoice() {
	chat, mode, online := w.client.Chat, w.client.VoiceMode(), w.isSeated() && w.session.Status.Online
	chat.SetMode(mode, w.client.Settings.VoiceGate)
	chat.SetTalkKeyHeld(w.devices.IsTalkHeld())
	w.microphone.SetRecording(mode != voice.Off && (online || w.micRequested), w.client.Settings.Microphone)
	if w.micRequested = false; online {
		chat.SetVolumes(w.session.Party.UpdateVoices(party.VoiceState{Mode: mode, Speaking: chat.SpeakingSeats(), MicError: w.microphone.Err()}))
	} else {
		chat.SetVolumes(nil)
	}
}

// updateCursor hides the system's cursor while the HUD draws a reticle.
func (w *window) updateCursor() {
	mode := ebiten.CursorModeVisible
	if r, isRun := w.stack.Top().(*run.Screen); isRun && r.ShowsReticle() {
		mode = ebiten.CursorModeHidden
	}
	if mode != w.cursor {
		w.cursor = mode
		ebiten.SetCursorMode(mode)
	}
}
