package mix

import "altair/render/sound/internal/synth"

const (
	// feedback lets the room ring for about two seconds.
	feedback = 0.82
	// brightness is the share of the treble that survives each echo.
	brightness = 0.4
	diffusion  = 0.6
	wetGain    = 0.4
	// antiDenormal is far below hearing. It keeps a dying tail out of the denormal numbers, which are slow.
	antiDenormal = 1e-15
)

// reverb is a stone crypt: all-pass filters smear the input, and four delays feed each other.
type reverb struct {
	allPasses [3]delay
	delays    [4]delay
	damped    [4]float32
}

// newReverb uses lengths that are prime, so that echoes never line up into a pitch.
func newReverb() reverb {
	return reverb{
		allPasses: [...]delay{newDelay(241), newDelay(557), newDelay(887)},
		delays:    [...]delay{newDelay(1949), newDelay(2477), newDelay(3089), newDelay(3719)},
	}
}

func (r *reverb) apply(bus *synth.Bus) {
	for i, input := range bus.Reverb {
		input += antiDenormal
		for n := range r.allPasses {
			input = r.allPasses[n].allPass(input)
		}
		for n := range r.delays {
			r.damped[n] += (r.delays[n].oldest() - r.damped[n]) * brightness
		}
		a, b, c, d := r.damped[0], r.damped[1], r.damped[2], r.damped[3]
		// Half of a Hadamard matrix mixes the four without adding energy.
		for n, mixed := range [...]float32{a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d} {
			r.delays[n].push(input + mixed*(feedback/2))
		}
		bus.Left[i] += (a - d) * wetGain
		bus.Right[i] += (b - c) * wetGain
	}
}

// delay is a ring of samples.
type delay struct {
	samples []float32
	index   int
}

func newDelay(frames int) delay {
	return delay{samples: make([]float32, frames)}
}

func (d *delay) oldest() float32 {
	return d.samples[d.index]
}

func (d *delay) push(sample float32) {
	d.samples[d.index] = sample
	if d.index++; d.index == len(d.samples) {
		d.index = 0
	}
}

func (d *delay) allPass(input float32) float32 {
	delayed := d.oldest()
	fed := input + delayed*diffusion
	d.push(fed)
	return delayed - fed*diffusion
}
