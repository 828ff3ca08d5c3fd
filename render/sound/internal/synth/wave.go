package synth

import (
	"math"
	"math/bits"
	"sync"
)

// Wave names the raw tone of a layer.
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
