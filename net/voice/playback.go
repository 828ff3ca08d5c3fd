package voice

import (
	"math"
	"time"

	"github.com/gotranspile/g722"

	"altair/net/link"
)

// playbackStream buffers and decodes one other machine's speech.
type playbackStream struct {
	machine link.Key
	heardAt time.Time

	buffer    jitterBuffer
	decoder   *g722.Decoder
	concealer concealer
	frame     frame
	unread    int // samples left at the end of frame
}

func newPlaybackStream(machine link.Key) playbackStream {
	return playbackStream{machine: machine, decoder: g722.NewDecoder(g722.Rate64000, 0)}
}

func (s *playbackStream) isPlaying() bool { return s.buffer.playing || s.unread > 0 }

func (s *playbackStream) mixInto(samples []float32, volume float32) {
	for i := 0; i < len(samples) && s.isPlaying(); i++ {
		if s.unread == 0 {
			s.decodeNextFrame()
		}
		samples[i] += s.frame[frameSamples-s.unread] * volume
		s.unread--
	}
}

func (s *playbackStream) decodeNextFrame() {
	s.unread = frameSamples
	switch audio, kind := s.buffer.nextPlayout(); kind {
	case playSilence:
		s.frame, s.unread = frame{}, initialDelaySamples
	case playMissing:
		s.concealer.concealFrame(&s.frame)
	default:
		var samples [frameSamples]int16
		s.decoder.Decode(samples[:], audio[:])
		for i, sample := range samples {
			s.frame[i] = min(max(float32(sample)*headroom/math.MaxInt16, -1), 1)
		}
		s.concealer.addReceivedFrame(&s.frame, kind == playAfterSkip)
	}
}
