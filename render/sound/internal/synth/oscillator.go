package synth

import "math"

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
