package mic

import "log/slog"

// trouble is why there is no recording, in words for a player.
type trouble string

func (t trouble) Error() string { return string(t) }

const (
	noSoundSystem trouble = "the sound system does not answer"
	noMicrophone  trouble = "no microphone is plugged in"
	unplugged     trouble = "the microphone is unplugged"
	wouldNotOpen  trouble = "the microphone would not open"
)

// because keeps a library's own words for the log.
func (t trouble) because(cause error) error {
	slog.Debug(string(t), "cause", cause)
	return t
}
