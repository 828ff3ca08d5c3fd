// Package sound plays the game's effects and music, and mixes in speech. It knows cues and themes by
// name, and nothing of the world. It only ties package mix, which makes the samples, to a device.
package sound

import (
	"context"
	"log/slog"
	"os/exec"
	"sync"
	"sync/atomic"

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
	// These wait here for the mixer.
	theme                      string
	intensity                  float64
	musicVolume, effectsVolume float64
}

// Open returns at once. The speaker stays silent unless probe, a child that calls Probe, succeeds.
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
