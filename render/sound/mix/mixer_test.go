package mix_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"altair/render/sound/bank"
	"altair/render/sound/meter"
	"altair/render/sound/mix"
)

// inaudible is a peak, in dBFS, that nobody hears.
const inaudible = -70

func loadBuiltInBank(t testing.TB) *bank.Bank {
	t.Helper()
	sounds, err := bank.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return sounds
}

func render(mixer *mix.Mixer, seconds float64) []mix.Frame {
	frames := make([]mix.Frame, int(seconds*mix.SampleRate))
	mixer.Render(frames)
	return frames
}

func measure(mixer *mix.Mixer, seconds float64) meter.Reading {
	return meter.Measure(render(mixer, seconds))
}

// playAllCues plays all the cues on every frame of a game.
func playAllCues(mixer *mix.Mixer, seconds int, cues []string) []mix.Frame {
	var frames []mix.Frame
	for range seconds * 60 {
		for _, cue := range cues {
			mixer.Play(cue, -1, 1)
		}
		frames = append(frames, render(mixer, 1.0/60)...)
	}
	return frames
}

func TestAllCuesAtOnceNeverClip(t *testing.T) {
	sounds := loadBuiltInBank(t)
	mixer := mix.New(sounds)
	mixer.SetMusic("boss", 1)
	peak := meter.Measure(playAllCues(mixer, 3, slices.Sorted(maps.Keys(sounds.Effects)))).Peak
	if !(peak > -1.1 && peak < -1) {
		t.Errorf("peak is %.2f dBFS, want the limiter's ceiling", peak)
	}
}

func TestOutOfRangeArgumentsDoNotCorruptTheMix(t *testing.T) {
	mixer := mix.New(loadBuiltInBank(t))
	for _, wild := range []float64{math.NaN(), math.Inf(-1), math.Inf(1)} {
		mixer.SetVolumes(wild, wild)
		mixer.SetMusic("run", wild)
		mixer.Play("strike", wild, wild)
		mixer.Play("no such cue", 0, 1)
		if peak := measure(mixer, 0.2).Peak; !(peak < 0) {
			t.Errorf("after %v the peak is %v", wild, peak)
		}
	}
}

func TestMusicAndEffectsVolumesAreIndependent(t *testing.T) {
	peak := func(theme, cue string, music, effects float64) float64 {
		mixer := mix.New(loadBuiltInBank(t))
		mixer.SetVolumes(music, effects)
		mixer.SetMusic(theme, 1)
		mixer.Play(cue, 0, 1)
		return measure(mixer, 1).Peak
	}
	if peak("run", "", 0, 1) > inaudible || peak("", "strike", 1, 0) > inaudible {
		t.Error("a muted half is heard")
	}
	if peak("run", "", 1, 0) < inaudible || peak("", "strike", 0, 1) < inaudible {
		t.Error("muting one half silences the other")
	}
}

// BenchmarkSecondOfBattle costs 1% of a core for each 10 ms that it reports.
func BenchmarkSecondOfBattle(b *testing.B) {
	mixer := mix.New(loadBuiltInBank(b))
	mixer.SetMusic("boss", 1)
	cues := []string{
		"hit", "kill", "pickup/gem", "weapon/broad-sword", "weapon/arcane-bolt", "weapon/iron-shortbow",
		"weapon/holy-water", "weapon/lightning-ring", "weapon/runic-orbs",
	}
	for b.Loop() {
		playAllCues(mixer, 1, cues)
	}
}
