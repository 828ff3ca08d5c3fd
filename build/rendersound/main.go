// Command rendersound renders cues or a theme to a WAV file, and prints their peak and loudness.
//
//	go run ./build/rendersound                       every cue
//	go run ./build/rendersound -o hit.wav hit kill   some cues, one after another
//	go run ./build/rendersound -intensity 0.5 run    a theme, once through
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"slices"
	"time"

	"altair/render/sound/bank"
	"altair/render/sound/meter"
	"altair/render/sound/mix"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "", "the WAV `file` to write")
	intensity := flag.Float64("intensity", 1, "of a theme, from 0 to 1")
	flag.Parse()
	if err := renderAndMeasure(flag.Args(), *intensity, *out); err != nil {
		log.Fatal(err)
	}
}

func renderAndMeasure(names []string, intensity float64, out string) error {
	sounds, err := bank.Builtin()
	if err != nil {
		return err
	}
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(sounds.Effects))
	}
	fmt.Printf("%-22s %8s %10s %13s %13s %7s\n", "", "seconds", "peak dBFS", "loudest LUFS", "average LUFS", "core %")
	var all []mix.Frame
	for _, name := range names {
		began := time.Now()
		frames, err := renderSound(sounds, name, intensity)
		if err != nil {
			return err
		}
		spent, seconds := time.Since(began).Seconds(), float64(len(frames))/mix.SampleRate
		reading := meter.Measure(frames)
		fmt.Printf("%-22s %8.1f %10.1f %13.1f %13.1f %7.1f\n",
			name, seconds, reading.Peak, reading.Loudest, reading.Average, 100*spent/seconds)
		all = append(all, frames...)
	}
	if out == "" {
		return nil
	}
	return meter.WriteWAV(out, all)
}

func renderSound(sounds *bank.Bank, name string, intensity float64) ([]mix.Frame, error) {
	mixer := mix.New(sounds)
	if theme := sounds.Themes[name]; theme != nil {
		mixer.SetMusic(name, intensity)
		frames := make([]mix.Frame, int(theme.Length()*mix.SampleRate))
		mixer.Render(frames)
		return frames, nil
	}
	if sounds.Effects[name] == nil {
		return nil, fmt.Errorf("no cue or theme is called %s", name)
	}
	mixer.Play(name, 0, 1)
	return renderUntilQuiet(mixer), nil
}

func renderUntilQuiet(mixer *mix.Mixer) []mix.Frame {
	const quiet = 0.001
	audible := func(f mix.Frame) bool { return max(f[0], f[1]) > quiet }
	var frames []mix.Frame
	for chunk := make([]mix.Frame, mix.SampleRate/4); ; {
		mixer.Render(chunk)
		frames = append(frames, chunk...)
		if !slices.ContainsFunc(chunk, audible) {
			return frames
		}
	}
}
