package sound

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2/audio"

	"altair/render/sound/mix"
)

const (
	probeTimeout = 5 * time.Second
	// playerBuffer must cover the most that a device takes at once, or the rest is a gap.
	playerBuffer = 50 * time.Millisecond
)

// ProbeDevice opens the sound device in this process, and reports whether that worked. It belongs in a
// short-lived child: a process can open the device only once, and once Ebitengine has an audio
// context, a missing device ends RunGame.
func ProbeDevice() error {
	// Ebitengine would not touch the device before its first Update, so this asks its driver.
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: mix.SampleRate, ChannelCount: len(mix.Frame{}), Format: oto.FormatFloat32LE,
	})
	if err != nil {
		return err
	}
	<-ready
	return device.Err()
}

func runProbe(ctx context.Context, probe *exec.Cmd) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	if err := probe.Start(); err != nil {
		return fmt.Errorf("cannot look for a sound device: %w", err)
	}
	// Kill fails only if the child has already ended.
	defer context.AfterFunc(ctx, func() { _ = probe.Process.Kill() })()
	if err := probe.Wait(); err != nil {
		return fmt.Errorf("no sound device answered: %w", cmp.Or(ctx.Err(), err))
	}
	return nil
}

// playUntilDone may run beside RunGame: Ebitengine guards its hooks with a lock, and opens the
// device on its next Update. The game must stay runnable when unfocused, which is the default: a
// context made while audio is suspended would block the resumption for ever.
func playUntilDone(ctx context.Context, samples io.Reader) error {
	player, err := audio.NewContext(mix.SampleRate).NewPlayerF32(samples)
	if err != nil {
		return err
	}
	player.SetBufferSize(playerBuffer)
	player.Play()
	<-ctx.Done()
	player.PauseAndStopReading()
	return nil
}

// IsDeviceError reports whether an error of RunGame is the sound device's. Ebitengine marks it only in words.
func IsDeviceError(err error) bool { return err != nil && strings.Contains(err.Error(), "audio: ") }
