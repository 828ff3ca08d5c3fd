package synth

import (
	"cmp"
	"math"
)

// layerVoice is one layer while it sounds.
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

// envelope rises in a line, holds, and falls as a cube: near to a natural decay, but it reaches zero.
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
