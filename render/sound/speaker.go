// Package sound plays the game's effects and music, and mixes in speech. It knows cues and themes by name, and nothing about the
// world. It only connects package mix, which makes the samples, to a device.
package sound

import (
	"context"
	"encoding/binary"
	"io"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"altair/render/sound/bank"
	"altair/render/sound/mix"
)

// Speaker is the game's sound. Its methods may be called from any goroutine, and with or without a
// device.
type Speaker struct {
	stop    context.CancelFunc
	stopped chan struct{}

	failures      Failures
	state         atomic.Uint32
	playingSince  atomic.Pointer[time.Time]
	reads, ticks  atomic.Uint64 // by the device, and of the window
	isReplaceable atomic.Bool   // the device has stalled, and another works

	mu    sync.Mutex
	mixer *mix.Mixer // nil until the device first reads, so that early cues do not pile up
	// The mixer reads these before it renders.
	theme                      string
	intensity                  float64
	musicVolume, effectsVolume float64
}

// Open returns at once. The speaker stays silent until the probe succeeds. A process opens one speaker at most.
func Open(probe Probe, voices mix.Speech, failures Failures) *Speaker {
	ctx, stop := context.WithCancel(context.Background())
	s := &Speaker{stop: stop, stopped: make(chan struct{}), failures: failures, musicVolume: 1, effectsVolume: 1}
	go func() {
		defer close(s.stopped)
		if !s.findDevice(ctx, probe.run) {
			return
		}
		if err := s.play(ctx, probe, voices); err != nil {
			s.goSilent(NoDevice, err)
		}
	}()
	return s
}

func (s *Speaker) play(ctx context.Context, probe Probe, voices mix.Speech) error {
	sounds, err := bank.Builtin()
	if err != nil {
		return err
	}
	mixer := mix.New(sounds)
	mixer.SetSpeech(voices)
	s.playingSince.Store(new(time.Now()))
	s.state.Store(uint32(Playing))
	var watcher sync.WaitGroup
	defer watcher.Wait()
	watcher.Go(func() { s.watchDevice(ctx, probe.run) })
	defer s.stop()
	return playUntilDone(ctx, &stream{speaker: s, mixer: mixer})
}

func (s *Speaker) State() State { return State(s.state.Load()) }

// IsSilent reports whether the search for a device has failed, so far.
func (s *Speaker) IsSilent() bool { return s.State() > Playing }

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
	st.speaker.reads.Add(1)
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

// playerBuffer must cover the largest read that a device makes, or there will be gaps.
const playerBuffer = 50 * time.Millisecond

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
