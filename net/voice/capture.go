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
	// DefaultGate lies between a quiet room and quiet speech.
	DefaultGate Level = 0.35
	// pushToTalkGate stops only silence, since a held key says that the rest is meant.
	pushToTalkGate Level = 0.05
	// The gate stays open for 300 ms, so that it does not bite off soft endings.
	hangoverFrames = 15
	// Speech is encoded at half its level. The decoder overshoots a clipped wave, and past full scale
	// it wraps round, which is a loud crackle.
	headroom = 2
)

// micEncoder cuts a microphone's samples into frames, and encodes those that are worth sending.
type micEncoder struct {
	encoder        *g722.Encoder
	pending        []int16 // less than a frame
	frameCount     uint32
	gateFramesLeft int // frames, before the gate closes

	level              Level
	capturedAt, sentAt time.Time
}

func newMicEncoder() micEncoder {
	return micEncoder{encoder: g722.NewEncoder(g722.Rate64000, 0), pending: make([]int16, 0, frameSamples)}
}

// closeGate is for when the microphone closes. An open gate would otherwise send the first that it hears
// when it next opens, with no key held.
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
			speech, spoken := m.encodeFrame(gate, allowed)
			if spoken && !yield(speech) {
				return
			}
		}
	}
}

func (m *micEncoder) encodeFrame(gate Level, allowed bool) (speech link.Speech, spoken bool) {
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
	case !isOpen: // to a listener the end looks like loss, and they would repeat its last note
		fadeOut(frame)
	}
	m.sentAt, speech.Frame = m.capturedAt, m.frameCount
	for i := range frame {
		frame[i] /= headroom
	}
	m.encoder.Encode(speech.Audio[:], frame)
	return speech, true
}

// frameLevel goes by the variance, since a cheap microphone's silence is not at zero.
func frameLevel(frame []int16) Level {
	var sum, squares float64
	for _, sample := range frame {
		value := float64(sample) / math.MaxInt16
		sum, squares = sum+value, squares+value*value
	}
	mean := sum / frameSamples
	const floor, span = 1e-6, 60 // of power; in dB
	return 1 + 10*math.Log10(max(floor, squares/frameSamples-mean*mean))/span
}

// fadeOut is silent from halfway, which leaves nothing to repeat.
func fadeOut(frame []int16) {
	const half = frameSamples / 2
	for i, sample := range frame {
		frame[i] = int16(int(sample) * max(0, half-i) / half)
	}
}
