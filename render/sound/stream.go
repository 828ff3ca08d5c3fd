package sound

import (
	"encoding/binary"
	"math"

	"altair/render/sound/mix"
)

const (
	bytesPerSample = 4
	bytesPerFrame  = 2 * bytesPerSample
	// framesPerRead is small because the player asks for a whole buffer whenever it has room for
	// one byte. Whatever it is given beyond that room is delay, and keeps Play waiting for the lock.
	framesPerRead = 64
)

// stream is a speaker's mix as endless little-endian float32 stereo.
type stream struct {
	speaker *Speaker
	mixer   *mix.Mixer
	frames  [framesPerRead]mix.Frame
}

func (st *stream) Read(p []byte) (int, error) {
	frames := st.frames[:min(framesPerRead, len(p)/bytesPerFrame)]
	st.render(frames)
	written := p[:0]
	for _, frame := range frames {
		for _, sample := range frame {
			written = binary.LittleEndian.AppendUint32(written, math.Float32bits(sample))
		}
	}
	return len(written), nil
}

func (st *stream) render(frames []mix.Frame) {
	s := st.speaker
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mixer = st.mixer
	s.mixer.SetVolumes(s.musicVolume, s.effectsVolume)
	s.mixer.SetMusic(s.theme, s.intensity)
	s.mixer.Render(frames)
}
