// Package synth turns patches, which are stacks of oscillators and noise, into samples. It works a
// block at a time: envelopes, slides and sweeps are computed once a block, which keeps it cheap.
//
// Start with Patch. Patch.NewVoice makes a Voice, with a layerVoice for each layer, and RenderVoices adds voices to a Bus.
package synth

import (
	"errors"
	"fmt"
	"math"
	"strings"
)

const (
	// SampleRate is the number of frames in a second.
	SampleRate = 48000
	// BlockFrames is short enough for a drum's attack, at 1.3 ms.
	BlockFrames = 64
	// BlockTime is how long one block plays.
	BlockTime = Seconds(BlockFrames) / SampleRate
)

// Seconds is a duration in the sound tables. It is counted in blocks, never read from a clock.
type Seconds float64

// Block is one channel's samples, at full scale from -1 to 1.
type Block [BlockFrames]float32

// Bus collects voices. Reverb is their reverb send.
type Bus struct {
	Left, Right, Reverb Block
}

// Patch describes a sound effect, or an instrument playing A4.
type Patch struct {
	Level  float64 // in decibels
	Reverb float64 // the fraction sent to the reverb
	Layers []Layer
}

// Layer is one oscillator or noise, shaped by an envelope and a filter.
type Layer struct {
	Wave Wave
	Gain float64
	Pan  float64

	Hz      float64 // the pitch when there are no Notes; A4 if left out
	Notes   []Note  // the layer plays once for each
	Every   Seconds // between Notes; zero makes a chord
	Slide   Semitones
	Glide   Seconds // how long the slide takes; the whole layer if left out
	Vibrato Vibrato
	FM      FM

	At, Attack, Hold, Decay Seconds
	Sustain                 bool // holds for as long as the score's note

	Filter Filter
	Cutoff [2]float64 // in hertz, at the layer's start and at its end
	Q      float64    // resonance
}

// Vibrato wobbles a layer's pitch.
type Vibrato struct {
	Hz    float64
	Depth Semitones
}

// FM modulates a layer's phase with a sine at Ratio times its pitch, which makes bell and metal sounds. It fades with the envelope,
// like the overtones of something struck.
type FM struct {
	Ratio float64
	Depth float64 // in radians
}

// Check rejects a patch that would be silent, unstable or endless.
func (p *Patch) Check() error {
	if len(p.Layers) == 0 {
		return errors.New("no layers")
	}
	err := errors.Join(CheckRange("level", p.Level, -60, 12), CheckRange("reverb", p.Reverb, 0, 1))
	for i := range p.Layers {
		if layerErr := p.Layers[i].check(); layerErr != nil {
			err = errors.Join(err, fmt.Errorf("layer %d: %w", i+1, layerErr))
		}
	}
	return err
}

func (l *Layer) check() error {
	if _, pitched := overtones[l.Wave]; !pitched && l.Wave != noise {
		return fmt.Errorf("unknown wave %q", l.Wave)
	}
	const maxSeconds = 10
	return errors.Join(
		CheckRange("gain", l.Gain, 0.001, 4), CheckRange("pan", l.Pan, -1, 1),
		CheckRange("hz", l.Hz, 0, maxHz), CheckRange("slide", l.Slide, -60, 60),
		CheckRange("vibrato.hz", l.Vibrato.Hz, 0, 100), CheckRange("vibrato.depth", l.Vibrato.Depth, 0, 24),
		CheckRange("fm.ratio", l.FM.Ratio, 0, 16), CheckRange("fm.depth", l.FM.Depth, 0, 16),
		CheckRange("every", l.Every, 0, maxSeconds), CheckRange("glide", l.Glide, 0, maxSeconds),
		CheckRange("at", l.At, 0, maxSeconds), CheckRange("attack", l.Attack, 0, maxSeconds),
		CheckRange("hold", l.Hold, 0, maxSeconds), CheckRange("decay", l.Decay, 0.005, maxSeconds),
		l.checkFilter(),
	)
}

func (l *Layer) checkFilter() error {
	switch l.Filter {
	case lowPass, bandPass, highPass:
		return errors.Join(
			CheckRange("cutoff", l.Cutoff[0], 20, maxHz), CheckRange("cutoff", l.Cutoff[1], 20, maxHz),
			CheckRange("q", l.Q, 0, 20),
		)
	case unfiltered:
		if l.Cutoff != [2]float64{} || l.Q != 0 {
			return errors.New("cutoff and q need a filter")
		}
		return nil
	}
	return fmt.Errorf("unknown filter %q", l.Filter)
}

// CheckRange rejects a value outside a range. NaN is outside every range.
func CheckRange[T ~int | ~float64](key string, value, low, high T) error {
	if value >= low && value <= high {
		return nil
	}
	return fmt.Errorf("%s is %v, not from %v to %v", key, value, low, high)
}

// Semitones is an interval. As a pitch, it is measured from A4.
type Semitones float64

// Octave doubles a frequency.
const Octave Semitones = 12

const hertzOfA4 = 440

var naturals = map[byte]Semitones{'C': -9, 'D': -7, 'E': -5, 'F': -4, 'G': -2, 'A': 0, 'B': 2}

func (s Semitones) frequencyRatio() float64 {
	return math.Exp2(float64(s / Octave))
}

// Note is a pitch that is written by name, such as D4, C#5 or Bb2.
type Note struct {
	Pitch Semitones
}

// UnmarshalText reads a note's name.
func (n *Note) UnmarshalText(text []byte) error {
	pitch, octave, ok := CutPitch(string(text))
	if !ok || len(octave) != 1 || octave[0] < '0' || octave[0] > '8' {
		return fmt.Errorf("%q is not a note", text)
	}
	n.Pitch = pitch + (Semitones(octave[0])-'4')*Octave
	return nil
}

// CutPitch reads a letter and any accidental as a pitch in octave 4, and returns what follows them.
func CutPitch(name string) (pitch Semitones, rest string, ok bool) {
	if name == "" {
		return 0, "", false
	}
	pitch, ok = naturals[name[0]]
	if rest, sharp := strings.CutPrefix(name[1:], "#"); sharp {
		return pitch + 1, rest, ok
	}
	if rest, flat := strings.CutPrefix(name[1:], "b"); flat {
		return pitch - 1, rest, ok
	}
	return pitch, name[1:], ok
}
