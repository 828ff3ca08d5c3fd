// Package meter measures the level of rendered sound, so that tests and tools can check it without listening.
package meter

import (
	"encoding/binary"
	"math"
	"os"

	"altair/render/sound/mix"
)

// windowFrames is the 400 ms window over which loudness is measured.
const windowFrames = mix.SampleRate * 4 / 10

// Reading describes a piece of sound. Silence reads as minus infinity.
type Reading struct {
	Peak    float64 // the largest sample, in dB of full scale
	Loudest float64 // the loudest 400 ms, in LUFS
	Average float64 // in LUFS, with no gate for pauses
}

// Measure weights frequencies as ITU-R BS.1770 does.
func Measure(frames []mix.Frame) Reading {
	filters := [...][2]biquad{kWeighting, kWeighting}
	window := make([]float64, windowFrames)
	var peak, total, recent, loudest float64
	for i, frame := range frames {
		var power float64
		for side, sample := range frame {
			peak = max(peak, math.Abs(float64(sample)))
			weighted := filters[side][1].filter(filters[side][0].filter(float64(sample)))
			power += weighted * weighted
		}
		total += power
		recent += power - window[i%windowFrames]
		window[i%windowFrames] = power
		loudest = max(loudest, recent)
	}
	return Reading{
		Peak:    20 * math.Log10(peak),
		Loudest: lufs(loudest / windowFrames),
		Average: lufs(total / float64(len(frames))),
	}
}

func lufs(power float64) float64 {
	return 10*math.Log10(power) - 0.691
}

// kWeighting is the K-weighting at 48 kHz: a shelf that lifts the treble, then a cut of the deep bass.
var kWeighting = [2]biquad{
	{b0: 1.53512486, b1: -2.69169619, b2: 1.19839281, a1: -1.69065929, a2: 0.73248077},
	{b0: 1, b1: -2, b2: 1, a1: -1.99004745, a2: 0.99007225},
}

type biquad struct {
	b0, b1, b2, a1, a2 float64
	z1, z2             float64
}

func (f *biquad) filter(in float64) float64 {
	out := f.b0*in + f.z1
	f.z1, f.z2 = f.b1*in-f.a1*out+f.z2, f.b2*in-f.a2*out
	return out
}

// WriteWAV writes 16-bit stereo, which any audio player can open.
func WriteWAV(path string, frames []mix.Frame) error {
	const frameSize, integerPCM, channels, bits = 4, 1, 2, 16
	le, size := binary.LittleEndian, uint32(len(frames)*frameSize)
	file := append(le.AppendUint32([]byte("RIFF"), 36+size), "WAVEfmt "...)
	for _, word := range []uint32{16, integerPCM | channels<<16, mix.SampleRate, mix.SampleRate * frameSize, frameSize | bits<<16} {
		file = le.AppendUint32(file, word) // the format chunk: its size, then its fields
	}
	file = le.AppendUint32(append(file, "data"...), size)
	for _, frame := range frames {
		for _, sample := range frame {
			file = le.AppendUint16(file, uint16(int16(sample*math.MaxInt16)))
		}
	}
	return os.WriteFile(path, file, 0o644)
}
