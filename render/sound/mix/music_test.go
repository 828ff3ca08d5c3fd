package mix_test

import (
	"math"
	"testing"

	"altair/render/sound/bank"
	"altair/render/sound/internal/score"
	"altair/render/sound/internal/synth"
	"altair/render/sound/mix"
)

func newMixerWithTheme(t *testing.T, theme string, intensity float64) *mix.Mixer {
	mixer := mix.New(loadBuiltInBank(t))
	mixer.SetMusic(theme, intensity)
	render(mixer, 2)
	return mixer
}

func TestEveryThemeIsAudibleAndLeavesRoomForEffects(t *testing.T) {
	for theme := range loadBuiltInBank(t).Themes {
		if reading := measure(newMixerWithTheme(t, theme, 1), 6); reading.Average < -32 || reading.Peak > -6 {
			t.Errorf("%s: %+.1f", theme, reading)
		}
	}
}

func TestRunThemeGrowsWithIntensity(t *testing.T) {
	before := math.Inf(-1)
	for _, intensity := range []float64{0, 0.5, 1} {
		loudness := measure(newMixerWithTheme(t, "run", intensity), 10).Average
		if loudness < before+0.5 {
			t.Errorf("intensity %v is %.1f LUFS, after %.1f", intensity, loudness, before)
		}
		before = loudness
	}
}

func TestThemesCrossfadeWithoutAGap(t *testing.T) {
	mixer := newMixerWithTheme(t, "run", 1)
	mixer.SetMusic("boss", 1)
	for i := range 10 {
		if loudness := measure(mixer, 0.2).Average; loudness < -33 {
			t.Errorf("fifth %d of the fade is %.1f LUFS", i, loudness)
		}
	}
}

func TestEmptyThemeFadesToSilence(t *testing.T) {
	mixer := newMixerWithTheme(t, "boss", 1)
	mixer.SetMusic("", 0)
	render(mixer, 0.5)
	during := measure(mixer, 3.5).Peak
	if after := measure(mixer, 1).Peak; during < -25 || after > inaudible {
		t.Errorf("peaks are %.1f dBFS during the fade, and %.1f after", during, after)
	}
}

// newDroneMixer has a theme that hums for ten seconds and rests for ten, and a mute cue that ducks it.
func newDroneMixer() *mix.Mixer {
	hum := &synth.Patch{Layers: []synth.Layer{{Wave: "sine", Gain: 0.1, Hold: 10, Decay: 0.01}}}
	steps := [][]score.Note{{{Patch: hum, Params: synth.PlayParams{Gain: 1}}}, nil}
	mixer := mix.New(&bank.Bank{
		Themes:  map[string]*score.Score{"drone": {Step: 10, Steps: steps}},
		Effects: map[string]*bank.Effect{"sting": {Voices: 1, Duck: 1}},
	})
	mixer.SetMusic("drone", 1)
	render(mixer, 2)
	return mixer
}

func TestThemeResumesWhereItLeftOff(t *testing.T) {
	mixer := newDroneMixer()
	render(mixer, 9)
	mixer.SetMusic("", 0)
	render(mixer, 20)
	mixer.SetMusic("drone", 1)
	if measure(mixer, 5).Peak > inaudible || measure(mixer, 5).Peak < inaudible {
		t.Error("it did not finish its rest and then begin again")
	}
}

func TestMusicDucksUnderASting(t *testing.T) {
	mixer := newDroneMixer()
	before := measure(mixer, 0.1).Peak
	mixer.Play("sting", 0, 1)
	render(mixer, 0.5)
	during := measure(mixer, 0.1).Peak
	render(mixer, 1)
	if after := measure(mixer, 0.1).Peak; during > before-6 || after < before-0.1 {
		t.Errorf("peaks are %.1f dBFS before, %.1f during and %.1f after", before, during, after)
	}
}
