package cue

import (
	"flag"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
	"altair/render/sound/bank"
	"altair/render/sound/meter"
	"altair/render/sound/mix"
)

var wavFile = flag.String("wav", "", "listen to a whole run, and write its loudest minute to this `file`")

const framesPerMinute = 60 * mix.SampleRate

// renderRunAudio renders what the first of four bots hears between two times of a run.
func renderRunAudio(t *testing.T, from, until fixed.Ticks) []mix.Frame {
	rules := data.BuiltIn()
	settings := world.DefaultSettings(rules, 0)
	settings.Seed, settings.StartAt, settings.Invulnerable = 1, from, true
	match, err := bot.NewSimulation(rules, settings, bot.Player{Class: 0}, bot.Player{Class: 1}, bot.Player{Class: 4}, bot.Player{Class: 7})
	if err != nil {
		t.Fatal(err)
	}
	sounds, err := bank.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	w, mixer := match.World, mix.New(sounds)
	var heard []mix.Frame
	for tick := make([]mix.Frame, mix.SampleRate/int(fixed.Second)); w.InRun() && w.Run.Clock < until; {
		match.Step()
		for i := range w.Events {
			Player{Speaker: mixer}.PlayEvent(w, Listener{Pos: w.Heroes[0].Pos}, &w.Events[i])
		}
		mixer.SetMusic(MusicFor(w))
		mixer.Render(tick)
		heard = append(heard, tick...)
	}
	return heard
}

func loudestMinute(heard []mix.Frame) (start int, reading meter.Reading) {
	reading = meter.Measure(heard[:min(framesPerMinute, len(heard))])
	for at := framesPerMinute / 4; at+framesPerMinute <= len(heard); at += framesPerMinute / 4 {
		if later := meter.Measure(heard[at : at+framesPerMinute]); later.Average > reading.Average {
			start, reading = at, later
		}
	}
	return start, reading
}

// Without -wav, this renders only the last surges and the last boss's arrival.
func TestTheLoudestMinuteDoesNotClip(t *testing.T) {
	from, until := 19*fixed.Minute+40*fixed.Second, 20*fixed.Minute+10*fixed.Second
	if *wavFile != "" {
		from, until = 0, 30*fixed.Minute
	}
	heard := renderRunAudio(t, from, until)
	start, reading := loudestMinute(heard)
	t.Logf("from %v: %+.1f", from+fixed.Ticks(start/mix.SampleRate)*fixed.Second, reading)
	clips := func(f mix.Frame) bool { return max(f[0], -f[0], f[1], -f[1]) > 0.9 }
	if slices.ContainsFunc(heard, clips) || reading.Average < -30 || reading.Average > -12 {
		t.Errorf("the fight reads %+v, and should be loud but stay 1 dB under full scale", reading)
	}
	if *wavFile != "" {
		if err := meter.WriteWAV(*wavFile, heard[start:start+framesPerMinute]); err != nil {
			t.Fatal(err)
		}
	}
}
