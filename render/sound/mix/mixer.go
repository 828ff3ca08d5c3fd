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
	unread []Frame // the part of block that hasn't been read yet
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

// SetSpeech mixes in speech, and turns the music and effects down while it plays.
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

const (
	// ceiling is 1 dB under full scale, which leaves room for the device's resampling.
	ceiling                   = 0.89
	releaseTime synth.Seconds = 0.25
)

// limiter keeps every sample under the ceiling. It holds one block back, so that it can lower the gain smoothly before a
// peak instead of clipping it.
type limiter struct {
	held     synth.Bus
	heldPeak float32
	gain     float32
}

func (l *limiter) apply(next *synth.Bus, out *[synth.BlockFrames]Frame) {
	var nextPeak float32
	for i := range synth.BlockFrames {
		nextPeak = max(nextPeak, next.Left[i], -next.Left[i], next.Right[i], -next.Right[i])
	}
	// The gains at both ends of the ramp keep the held block under the ceiling, so every gain between them does too.
	released := l.gain + (1-l.gain)*float32(synth.BlockTime/releaseTime)
	target := min(released, ceiling/max(ceiling, l.heldPeak, nextPeak))
	for i := range out {
		gain := l.gain + (target-l.gain)*float32(i+1)/synth.BlockFrames
		out[i] = Frame{l.held.Left[i] * gain, l.held.Right[i] * gain}
	}
	l.held, l.heldPeak, l.gain = *next, nextPeak, target
}

const (
	// feedback gives a tail of about two seconds.
	feedback = 0.82
	// brightness is the fraction of the treble that survives each echo.
	brightness = 0.4
	diffusion  = 0.6
	wetGain    = 0.4
	// antiDenormal is far below hearing. It keeps a dying tail out of the denormal numbers, which are slow.
	antiDenormal = 1e-15
)

// reverb sounds like a stone room: all-pass filters diffuse the input, and four delays feed each other.
type reverb struct {
	allPasses [3]delay
	delays    [4]delay
	damped    [4]float32
}

// newReverb uses lengths that are prime, so that echoes never line up into a pitch.
func newReverb() reverb {
	return reverb{
		allPasses: [...]delay{newDelay(241), newDelay(557), newDelay(887)},
		delays:    [...]delay{newDelay(1949), newDelay(2477), newDelay(3089), newDelay(3719)},
	}
}

func (r *reverb) apply(bus *synth.Bus) {
	for i, input := range bus.Reverb {
		input += antiDenormal
		for n := range r.allPasses {
			input = r.allPasses[n].allPass(input)
		}
		for n := range r.delays {
			r.damped[n] += (r.delays[n].oldest() - r.damped[n]) * brightness
		}
		a, b, c, d := r.damped[0], r.damped[1], r.damped[2], r.damped[3]
		// Half of a Hadamard matrix mixes the four without adding energy.
		for n, mixed := range [...]float32{a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d} {
			r.delays[n].push(input + mixed*(feedback/2))
		}
		bus.Left[i] += (a - d) * wetGain
		bus.Right[i] += (b - c) * wetGain
	}
}

// delay is a delay line: a ring buffer of samples.
type delay struct {
	samples []float32
	index   int
}

func newDelay(frames int) delay {
	return delay{samples: make([]float32, frames)}
}

func (d *delay) oldest() float32 {
	return d.samples[d.index]
}

func (d *delay) push(sample float32) {
	d.samples[d.index] = sample
	if d.index++; d.index == len(d.samples) {
		d.index = 0
	}
}

func (d *delay) allPass(input float32) float32 {
	delayed := d.oldest()
	fed := input + delayed*diffusion
	d.push(fed)
	return delayed - fed*diffusion
}
