package mix_test

import (
	"math"
	"math/cmplx"
	"testing"

	"altair/render/sound/meter"
	"altair/render/sound/mix"
)

func TestEveryCueIsAudibleNeedsNoLimiterAndEnds(t *testing.T) {
	sounds := loadBuiltInBank(t)
	for cue := range sounds.Effects {
		mixer := mix.New(sounds)
		mixer.Play(cue, 0, 1)
		seconds := 5
		if cue == "sting/sunrise" { // it is the only music of a victory's dawn
			seconds = 8
		}
		frames := render(mixer, 1)
		for i := 1; i < seconds && meter.Measure(frames[len(frames)-mix.SampleRate/2:]).Peak > -70; i++ { // most are far shorter
			frames = append(frames, render(mixer, 1)...)
		}
		if reading := meter.Measure(frames); reading.Loudest < -34 || reading.Peak > -3 {
			t.Errorf("%s: %+.1f", cue, reading)
		}
		if peak := measure(mixer, 0.1).Peak; peak > -60 {
			t.Errorf("%s still peaks at %.1f dBFS after %d seconds", cue, peak, seconds)
		}
	}
}

func TestNoTwoCuesAreAlike(t *testing.T) {
	sounds := loadBuiltInBank(t)
	seen := map[string][]float64{}
	for cue := range sounds.Effects {
		mixer := mix.New(sounds)
		mixer.Play(cue, 0, 1)
		shape := spectrogram(render(mixer, 0.6))
		for other, otherShape := range seen {
			if alike := cosineSimilarity(shape, otherShape); alike > 0.9 {
				t.Errorf("%s and %s are %.0f%% alike", cue, other, 100*alike)
			}
		}
		seen[cue] = shape
	}
}

// spectrogram gives the strength of each semitone from 100 Hz up, in each 25 ms.
func spectrogram(frames []mix.Frame) (strengths []float64) {
	const window = mix.SampleRate / 40
	for ; len(frames) >= window; frames = frames[window:] {
		for semitone := range 72 {
			turn := cmplx.Rect(1, 2*math.Pi*100*math.Exp2(float64(semitone)/12)/mix.SampleRate)
			var sum complex128
			for _, frame := range frames[:window] {
				sum = sum*turn + complex(float64(frame[0]), 0)
			}
			strengths = append(strengths, cmplx.Abs(sum))
		}
	}
	return strengths
}

// cosineSimilarity is the cosine of the angle between two shapes: 1 if they differ only in volume.
func cosineSimilarity(a, b []float64) float64 {
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+a[i]*b[i], aa+a[i]*a[i], bb+b[i]*b[i]
	}
	return ab / math.Sqrt(aa*bb)
}
