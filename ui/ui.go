// Package ui is the game's window. It reads the devices, plays sound and runs one stack of screens, whose
// bottom screen follows the client's phase. The application is package client, and each screen is a package
// under internal/screen.
//
// Start at window.go, where Update and Draw are one tick and one frame. screens.go picks the bottom screen
// and hands it what it uses.
package ui

import (
	"cmp"
	"context"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/render/sound"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
)

// Config is what the window starts with.
type Config struct {
	Client *client.Client
	// Size is zero for 1280×720.
	Size image.Point
	// SoundProbe is passed to sound.Open.
	SoundProbe sound.Probe
	// Resume, unless nil, is the window that this one replaces. Its client has been resumed.
	Resume *State
	// OnDraw, unless nil, is told the time spent in each Draw.
	OnDraw func(time.Duration)
}

// Run shows the window until the player quits or closes it, or ctx is done, and then quits the client. It
// must be called from the main goroutine. The error may be a *SoundLostError.
func Run(ctx context.Context, config Config) error {
	w := newWindow(ctx, config)
	defer w.close()
	if err := w.load(); err != nil {
		return err
	}

	size := cmp.Or(config.Size, image.Pt(2*canvas.Width, 2*canvas.Height))
	ebiten.SetWindowTitle("ALTAIR")
	setWindowIcon()
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(min(size.X, canvas.Width), min(size.Y, canvas.Height), -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetRunnableOnUnfocused(true)
	if config.Resume != nil {
		w.resume(config.Resume)
	}
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{InitUnfocused: w.placement.IsBlurred})
	if sound.IsDeviceError(err) {
		return &SoundLostError{Cause: err, State: w.suspend()}
	}
	return err
}

func setWindowIcon() {
	sprites, _ := assets.Sprites() // the atlas has already loaded them
	for _, sprite := range sprites {
		if sprite.Name == "app-icon" {
			ebiten.SetWindowIcon([]image.Image{sprite.Frames[0]})
		}
	}
}

// ProbeDisplay opens a hidden window and closes it. Call it in a short-lived child process: a process can
// open only one window in its life, and a bad driver may crash or hang it.
func ProbeDisplay() error {
	ebiten.SetWindowVisible(false)
	return ebiten.RunGameWithOptions(blankWindow{}, &ebiten.RunGameOptions{InitUnfocused: true, SkipTaskbar: true})
}

type blankWindow struct{}

func (blankWindow) Update() error              { return ebiten.Termination }
func (blankWindow) Draw(*ebiten.Image)         {}
func (blankWindow) Layout(int, int) (int, int) { return 1, 1 }
