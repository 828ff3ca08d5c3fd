package mic

import "log/slog"

// recordError is why there is no recording, in words for a player.
type recordError string

func (e recordError) Error() string { return string(e) }

const (
	noSoundSystem recordError = "the sound system does not answer"
	noMicrophone  recordError = "no microphone is plugged in"
	unplugged     recordError = "the microphone is unplugged"
	wouldNotOpen  recordError = "the microphone would not open"
)

// withCause keeps a library's own words for the log.
func (e recordError) withCause(cause error) error {
	slog.Debug(string(e), "cause", cause)
	return e
}
