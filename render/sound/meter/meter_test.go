package meter

import (
	"math"
	"os"
	"path/filepath"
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

func TestWAVHasTheStandardHeader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.wav")
	if err := WriteWAV(path, []mix.Frame{{1, -1}}); err != nil {
		t.Fatal(err)
	}
	const want = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x02\x00\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x10\x00" +
		"data\x04\x00\x00\x00\xff\x7f\x01\x80"
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("wrote %q, error %v", got, err)
	}
}
