package synth

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

const stopTime Seconds = 0.015

// Touch is how a patch is played on one occasion.
type Touch struct {
	Transpose Semitones
	Gain, Pan float64
	Length    Seconds // of the layers that sustain
}

// Voice is a patch while it sounds.
type Voice struct {
	tones    []tone
	stopping bool
	faded    float64 // from 0 to 1, once stopping
}

// Start sounds a patch. The dice make its noise differ each time.
func (p *Patch) Start(touch Touch, dice *rand.Rand) *Voice {
	voice := &Voice{tones: make([]tone, 0, len(p.Layers))}
	gain := touch.Gain * math.Pow(10, p.Level/20)
	for i := range p.Layers {
		layer := &p.Layers[i]
		hold := layer.Hold
		if layer.Sustain {
			hold = max(hold, touch.Length-layer.Attack)
		}
		// A quarter circle keeps the power even from one side to the other.
		right, left := math.Sincos((min(1, max(-1, touch.Pan+layer.Pan)) + 1) * math.Pi / 4)
		for n := range max(1, len(layer.Notes)) {
			voice.tones = append(voice.tones, tone{
				layer: layer, hold: hold,
				hz:   layer.hertz(n) * touch.Transpose.ratio(),
				gain: gain * layer.Gain,
				age:  -layer.At - Seconds(n)*layer.Every,
				left: float32(left), right: float32(right), reverb: float32(p.Reverb),
				source: newOscillator(layer.Wave, dice.Uint32()),
			})
		}
	}
	return voice
}

func (l *Layer) hertz(note int) float64 {
	if len(l.Notes) == 0 {
		return cmp.Or(l.Hz, hertzOfA4)
	}
	return hertzOfA4 * l.Notes[note].Pitch.ratio()
}

// Stop fades the voice out in a few milliseconds, which is too slow to click.
func (v *Voice) Stop() {
	v.stopping = true
}

func (v *Voice) render(bus *Bus, gain float64) {
	if v.stopping {
		v.faded = min(1, v.faded+float64(BlockTime/stopTime))
	}
	for i := range v.tones {
		if tone := &v.tones[i]; !tone.ended() {
			tone.render(bus, gain*(1-v.faded))
		}
	}
}

func (v *Voice) ended() bool {
	for i := range v.tones {
		if !v.tones[i].ended() {
			return v.faded == 1
		}
	}
	return true
}

// Render adds the next block of each voice to the bus, and returns the voices that still sound. A
// change in gain is spread over the block.
func Render(voices []*Voice, bus *Bus, gain float64) []*Voice {
	for _, voice := range voices {
		voice.render(bus, gain)
	}
	return slices.DeleteFunc(voices, (*Voice).ended)
}
