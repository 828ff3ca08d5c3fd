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
	// UsualGate lies between a quiet room and quiet speech.
	UsualGate Level = 0.35
	// pushGate stops only silence, since a held key says that the rest is meant.
	pushGate Level = 0.05
	// The gate stays open for 300 ms, so that it does not bite off soft endings.
	hangoverFrames = 15
	// Speech is encoded at half its level. The decoder overshoots a clipped wave, and past full scale
	// it wraps round, which is a loud crackle.
	headroom = 2
)

// mouth cuts a microphone's samples into frames, and encodes those that are worth sending.
type mouth struct {
	encoder *g722.Encoder
	pending []int16 // less than a frame
	count   uint32
	openFor int // frames, before the gate closes

	level            Level
	heardAt, spokeAt time.Time
}

func newMouth() mouth {
	return mouth{encoder: g722.NewEncoder(g722.Rate64000, 0), pending: make([]int16, 0, frameSamples)}
}

// shut is for when the microphone closes. An open gate would otherwise send the first that it hears
// when it next opens, with no key held.
func (m *mouth) shut() { m.pending, m.openFor = m.pending[:0], 0 }

// feed yields each frame that the samples complete, if it is to be sent.
func (m *mouth) feed(samples []int16, gate Level, allowed bool) iter.Seq[link.Speech] {
	return func(yield func(link.Speech) bool) {
		for len(samples) > 0 {
			n := min(len(samples), frameSamples-len(m.pending))
			m.pending, samples = append(m.pending, samples[:n]...), samples[n:]
			if len(m.pending) < frameSamples {
				return
			}
			speech, spoken := m.closeFrame(gate, allowed)
			if spoken && !yield(speech) {
				return
			}
		}
	}
}

func (m *mouth) closeFrame(gate Level, allowed bool) (speech link.Speech, spoken bool) {
	frame, wasOpen := m.pending, m.openFor > 0
	m.pending = m.pending[:0]
	m.count++
	m.level, m.heardAt = levelOf(frame), time.Now()
	switch {
	case !allowed:
		m.openFor = 0
	case m.level > gate:
		m.openFor = hangoverFrames
	case wasOpen:
		m.openFor--
	}
	switch isOpen := m.openFor > 0; {
	case !isOpen && !wasOpen:
		return speech, false
	case !isOpen: // to a listener the end looks like loss, and they would repeat its last note
		fadeOut(frame)
	}
	m.spokeAt, speech.Frame = m.heardAt, m.count
	for i := range frame {
		frame[i] /= headroom
	}
	m.encoder.Encode(speech.Sound[:], frame)
	return speech, true
}

// levelOf goes by the variance, since a cheap microphone's silence is not at zero.
func levelOf(frame []int16) Level {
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
