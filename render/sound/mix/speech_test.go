package mix_test

import (
	"math"
	"testing"

	"altair/net/voice"
	"altair/render/sound/mix"
)

// tone is a Speech that plays one pitch.
type tone struct {
	hz, amplitude float64
	heard         bool
	at            int
}

func (t *tone) Render(samples []float32) bool {
	for i := range samples {
		samples[i] = float32(t.amplitude * math.Sin(2*math.Pi*t.hz*float64(t.at)/mix.SpeechRate))
		t.at++
	}
	return t.heard
}

func amplitudeAt(frames []mix.Frame, hz float64) float64 {
	var along, across float64
	for i, frame := range frames {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / mix.SampleRate)
		along, across = along+float64(frame[1])*sin, across+float64(frame[1])*cos
	}
	return 2 * math.Hypot(along, across) / float64(len(frames))
}

func TestSpeechKeepsItsPitchAndGainsNoImage(t *testing.T) {
	if voice.SampleRate != mix.SpeechRate {
		t.Fatal("voice chat's rate is not the mixer's")
	}
	for _, hz := range []float64{100, 1000, 6000} {
		mixer := mix.New(loadBuiltInBank(t))
		mixer.SetSpeech(&tone{hz: hz, amplitude: 0.5, heard: true})
		render(mixer, 0.1)
		frames := render(mixer, 0.1)
		if own, image := amplitudeAt(frames, hz), amplitudeAt(frames, mix.SpeechRate-hz); math.Abs(own-0.5) > 0.02 || image > 0.005 {
			t.Errorf("%v Hz comes out at %.3f, and its image at %.4f", hz, own, image)
		}
	}
}

func TestMusicDucksUnderSpeechAndComesBack(t *testing.T) {
	plain, talked, voices := mix.New(loadBuiltInBank(t)), mix.New(loadBuiltInBank(t)), &tone{heard: true}
	talked.SetSpeech(voices)
	drop := func() float64 {
		render(plain, 2)
		render(talked, 2)
		return measure(plain, 1).Peak - measure(talked, 1).Peak
	}
	plain.SetMusic("run", 1)
	talked.SetMusic("run", 1)
	if dB := drop(); dB < 8 || dB > 10 {
		t.Errorf("the music drops by %.1f dB, want 9", dB)
	}
	if voices.heard = false; math.Abs(drop()) > 0.5 {
		t.Error("the music stays down")
	}
}
