package voice

import (
	"errors"
	"slices"
)

// Mode is when a player's speech is sent.
type Mode uint8

const (
	Off        Mode = iota // never, and they hear nobody
	PushToTalk             // while a key is held
	OpenMic                // whenever they are louder than the gate
)

// ModeKeys are the modes' names in flags and settings.
var ModeKeys = [...]string{"off", "push", "open"}

func (m *Mode) UnmarshalText(text []byte) error {
	i := slices.Index(ModeKeys[:], string(text))
	if i < 0 {
		return errors.New("want off, push or open")
	}
	*m = Mode(i)
	return nil
}
