package synth

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

const fadeOutTime Seconds = 0.015

// PlayParams are the settings for one playback of a patch.
type PlayParams struct {
	Transpose Semitones
	Gain, Pan float64
	Length    Seconds // how long the Sustain layers are held
}

// Voice is a patch that is playing.
type Voice struct {
	layers   []layerVoice
	stopping bool
	faded    float64 // from 0 to 1, once stopping
}

// NewVoice starts playing a patch. The RNG makes its noise different each time.
func (p *Patch) NewVoice(params PlayParams, rng *rand.Rand) *Voice {
	voice := &Voice{layers: make([]layerVoice, 0, len(p.Layers))}
	gain := params.Gain * math.Pow(10, p.Level/20)
	for i := range p.Layers {
		layer := &p.Layers[i]
		hold := layer.Hold
		if layer.Sustain {
			hold = max(hold, params.Length-layer.Attack)
		}
		// Constant-power panning.
		right, left := math.Sincos((min(1, max(-1, params.Pan+layer.Pan)) + 1) * math.Pi / 4)
		for n := range max(1, len(layer.Notes)) {
			voice.layers = append(voice.layers, layerVoice{
				layer: layer, hold: hold,
				hz:   layer.noteFrequency(n) * params.Transpose.frequencyRatio(),
				gain: gain * layer.Gain,
				age:  -layer.At - Seconds(n)*layer.Every,
				left: float32(left), right: float32(right), reverb: float32(p.Reverb),
				source: newOscillator(layer.Wave, rng.Uint32()),
			})
		}
	}
	return voice
}

func (l *Layer) noteFrequency(note int) float64 {
	if len(l.Notes) == 0 {
		return cmp.Or(l.Hz, hertzOfA4)
	}
	return hertzOfA4 * l.Notes[note].Pitch.frequencyRatio()
}

// Stop fades the voice out over a few milliseconds, to avoid a click.
func (v *Voice) Stop() {
	v.stopping = true
}

func (v *Voice) render(bus *Bus, gain float64) {
	if v.stopping {
		v.faded = min(1, v.faded+float64(BlockTime/fadeOutTime))
	}
	for i := range v.layers {
		if tone := &v.layers[i]; !tone.ended() {
			tone.render(bus, gain*(1-v.faded))
		}
	}
}

func (v *Voice) ended() bool {
	for i := range v.layers {
		if !v.layers[i].ended() {
			return v.faded == 1
		}
	}
	return true
}

// RenderVoices adds the next block of each voice to the bus, and returns the voices that still sound. A
// change in gain is spread over the block.
func RenderVoices(voices []*Voice, bus *Bus, gain float64) []*Voice {
	for _, voice := range voices {
		voice.render(bus, gain)
	}
	return slices.DeleteFunc(voices, (*Voice).ended)
}

// layerVoice is one layer of a playing Voice.
type layerVoice struct {
	layer               *Layer
	hz, gain            float64
	age, hold           Seconds // age is negative until the layer begins
	left, right, reverb float32

	source    oscillator
	filter    stateVariableFilter
	amplitude float32 // where the last block ended, so that the next one joins it without a click
}

func (v *layerVoice) duration() Seconds {
	return v.layer.Attack + v.hold + v.layer.Decay
}

func (v *layerVoice) ended() bool {
	return v.age >= v.duration()
}

// envelope rises linearly, holds, and falls as a cube. That is close to a natural decay, but reaches zero.
func (v *layerVoice) envelope() float64 {
	if v.age < v.layer.Attack {
		return float64(v.age / v.layer.Attack)
	}
	left := float64(min(1, max(0, (v.duration()-v.age)/v.layer.Decay)))
	return left * left * left
}

func (v *layerVoice) pitch() float64 {
	l := v.layer
	if l.Slide == 0 && l.Vibrato.Depth == 0 {
		return v.hz
	}
	toGo := 1 - min(1, v.age/cmp.Or(l.Glide, v.duration()))
	slid := l.Slide * Semitones(1-toGo*toGo)
	wobble := l.Vibrato.Depth * Semitones(math.Sin(2*math.Pi*l.Vibrato.Hz*float64(v.age)))
	return v.hz * (slid + wobble).frequencyRatio()
}

func (v *layerVoice) cutoff() float64 {
	from, to := v.layer.Cutoff[0], v.layer.Cutoff[1]
	return from * math.Exp(math.Log(to/from)*float64(min(1, v.age/v.duration())))
}

func (v *layerVoice) render(bus *Bus, gain float64) {
	v.age += BlockTime
	if v.age <= 0 {
		return
	}
	l, envelope := v.layer, v.envelope()

	var block Block
	v.source.fill(&block, v.pitch(), FM{Ratio: l.FM.Ratio, Depth: l.FM.Depth * envelope})
	if l.Filter != unfiltered {
		v.filter.apply(&block, l.Filter, v.cutoff(), l.Q)
	}

	amplitude, target := v.amplitude, float32(envelope*v.gain*gain)
	ramp := (target - amplitude) / BlockFrames
	left, right, reverb := v.left, v.right, v.reverb
	for i := range block {
		amplitude += ramp
		sample := block[i] * amplitude
		bus.Left[i] += sample * left
		bus.Right[i] += sample * right
		bus.Reverb[i] += sample * reverb
	}
	v.amplitude = target
}
