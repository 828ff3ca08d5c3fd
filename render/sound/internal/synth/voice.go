package synth

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

const fadeOutTime Seconds = 0.015

// PlayParams is how a patch is played on one occasion.
type PlayParams struct {
	Transpose Semitones
	Gain, Pan float64
	Length    Seconds // of the layers that sustain
}

// Voice is a patch while it sounds.
type Voice struct {
	layers   []layerVoice
	stopping bool
	faded    float64 // from 0 to 1, once stopping
}

// NewVoice sounds a patch. The dice make its noise differ each time.
func (p *Patch) NewVoice(params PlayParams, rng *rand.Rand) *Voice {
	voice := &Voice{layers: make([]layerVoice, 0, len(p.Layers))}
	gain := params.Gain * math.Pow(10, p.Level/20)
	for i := range p.Layers {
		layer := &p.Layers[i]
		hold := layer.Hold
		if layer.Sustain {
			hold = max(hold, params.Length-layer.Attack)
		}
		// A quarter circle keeps the power even from one side to the other.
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

// Stop fades the voice out in a few milliseconds, which is too slow to click.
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
