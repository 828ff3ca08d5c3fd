// Package synth turns patches, which are stacks of oscillators and noise, into samples. It works a
// block at a time: envelopes, slides and sweeps are computed once a block, which keeps it cheap.
//
// Start with Patch. Patch.Start makes a Voice, with a tone for each layer, and Render adds voices to a Bus.
package synth

const (
	// SampleRate is the number of frames in a second.
	SampleRate = 48000
	// BlockFrames is short enough for a drum's attack, at 1.3 ms.
	BlockFrames = 64
	// BlockTime is how long one block plays.
	BlockTime = Seconds(BlockFrames) / SampleRate
)

// Seconds is time as the tables write it. It is counted in blocks, never read from a clock.
type Seconds float64

// Block is one channel's samples, at full scale from -1 to 1.
type Block [BlockFrames]float32

// Bus collects voices. Reverb is what they send to the room.
type Bus struct {
	Left, Right, Reverb Block
}
