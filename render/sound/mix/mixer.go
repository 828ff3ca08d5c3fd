// Package mix blends effects, music and speech into one stereo stream. It has no device and no clock: time
// passes only as frames are rendered, and the same calls always give the same samples.
package mix

import (
	"math"
	"math/rand/v2"

	"altair/render/sound/bank"
	"altair/render/sound/internal/synth"
)

// SampleRate is the number of frames in a second.
const SampleRate = synth.SampleRate

// Frame is a left and a right sample, each from -1 to 1.
type Frame [2]float32

// Mixer plays a bank. It is for one goroutine at a time.
type Mixer struct {
	effects effectPlayer
	music   musicPlayer
	speech  speechResampler
	reverb  reverb
	limiter limiter

	musicGain, effectsGain float64

	block  [synth.BlockFrames]Frame
	unread []Frame // the end of block
}

// New returns a silent mixer at full volume.
func New(sounds *bank.Bank) *Mixer {
	rng := rand.New(rand.NewPCG(1, 1))
	return &Mixer{
		effects:   newEffectPlayer(sounds.Effects, rng),
		music:     newMusicPlayer(sounds.Themes, rng),
		reverb:    newReverb(),
		limiter:   limiter{gain: 1},
		musicGain: 1, effectsGain: 1,
	}
}

// Play starts a cue, if it exists. Pan runs from -1 (left) to 1 (right), and gain from 0 to 1.
func (m *Mixer) Play(cue string, pan, gain float64) {
	m.effects.play(cue, clamp(pan, -1), clamp(gain, 0))
}

// SetMusic fades to a theme, or to silence if there is no such theme. Intensity runs from 0 to 1.
func (m *Mixer) SetMusic(theme string, intensity float64) {
	m.music.setTheme(theme, clamp(intensity, 0))
}

// SetSpeech mixes in speech, and has the rest duck under it.
func (m *Mixer) SetSpeech(voices Speech) { m.speech.source = voices }

// SetVolumes takes settings from 0 to 1, and squares them so that a slider's steps sound even.
func (m *Mixer) SetVolumes(music, effects float64) {
	music, effects = clamp(music, 0), clamp(effects, 0)
	m.musicGain, m.effectsGain = music*music, effects*effects
}

// Render fills frames with what comes next.
func (m *Mixer) Render(frames []Frame) {
	for len(frames) > 0 {
		if len(m.unread) == 0 {
			m.renderBlock()
		}
		n := copy(frames, m.unread)
		frames, m.unread = frames[n:], m.unread[n:]
	}
}

func (m *Mixer) renderBlock() {
	var bus synth.Bus
	m.speech.render(&bus)
	m.effects.render(&bus, m.effectsGain*m.speech.effectsGain())
	m.music.render(&bus, m.musicGain, m.speech.isDucking() || m.effects.isDucking() && m.effectsGain > 0)
	m.reverb.apply(&bus)
	m.limiter.apply(&bus, &m.block)
	m.unread = m.block[:]
}

// clamp keeps a value between low and 1. NaN becomes zero, or it would stay in the reverb for ever.
func clamp(value, low float64) float64 {
	if math.IsNaN(value) {
		return 0
	}
	return min(1, max(low, value))
}
