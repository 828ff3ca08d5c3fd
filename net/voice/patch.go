package voice

import "math"

const (
	// A voice's pitch is from 400 Hz down to 62.
	shortestPeriod, longestPeriod = Rate / 400, Rate / 62
	// Made-up speech fades away in 60 ms, since a longer guess is a buzz.
	patchSamples = longestStall * frameSamples
	seamSamples  = Rate / 200
)

type frame [frameSamples]float32

// patch conceals lost frames by repeating the last period of the voice's pitch.
type patch struct {
	past   [2 * frameSamples]float32 // the latest speech that arrived
	period int                       // 0 unless frames are being made up
	made   int                       // samples, so far
}

// fill makes up a frame.
func (p *patch) fill(f *frame) {
	for i := range f {
		f[i] = p.nextSample()
	}
}

// note takes a frame that arrived. After a gap, it blends the frame's start with what would have come.
func (p *patch) note(f *frame, afterSkip bool) {
	if p.period != 0 || afterSkip {
		for i := range seamSamples {
			share := float32(i) / seamSamples
			f[i] = f[i]*share + p.nextSample()*(1-share)
		}
	}
	p.period, p.made = 0, 0
	copy(p.past[:], p.past[frameSamples:])
	copy(p.past[frameSamples:], f[:])
}

func (p *patch) nextSample() float32 {
	if p.period == 0 {
		p.period = p.findPeriod()
	}
	sample := p.past[len(p.past)-p.period+p.made%p.period]
	p.made = min(p.made+1, patchSamples)
	return sample * (1 - float32(p.made)/patchSamples)
}

// findPeriod is the lag at which the last 10 ms are most like what came before.
func (p *patch) findPeriod() int {
	const start = len(p.past) - frameSamples/2
	period, best := shortestPeriod, 0.0
	for lag := shortestPeriod; lag <= longestPeriod; lag++ {
		var match, energy float64
		for i := start; i < len(p.past); i++ {
			earlier := float64(p.past[i-lag])
			match, energy = match+float64(p.past[i])*earlier, energy+earlier*earlier
		}
		if likeness := match / math.Sqrt(energy); likeness > best {
			period, best = lag, likeness
		}
	}
	return period
}
