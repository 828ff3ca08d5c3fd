package voice

import (
	"math"
	"time"

	"github.com/gotranspile/g722"

	"altair/net/link"
)

// speaker turns one other machine's packets back into sound.
type speaker struct {
	machine link.Key
	heardAt time.Time

	queue   queue
	decoder *g722.Decoder
	patch   patch
	frame   frame
	unread  int // samples, at the end of frame
}

func newSpeaker(machine link.Key) speaker {
	return speaker{machine: machine, decoder: g722.NewDecoder(g722.Rate64000, 0)}
}

func (s *speaker) sounding() bool { return s.queue.playing || s.unread > 0 }

func (s *speaker) addTo(samples []float32, volume float32) {
	for i := 0; i < len(samples) && s.sounding(); i++ {
		if s.unread == 0 {
			s.nextFrame()
		}
		samples[i] += s.frame[frameSamples-s.unread] * volume
		s.unread--
	}
}

func (s *speaker) nextFrame() {
	s.unread = frameSamples
	switch sound, turn := s.queue.take(); turn {
	case rest:
		s.frame, s.unread = frame{}, leadSamples
	case missing:
		s.patch.fill(&s.frame)
	default:
		var samples [frameSamples]int16
		s.decoder.Decode(samples[:], sound[:])
		for i, sample := range samples {
			s.frame[i] = min(max(float32(sample)*headroom/math.MaxInt16, -1), 1)
		}
		s.patch.note(&s.frame, turn == skipTo)
	}
}
