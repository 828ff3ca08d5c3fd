package synth

import (
	"errors"
	"fmt"
)

// Patch is the recipe for an effect, or for an instrument's A4.
type Patch struct {
	Level  float64 // in decibels
	Reverb float64 // the share sent to the room
	Layers []Layer
}

// Layer is one oscillator or noise, shaped by an envelope and a filter.
type Layer struct {
	Wave Wave
	Gain float64
	Pan  float64

	Hz      float64 // the pitch when there are no Notes; A4 if left out
	Notes   []Note  // each sounds the layer once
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

// FM bends a layer's phase with a sine at Ratio times its pitch, which makes bells and metal. It
// fades with the envelope, as the overtones of a struck thing do.
type FM struct {
	Ratio float64
	Depth float64 // in radians
}

// Check refuses a patch that would be silent, unstable or endless.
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

// CheckRange refuses a value outside a range. NaN is outside every range.
func CheckRange[T ~int | ~float64](key string, value, low, high T) error {
	if value >= low && value <= high {
		return nil
	}
	return fmt.Errorf("%s is %v, not from %v to %v", key, value, low, high)
}
