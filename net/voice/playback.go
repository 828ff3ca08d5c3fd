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

const (
	// The pitch search covers 62 to 400 Hz.
	minPitchPeriod, maxPitchPeriod = SampleRate / 400, SampleRate / 62
	// Concealment fades out over 60 ms, because any longer sounds like a buzz.
	maxConcealedSamples = maxStallFrames * frameSamples
	crossfadeSamples    = SampleRate / 200
)

type frame [frameSamples]float32

// concealer conceals lost frames by repeating the last period of the voice's pitch.
type concealer struct {
	history          [2 * frameSamples]float32 // the latest received audio
	period           int                       // 0 unless it is concealing
	concealedSamples int                       // in the current gap
}

// concealFrame synthesises a replacement for a missing frame.
func (c *concealer) concealFrame(f *frame) {
	for i := range f {
		f[i] = c.nextSample()
	}
}

// addReceivedFrame adds a frame to the history. After a gap or a skip, it crossfades into the frame from the
// concealment.
func (c *concealer) addReceivedFrame(f *frame, afterSkip bool) {
	if c.period != 0 || afterSkip {
		for i := range crossfadeSamples {
			share := float32(i) / crossfadeSamples
			f[i] = f[i]*share + c.nextSample()*(1-share)
		}
	}
	c.period, c.concealedSamples = 0, 0
	copy(c.history[:], c.history[frameSamples:])
	copy(c.history[frameSamples:], f[:])
}

func (c *concealer) nextSample() float32 {
	if c.period == 0 {
		c.period = c.findPitchPeriod()
	}
	sample := c.history[len(c.history)-c.period+c.concealedSamples%c.period]
	c.concealedSamples = min(c.concealedSamples+1, maxConcealedSamples)
	return sample * (1 - float32(c.concealedSamples)/maxConcealedSamples)
}

// findPitchPeriod returns the lag at which the last 10 ms correlate best with the audio before them.
func (c *concealer) findPitchPeriod() int {
	const start = len(c.history) - frameSamples/2
	period, best := minPitchPeriod, 0.0
	for lag := minPitchPeriod; lag <= maxPitchPeriod; lag++ {
		var match, energy float64
		for i := start; i < len(c.history); i++ {
			earlier := float64(c.history[i-lag])
			match, energy = match+float64(c.history[i])*earlier, energy+earlier*earlier
		}
		if correlation := match / math.Sqrt(energy); correlation > best {
			period, best = lag, correlation
		}
	}
	return period
}
