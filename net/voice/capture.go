package voice

import (
	"iter"
	"math"
	"time"

	"github.com/gotranspile/g722"

	"altair/net/link"
)

// Level is loudness on a meter's scale: 0 is 60 dB under full scale, and 1 is full scale.
type Level = float64

const (
	// DefaultGate is a noise gate threshold between a quiet room and quiet speech.
	DefaultGate Level = 0.35
	// pushToTalkGate blocks only silence, since the player is holding the key to be heard.
	pushToTalkGate Level = 0.05
	// The gate stays open for 300 ms after speech, so that it doesn't cut off soft endings.
	hangoverFrames = 15
	// Speech is encoded at half amplitude. The decoder overshoots on a clipped wave, and wraps around past full scale,
	// which makes a loud crackle.
	headroom = 2
)

// micEncoder splits microphone samples into frames, and encodes those that pass the noise gate.
type micEncoder struct {
	encoder        *g722.Encoder
	pending        []int16 // less than a frame
	frameCount     uint32
	gateFramesLeft int // until the gate closes

	level              Level
	capturedAt, sentAt time.Time
}

func newMicEncoder() micEncoder {
	return micEncoder{encoder: g722.NewEncoder(g722.Rate64000, 0), pending: make([]int16, 0, frameSamples)}
}

// closeGate is called when the microphone closes. Otherwise the open gate would send audio as soon as the microphone
// reopens, with no key held.
func (m *micEncoder) closeGate() { m.pending, m.gateFramesLeft = m.pending[:0], 0 }

// encodeSamples yields each frame that the samples complete, if it is to be sent.
func (m *micEncoder) encodeSamples(samples []int16, gate Level, allowed bool) iter.Seq[link.Speech] {
	return func(yield func(link.Speech) bool) {
		for len(samples) > 0 {
			n := min(len(samples), frameSamples-len(m.pending))
			m.pending, samples = append(m.pending, samples[:n]...), samples[n:]
			if len(m.pending) < frameSamples {
				return
			}
			speech, send := m.encodeFrame(gate, allowed)
			if send && !yield(speech) {
				return
			}
		}
	}
}

func (m *micEncoder) encodeFrame(gate Level, allowed bool) (speech link.Speech, send bool) {
	frame, wasOpen := m.pending, m.gateFramesLeft > 0
	m.pending = m.pending[:0]
	m.frameCount++
	m.level, m.capturedAt = frameLevel(frame), time.Now()
	switch {
	case !allowed:
		m.gateFramesLeft = 0
	case m.level > gate:
		m.gateFramesLeft = hangoverFrames
	case wasOpen:
		m.gateFramesLeft--
	}
	switch isOpen := m.gateFramesLeft > 0; {
	case !isOpen && !wasOpen:
		return speech, false
	case !isOpen: // fade out, or the listener would take the end for packet loss and repeat the last sound
		fadeOut(frame)
	}
	m.sentAt, speech.Frame = m.capturedAt, m.frameCount
	for i := range frame {
		frame[i] /= headroom
	}
	m.encoder.Encode(speech.Audio[:], frame)
	return speech, true
}

// frameLevel uses the variance, because cheap microphones have a DC offset.
func frameLevel(frame []int16) Level {
	var sum, squares float64
	for _, sample := range frame {
		value := float64(sample) / math.MaxInt16
		sum, squares = sum+value, squares+value*value
	}
	mean := sum / frameSamples
	const floor, span = 1e-6, 60 // the minimum power, and the meter's range in dB
	return 1 + 10*math.Log10(max(floor, squares/frameSamples-mean*mean))/span
}

// fadeOut fades a frame to silence by its midpoint, so that loss concealment has nothing to repeat.
func fadeOut(frame []int16) {
	const half = frameSamples / 2
	for i, sample := range frame {
		frame[i] = int16(int(sample) * max(0, half-i) / half)
	}
}
