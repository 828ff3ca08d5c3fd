package synth

import "math"

// oscillator is the source of one layer's samples.
type oscillator struct {
	table            *wavetable // nil for noise
	sine             *cycle
	phase, modulator uint32
	hiss             uint32
}

func newOscillator(wave Wave, seed uint32) oscillator {
	tables := wavetables()
	return oscillator{table: tables[wave], sine: &tables[sine][0], hiss: seed}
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
	hiss := o.hiss
	for i := range block {
		hiss = hiss*1664525 + 1013904223
		block[i] = float32(int32(hiss)) * (2.0 / fullTurn)
	}
	o.hiss = hiss
}

func (o *oscillator) fillPlain(block *Block, hz float64) {
	wave, phase, step := o.table.cycleFor(hz), o.phase, phaseStep(hz)
	for i := range block {
		block[i] = wave.at(phase)
		phase += step
	}
	o.phase = phase
}

func (o *oscillator) fillModulated(block *Block, hz float64, fm FM) {
	wave, step, modulatorStep := o.table.cycleFor(hz), phaseStep(hz), phaseStep(hz*fm.Ratio)
	reach := float32(fm.Depth / (2 * math.Pi) * fullTurn)
	for i := range block {
		bend := uint32(int64(o.sine.at(o.modulator) * reach))
		block[i] = wave.at(o.phase + bend)
		o.phase += step
		o.modulator += modulatorStep
	}
}

func phaseStep(hz float64) uint32 {
	return uint32(min(hz, highestHz) / Rate * fullTurn)
}
