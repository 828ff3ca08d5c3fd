package ui

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// SoundLostError is Run's error when the sound device has failed. Only a new process can open a window again. The client has been
// suspended.
type SoundLostError struct {
	Cause error
	State State
}

func (e *SoundLostError) Error() string { return "the sound device failed: " + e.Cause.Error() }

// State is what a new process needs to show the same window.
type State struct {
	Client      client.Suspended
	Placement   placement
	Devices     map[int]input.DeviceDescription // of the couch, by saved player
	MetInPublic map[world.Key]bool              // so that strangers stay muted
	Failures    sound.Failures
}

func (w *window) suspend() State {
	state := State{Placement: w.placement, Devices: w.devices.Describe(), Failures: w.speaker.CountFailure(time.Now())}
	if w.session != nil {
		state.MetInPublic = w.session.Party.MetInPublic()
	}
	state.Client = w.client.Suspend()
	return state
}

func (w *window) resume(state *State) {
	for number, device := range state.Devices {
		if player := w.client.CouchPlayer(number); player != nil {
			w.devices.Restore(player, device)
		}
	}
	if w.session != nil {
		w.session.Party.RestoreMetInPublic(state.MetInPublic)
	}
	if w.placement = state.Placement; w.placement.Size != (image.Point{}) { // unless the device failed before the first tick
		w.placement.apply()
	}
}

// placement is where the window is. Ebitengine forgets that as the window closes, so it is polled.
type placement struct {
	Monitor                              int
	Position, Size                       image.Point // when it is neither maximised nor fullscreen
	IsMaximised, IsFullscreen, IsBlurred bool
}

// placementInterval is this long because each query waits for the window system.
const placementInterval = time.Second / 4

func (w *window) trackPlacement(now time.Time) {
	if now.Sub(w.placedAt) < placementInterval {
		return
	}
	p := &w.placement
	if w.placedAt, p.IsBlurred = now, !ebiten.IsFocused(); ebiten.IsWindowMinimized() {
		return
	}
	p.Monitor = slices.Index(ebiten.AppendMonitors(nil), ebiten.Monitor())
	p.IsMaximised, p.IsFullscreen = ebiten.IsWindowMaximized(), ebiten.IsFullscreen()
	if !p.IsMaximised || p.Size == (image.Point{}) {
		p.Position, p.Size = image.Pt(ebiten.WindowPosition()), image.Pt(ebiten.WindowSize())
	}
}

func (p *placement) apply() {
	if monitors := ebiten.AppendMonitors(nil); p.Monitor >= 0 && p.Monitor < len(monitors) {
		ebiten.SetMonitor(monitors[p.Monitor])
	}
	ebiten.SetWindowPosition(p.Position.X, p.Position.Y)
	ebiten.SetWindowSize(p.Size.X, p.Size.Y)
	ebiten.SetFullscreen(p.IsFullscreen)
	if p.IsMaximised {
		ebiten.MaximizeWindow()
	}
}

// soundNotices tells the player why the window was reopened, and when the sound is back.
type soundNotices struct {
	isOn  bool // only after a relaunch
	shown sound.State
	feed  widget.Feed // outside a session, which has its own
}

var soundNoticeTexts = map[sound.State]msg.ID{sound.Playing: "sound.reopened", sound.NoDevice: "sound.none", sound.GaveUp: "sound.gave_up"}

func (w *window) announceSound() {
	n, state := &w.soundNotices, w.speaker.State()
	if !n.isOn || state == n.shown || w.shown.phase == client.Connecting {
		return
	}
	text, glyph, color := soundNoticeTexts[state], "glyph/muted", canvas.Amber
	if state == sound.Playing {
		glyph, color = "glyph/speaking", canvas.Plain
		if n.shown == sound.NoDevice {
			text = "sound.back"
		}
	}
	if n.shown = state; w.isSeated() {
		w.session.Party.ShowMessageBanner(glyph, color, text)
	} else {
		n.feed.Add(w.ctx.Canvas.Now, widget.Banner{Glyph: glyph, Color: color, Text: i18n.T(text)})
	}
}

// draw puts the latest notice in place of the hints.
func (n *soundNotices) draw(c *canvas.Canvas) {
	for banner := range n.feed.Visible(c.Now) {
		area := c.Bounds()
		line := canvas.CutBottom(&area, widget.HintsHeight)
		c.MarkOverlay(line)
		c.Fill(line, canvas.Dark)
		banner.Draw(c, line)
		return
	}
}
