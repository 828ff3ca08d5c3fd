// Package sound plays the game's effects and music, and mixes in speech. It knows cues and themes by name, and nothing about the
// world. It only connects package mix, which makes the samples, to a device.
package sound

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"log/slog"
	"math"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2/audio"

	"altair/render/sound/bank"
	"altair/render/sound/mix"
)

// Speaker is the game's sound. Its methods may be called from any goroutine, and with or without a
// device.
type Speaker struct {
	stop    context.CancelFunc
	stopped chan struct{}
	silent  atomic.Bool

	mu    sync.Mutex
	mixer *mix.Mixer // nil until the device first reads, so that early cues do not pile up
	// The mixer reads these before it renders.
	theme                      string
	intensity                  float64
	musicVolume, effectsVolume float64
}

// Open returns at once. The speaker stays silent unless probe, a child process that calls ProbeDevice, succeeds.
// A process opens one speaker at most.
func Open(probe *exec.Cmd, voices mix.Speech) *Speaker {
	ctx, stop := context.WithCancel(context.Background())
	s := &Speaker{stop: stop, stopped: make(chan struct{}), musicVolume: 1, effectsVolume: 1}
	go func() {
		defer close(s.stopped)
		if err := s.run(ctx, probe, voices); err != nil && ctx.Err() == nil {
			slog.Warn("playing without sound", "reason", err)
			s.silent.Store(true)
		}
	}()
	return s
}

func (s *Speaker) run(ctx context.Context, probe *exec.Cmd, voices mix.Speech) error {
	if err := runProbe(ctx, probe); err != nil {
		return err
	}
	sounds, err := bank.Builtin()
	if err != nil {
		return err
	}
	mixer := mix.New(sounds)
	mixer.SetSpeech(voices)
	return playUntilDone(ctx, &stream{speaker: s, mixer: mixer})
}

// IsSilent reports whether the search for a device has failed.
func (s *Speaker) IsSilent() bool { return s.silent.Load() }

// Play starts a cue. Pan runs from -1 (left) to 1 (right), and gain from 0 to 1.
func (s *Speaker) Play(cue string, pan, gain float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.mixer != nil {
		s.mixer.Play(cue, pan, gain)
	}
}

// SetMusic fades to a theme, or to silence for "". Intensity, from 0 to 1, adds layers. It is cheap
// enough to call every frame.
func (s *Speaker) SetMusic(theme string, intensity float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.theme, s.intensity = theme, intensity
}

// SetVolumes takes the player's settings, each from 0 to 1.
func (s *Speaker) SetVolumes(music, effects float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.musicVolume, s.effectsVolume = music, effects
}

// Close silences the speaker for good, and ends the probe if that is still running.
func (s *Speaker) Close() {
	s.stop()
	<-s.stopped
}

// HasCue reports whether a cue exists.
func HasCue(cue string) bool {
	sounds, err := bank.Builtin()
	return err == nil && sounds.Effects[cue] != nil
}

const (
	bytesPerSample = 4
	bytesPerFrame  = 2 * bytesPerSample
	// framesPerRead is small because the audio player asks for a whole buffer whenever it has room for one byte. Anything
	// beyond that room adds latency, and keeps Play waiting for the lock.
	framesPerRead = 64
)

// stream is a speaker's mix as endless little-endian float32 stereo.
type stream struct {
	speaker *Speaker
	mixer   *mix.Mixer
	frames  [framesPerRead]mix.Frame
}

func (st *stream) Read(p []byte) (int, error) {
	frames := st.frames[:min(framesPerRead, len(p)/bytesPerFrame)]
	st.render(frames)
	written := p[:0]
	for _, frame := range frames {
		for _, sample := range frame {
			written = binary.LittleEndian.AppendUint32(written, math.Float32bits(sample))
		}
	}
	return len(written), nil
}

func (st *stream) render(frames []mix.Frame) {
	s := st.speaker
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mixer = st.mixer
	s.mixer.SetVolumes(s.musicVolume, s.effectsVolume)
	s.mixer.SetMusic(s.theme, s.intensity)
	s.mixer.Render(frames)
}

const (
	probeTimeout = 5 * time.Second
	// playerBuffer must cover the largest read that a device makes, or there will be gaps.
	playerBuffer = 50 * time.Millisecond
)

// ProbeDevice opens the sound device in this process, and reports whether that worked. Call it in a short-lived child
// process: a process can open the device only once, and once Ebitengine has an audio context, a missing device ends
// RunGame.
func ProbeDevice() error {
	// Ebitengine doesn't open the device until its first Update, so this calls its driver directly.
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

// IsDeviceError reports whether an error from RunGame came from the sound device. Ebitengine has no error type for that.
func IsDeviceError(err error) bool { return err != nil && strings.Contains(err.Error(), "audio: ") }
