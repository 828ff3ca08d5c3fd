package synth

import (
	"cmp"
	"math"
)

// Filter names the frequencies that a layer keeps.
type Filter string

const (
	unfiltered Filter = ""
	lowPass    Filter = "low"
	bandPass   Filter = "band"
	highPass   Filter = "high"
)

// flatQ is the most resonance that raises no peak at the cutoff.
const flatQ = math.Sqrt2 / 2

// stateVariableFilter is a two-pole trapezoidal filter, which stays stable however fast it is swept.
type stateVariableFilter struct {
	band, low float32
}

func (f *stateVariableFilter) apply(block *Block, kind Filter, cutoff, q float64) {
	g := float32(math.Tan(math.Pi * cutoff / SampleRate))
	damping := float32(1 / max(0.1, cmp.Or(q, flatQ)))
	a1 := 1 / (1 + g*(g+damping))
	a2, a3 := g*a1, g*g*a1

	var ofInput, ofBand, ofLow float32
	switch kind {
	case lowPass:
		ofLow = 1
	case bandPass:
		ofBand = damping
	case highPass:
		ofInput, ofBand, ofLow = 1, -damping, -1
	}

	bandState, lowState := f.band, f.low
	for i, input := range block {
		drive := input - lowState
		band := a1*bandState + a2*drive
		low := lowState + a2*bandState + a3*drive
		bandState, lowState = 2*band-bandState, 2*low-lowState
		block[i] = ofInput*input + ofBand*band + ofLow*low
	}
	f.band, f.low = bandState, lowState
}
