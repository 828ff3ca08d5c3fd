package mix_test

import (
	"math"
	"slices"
	"testing"

	"altair/render/sound/bank"
	"altair/render/sound/internal/synth"
	"altair/render/sound/meter"
	"altair/render/sound/mix"
)

// newBeepMixer plays one cue, "beep": a dry 400 Hz sine with the given limits.
func newBeepMixer(rules bank.Effect, hold synth.Seconds) *mix.Mixer {
	rules.Layers = []synth.Layer{{Wave: "sine", Gain: 0.1, Hz: 400, Hold: hold, Decay: 0.01}}
	return mix.New(&bank.Bank{Effects: map[string]*bank.Effect{"beep": &rules}})
}

// measureBeepHz plays the cue and counts its cycles in a tenth of a second.
func measureBeepHz(mixer *mix.Mixer) (hz int) {
	mixer.Play("beep", 0, 1)
	frames := render(mixer, 0.2)[mix.SampleRate/100:]
	for i := range mix.SampleRate / 10 {
		if frames[i][0] < 0 && frames[i+1][0] >= 0 {
			hz += 10
		}
	}
	return hz
}

func TestHundredHitsAtOnceSoundLikeOne(t *testing.T) {
	one, hundred := mix.New(loadBuiltInBank(t)), mix.New(loadBuiltInBank(t))
	one.Play("hit", 0, 1)
	for range 100 {
		hundred.Play("hit", 0, 1)
	}
	if !slices.Equal(render(one, 0.2), render(hundred, 0.2)) {
		t.Error("they differ")
	}
}

func TestRepeatedHitsStayQuieterThanOneHurtCue(t *testing.T) {
	hits := meter.Measure(playAllCues(mix.New(loadBuiltInBank(t)), 2, []string{"hit"})).Loudest
	mixer := mix.New(loadBuiltInBank(t))
	mixer.Play("hurt", 0, 1)
	if hurt := measure(mixer, 1).Loudest; hits > hurt {
		t.Errorf("hits are %.1f LUFS, and the hurt cue %.1f", hits, hurt)
	}
}

func TestDistantCueDoesNotHideANearOne(t *testing.T) {
	mixer := newBeepMixer(bank.Effect{Voices: 2, Gap: 1}, 1)
	mixer.Play("beep", 0, 0.1)
	mixer.Play("beep", 0, 1)
	if peak := measure(mixer, 0.1).Peak; peak < -24 {
		t.Errorf("peak is %.1f dBFS", peak)
	}
}

func TestVoiceLimitEndsTheOldestVoices(t *testing.T) {
	peakOf := func(beeps int) float64 {
		mixer := newBeepMixer(bank.Effect{Voices: 3}, 5)
		for range beeps {
			mixer.Play("beep", 0, 1)
			render(mixer, 0.04) // whole cycles, so that the voices add in phase
		}
		return measure(mixer, 0.1).Peak
	}
	if two, three, ten := peakOf(2), peakOf(3), peakOf(10); three < two+3 || math.Abs(ten-three) > 0.1 {
		t.Errorf("2, 3 and 10 beeps peak at %.1f, %.1f and %.1f dBFS", two, three, ten)
	}
}

func TestPanMovesACueWithoutChangingItsPower(t *testing.T) {
	powers := func(pan float64) (left, right float64) {
		mixer := newBeepMixer(bank.Effect{Voices: 1}, 1)
		mixer.Play("beep", pan, 1)
		for _, frame := range render(mixer, 0.1) {
			left += float64(frame[0] * frame[0])
			right += float64(frame[1] * frame[1])
		}
		return left, right
	}
	near, far := powers(-1)
	if left, right := powers(1); near < 10*far || right < 10*left {
		t.Errorf("hard left is %.1f:%.1f, and hard right %.1f:%.1f", near, far, left, right)
	}
	if left, right := powers(0); left != right || math.Abs(left+right-near-far) > 0.01 {
		t.Errorf("the centre is %.1f:%.1f, and hard left %.1f:%.1f", left, right, near, far)
	}
}

func TestQuickRepeatsClimbAndAPauseResetsThem(t *testing.T) {
	mixer := newBeepMixer(bank.Effect{Voices: 1, Climb: []synth.Semitones{0, 12, 24}}, 0.15)
	got := []int{measureBeepHz(mixer), measureBeepHz(mixer), measureBeepHz(mixer), measureBeepHz(mixer)}
	render(mixer, 1)
	got = append(got, measureBeepHz(mixer))
	if want := []int{400, 800, 1600, 400, 400}; !slices.Equal(got, want) {
		t.Errorf("pitches are %v Hz, want %v", got, want)
	}
}

func TestPitchVariesWithinItsRange(t *testing.T) {
	mixer := newBeepMixer(bank.Effect{Voices: 1, Vary: 12}, 0.15)
	var pitches []int
	for range 20 {
		pitches = append(pitches, measureBeepHz(mixer))
	}
	if low, high := slices.Min(pitches), slices.Max(pitches); low < 200 || low > 350 || high < 450 || high > 800 {
		t.Errorf("pitches run from %d to %d Hz", low, high)
	}
}
