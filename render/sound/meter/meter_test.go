package meter

import (
	"math"
	"testing"

	"altair/render/sound/mix"
)

func TestStereoKilohertzToneIsAsLoudAsItsPeak(t *testing.T) {
	frames := make([]mix.Frame, mix.SampleRate)
	for i := range frames {
		sample := float32(0.1 * math.Sin(2*math.Pi*1000*float64(i)/mix.SampleRate))
		frames[i] = mix.Frame{sample, sample}
	}
	reading := Measure(frames)
	for _, level := range []float64{reading.Peak, reading.Loudest, reading.Average} {
		if math.Abs(level+20) > 0.1 {
			t.Fatalf("%+.2f, want -20 for each", reading)
		}
	}
}
