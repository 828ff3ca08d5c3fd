package report

import (
	"errors"

	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/i18n"
)

// Error is the last line before exit status 1.
type Error struct {
	Event   string      `json:"event"`
	Message string      `json:"message"`
	Reason  live.Reason `json:"reason,omitempty"`
}

func NewError(err error) Error {
	line := Error{Event: "error", Message: i18n.EnglishError(err)}
	if errors.Is(err, invite.ErrMistyped) || errors.Is(err, invite.ErrNoTarget) {
		line.Reason = live.Mistyped
	} else if failure, isFailure := errors.AsType[*live.Failure](err); isFailure {
		line.Reason = failure.Reason
	}
	return line
}

// Text is empty, since people read errors on standard error.
func (Error) Text() string { return "" }
