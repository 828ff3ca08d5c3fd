package report

import (
	"errors"

	"altair/net/invite"
)

// Error is the last line before exit status 1.
type Error struct {
	Event   string `json:"event"`
	Message string `json:"message"`
	Reason  string `json:"reason,omitempty"` // of a failed join
}

func NewError(err error) Error {
	line := Error{Event: "error", Message: err.Error()}
	if errors.Is(err, invite.ErrMistyped) {
		line.Reason = "mistyped"
	}
	return line
}

// Text is empty, since people read errors on standard error.
func (Error) Text() string { return "" }
