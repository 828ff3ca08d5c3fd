package mix

import "altair/render/sound/internal/synth"

const (
	// ceiling is 1 dB under full scale, which leaves room for the device's resampling.
	ceiling                   = 0.89
	releaseTime synth.Seconds = 0.25
)

// limiter keeps every sample under the ceiling. It holds one block back, so that it can turn down
// smoothly before a peak arrives and need not flatten it.
type limiter struct {
	held     synth.Bus
	heldPeak float32
	gain     float32
}

func (l *limiter) apply(next *synth.Bus, out *[synth.BlockFrames]Frame) {
	var nextPeak float32
	for i := range synth.BlockFrames {
		nextPeak = max(nextPeak, next.Left[i], -next.Left[i], next.Right[i], -next.Right[i])
	}
	// Both ends of the ramp are safe for the held block, so every point between them is too.
	released := l.gain + (1-l.gain)*float32(synth.BlockTime/releaseTime)
	target := min(released, ceiling/max(ceiling, l.heldPeak, nextPeak))
	for i := range out {
		gain := l.gain + (target-l.gain)*float32(i+1)/synth.BlockFrames
		out[i] = Frame{l.held.Left[i] * gain, l.held.Right[i] * gain}
	}
	l.held, l.heldPeak, l.gain = *next, nextPeak, target
}
