package mix

import (
	"math"

	"altair/render/sound/internal/synth"
)

// SpeechRate is the number of samples in a second of Speech.
const SpeechRate = 16000

const (
	upsampling = SampleRate / SpeechRate
	filterTaps = 16 // for each of the filter's phases
	// The music stays down through the pause between two sentences.
	speechDuckHold synth.Seconds = 0.6
	// Effects duck less than music, since they warn of danger.
	effectsUnderSpeech = 0.6
)

// Speech is other players' voices.
type Speech interface {
	// Render fills samples with what comes next, and reports whether anyone can be heard.
	Render(samples []float32) (heard bool)
}

// lowPass is a windowed sinc that cuts at half of SpeechRate, split by phase.
var lowPass = func() (phases [upsampling][filterTaps]float32) {
	const length = upsampling * filterTaps
	for i := range length {
		x := math.Pi * (float64(i) - (length-1)/2.0) / upsampling
		hann := math.Pow(math.Sin(math.Pi*(float64(i)+0.5)/length), 2)
		phases[i%upsampling][i/upsampling] = float32(math.Sin(x) / x * hann)
	}
	return phases
}()

// speechResampler upsamples speech to the mixer's rate.
type speechResampler struct {
	source  Speech // nil for none
	fetched [SpeechRate / 1000]float32
	unread  []float32           // the part of fetched that hasn't been read yet
	recent  [filterTaps]float32 // newest first
	phase   int
	duckFor synth.Seconds
	ducked  float64
}

func (s *speechResampler) isDucking() bool { return s.duckFor > 0 }

func (s *speechResampler) effectsGain() float64 { return 1 - s.ducked*(1-effectsUnderSpeech) }

func (s *speechResampler) render(bus *synth.Bus) {
	s.duckFor -= synth.BlockTime
	s.ducked = stepFade(s.ducked, s.isDucking(), duckTime)
	if s.source == nil {
		return
	}
	for i := range synth.BlockFrames {
		if s.phase == 0 {
			s.nextSample()
		}
		var sample float32
		for tap, weight := range &lowPass[s.phase] {
			sample += s.recent[tap] * weight
		}
		bus.Left[i] += sample
		bus.Right[i] += sample
		s.phase = (s.phase + 1) % upsampling
	}
}

func (s *speechResampler) nextSample() {
	if len(s.unread) == 0 {
		s.unread = s.fetched[:]
		if s.source.Render(s.unread) {
			s.duckFor = speechDuckHold
		}
	}
	copy(s.recent[1:], s.recent[:])
	s.recent[0], s.unread = s.unread[0], s.unread[1:]
}
