package meter

import (
	"encoding/binary"
	"math"
	"os"

	"altair/render/sound/mix"
)

// wavHeader is the 44 bytes that open a plain WAV file.
type wavHeader struct {
	riff                    [4]byte
	restSize                uint32
	waveAndFormat           [8]byte
	formatSize              uint32
	encoding, channels      uint16
	rate, bytesPerSecond    uint32
	frameSize, bitsInSample uint16
	data                    [4]byte
	dataSize                uint32
}

// WriteWAV writes 16-bit stereo, which every player opens.
func WriteWAV(path string, frames []mix.Frame) error {
	const frameSize, integerPCM = 4, 1
	size := uint32(len(frames) * frameSize)
	file, err := binary.Append(nil, binary.LittleEndian, wavHeader{
		riff: [4]byte([]byte("RIFF")), restSize: 36 + size,
		waveAndFormat: [8]byte([]byte("WAVEfmt ")), formatSize: 16,
		encoding: integerPCM, channels: 2,
		rate: mix.SampleRate, bytesPerSecond: mix.SampleRate * frameSize,
		frameSize: frameSize, bitsInSample: 16,
		data: [4]byte([]byte("data")), dataSize: size,
	})
	if err != nil {
		return err
	}
	for _, frame := range frames {
		for _, sample := range frame {
			file = binary.LittleEndian.AppendUint16(file, uint16(int16(sample*math.MaxInt16)))
		}
	}
	return os.WriteFile(path, file, 0o644)
}
