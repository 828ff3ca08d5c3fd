package synth

import (
	"cmp"
	"math"
)

// tone is one layer while it sounds.
type tone struct {
	layer               *Layer
	hz, gain            float64
	age, hold           Seconds // age is negative until the layer begins
	left, right, reverb float32

	source    oscillator
	filter    stateVariable
	amplitude float32 // where the last block ended, so that the next one joins it without a click
}

func (t *tone) length() Seconds {
	return t.layer.Attack + t.hold + t.layer.Decay
}

func (t *tone) ended() bool {
	return t.age >= t.length()
}

// envelope rises in a line, holds, and falls as a cube: near to a natural decay, but it reaches zero.
func (t *tone) envelope() float64 {
	if t.age < t.layer.Attack {
		return float64(t.age / t.layer.Attack)
	}
	left := float64(min(1, max(0, (t.length()-t.age)/t.layer.Decay)))
	return left * left * left
}

func (t *tone) pitch() float64 {
	l := t.layer
	if l.Slide == 0 && l.Vibrato.Depth == 0 {
		return t.hz
	}
	toGo := 1 - min(1, t.age/cmp.Or(l.Glide, t.length()))
	slid := l.Slide * Semitones(1-toGo*toGo)
	wobble := l.Vibrato.Depth * Semitones(math.Sin(2*math.Pi*l.Vibrato.Hz*float64(t.age)))
	return t.hz * (slid + wobble).ratio()
}

func (t *tone) cutoff() float64 {
	from, to := t.layer.Cutoff[0], t.layer.Cutoff[1]
	return from * math.Exp(math.Log(to/from)*float64(min(1, t.age/t.length())))
}

func (t *tone) render(bus *Bus, gain float64) {
	t.age += BlockTime
	if t.age <= 0 {
		return
	}
	l, envelope := t.layer, t.envelope()

	var block Block
	t.source.fill(&block, t.pitch(), FM{Ratio: l.FM.Ratio, Depth: l.FM.Depth * envelope})
	if l.Filter != unfiltered {
		t.filter.apply(&block, l.Filter, t.cutoff(), l.Q)
	}

	amplitude, target := t.amplitude, float32(envelope*t.gain*gain)
	ramp := (target - amplitude) / BlockFrames
	left, right, reverb := t.left, t.right, t.reverb
	for i := range block {
		amplitude += ramp
		sample := block[i] * amplitude
		bus.Left[i] += sample * left
		bus.Right[i] += sample * right
		bus.Reverb[i] += sample * reverb
	}
	t.amplitude = target
}
