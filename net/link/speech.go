package link

import "altair/game/world"

// SpeechBytes is 20 ms of G.722.
const SpeechBytes = 160

// EncodedAudio is one frame of encoded speech.
type EncodedAudio [SpeechBytes]byte

// Speech is one packet on a link's audio track.
type Speech struct {
	Frame uint32 // counts the speaker's frames, the unsent silent ones too
	Audio EncodedAudio

	// Where two guests have no link, their host passes the speech on.
	RelayTo world.SeatSet // on the way to the host: the seats that it is for
	From    world.SeatSet // on the way from it: the seat that spoke
}
