package synth

import (
	"cmp"
	"math"
	"math/bits"
	"sync"
)

// oscillator is the source of one layer's samples.
type oscillator struct {
	table            *wavetable // nil for noise
	sine             *cycle
	phase, modulator uint32
	noiseState       uint32
}

func newOscillator(wave Wave, seed uint32) oscillator {
	tables := wavetables()
	return oscillator{table: tables[wave], sine: &tables[sine][0], noiseState: seed}
}

func (o *oscillator) fill(block *Block, hz float64, fm FM) {
	switch {
	case o.table == nil:
		o.fillNoise(block)
	case fm.Depth > 0:
		o.fillModulated(block, hz, fm)
	default:
		o.fillPlain(block, hz)
	}
}

// fillNoise runs the congruential generator of Numerical Recipes, whose high bits are white enough.
func (o *oscillator) fillNoise(block *Block) {
	state := o.noiseState
	for i := range block {
		state = state*1664525 + 1013904223
		block[i] = float32(int32(state)) * (2.0 / fullTurn)
	}
	o.noiseState = state
}

func (o *oscillator) fillPlain(block *Block, hz float64) {
	wave, phase, step := o.table.cycleFor(hz), o.phase, phaseStep(hz)
	for i := range block {
		block[i] = wave.sampleAt(phase)
		phase += step
	}
	o.phase = phase
}

func (o *oscillator) fillModulated(block *Block, hz float64, fm FM) {
	wave, step, modulatorStep := o.table.cycleFor(hz), phaseStep(hz), phaseStep(hz*fm.Ratio)
	reach := float32(fm.Depth / (2 * math.Pi) * fullTurn)
	for i := range block {
		bend := uint32(int64(o.sine.sampleAt(o.modulator) * reach))
		block[i] = wave.sampleAt(o.phase + bend)
		o.phase += step
		o.modulator += modulatorStep
	}
}

func phaseStep(hz float64) uint32 {
	return uint32(min(hz, maxHz) / SampleRate * fullTurn)
}

// Wave names a layer's waveform.
type Wave string

const (
	noise Wave = "noise"
	sine  Wave = "sine"
)

// overtones gives each pitched wave the strength of its nth harmonic.
var overtones = map[Wave]func(n int) float64{
	sine:       harmonicSeries(1),
	"organ":    harmonicSeries(0.55, 0.4, 0.22, 0.25, 0, 0.1, 0, 0.1),
	"saw":      func(n int) float64 { return 0.6 / float64(n) },
	"square":   func(n int) float64 { return float64(n%2) / float64(n) },
	"triangle": func(n int) float64 { return 0.8 * float64(n%2*(2-n%4)) / float64(n*n) },
}

func harmonicSeries(strengths ...float64) func(int) float64 {
	return func(n int) float64 {
		if n > len(strengths) {
			return 0
		}
		return strengths[n-1]
	}
}

const (
	maxHz     = 20000
	cycleBits = 11
	cycleSize = 1 << cycleBits
	// fullTurn is one cycle in units of phase, so that a uint32 wraps by itself.
	fullTurn = 1 << 32
)

// cycle is one period of a wave.
type cycle [cycleSize]float32

func (c *cycle) sampleAt(phase uint32) float32 {
	i := phase >> (32 - cycleBits)
	between := float32(phase<<cycleBits) * (1.0 / fullTurn)
	return c[i] + (c[(i+1)%cycleSize]-c[i])*between
}

// wavetable holds a wave with 1, 2, 4 and so on up to 256 harmonics. High notes take fewer, because
// a harmonic above half the sample rate would fold back as an out-of-tune whistle.
type wavetable [9]cycle

func (w *wavetable) cycleFor(hz float64) *cycle {
	harmonics := max(1, uint(maxHz/hz))
	return &w[min(bits.Len(harmonics), len(w))-1]
}

var wavetables = sync.OnceValue(func() map[Wave]*wavetable {
	var fundamental cycle
	for i := range fundamental {
		fundamental[i] = float32(math.Sin(2 * math.Pi * float64(i) / cycleSize))
	}
	tables := map[Wave]*wavetable{}
	for wave, strength := range overtones {
		tables[wave] = sumHarmonics(&fundamental, strength)
	}
	return tables
})

func sumHarmonics(fundamental *cycle, strength func(int) float64) *wavetable {
	var table wavetable
	var sum cycle
	n := 1
	for level := range table {
		for ; n <= 1<<level; n++ {
			weight := float32(strength(n))
			for i := range sum {
				sum[i] += weight * fundamental[i*n%cycleSize]
			}
		}
		table[level] = sum
	}
	return &table
}

// Filter names a layer's filter type.
type Filter string

const (
	unfiltered Filter = ""
	lowPass    Filter = "low"
	bandPass   Filter = "band"
	highPass   Filter = "high"
)

// flatQ is the highest resonance that has no peak at the cutoff.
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
