package sessionrunner

import (
	"errors"
	"fmt"

	"altair/data/msg"
	"altair/net/link"
	"altair/net/session"
	"altair/net/signalling"
)

// Failure says what ended a game, and what to try. Its Error text is the message followed by the advice.
type Failure struct {
	Reason          Reason // may be empty
	Message, Advice msg.Message
}

func (f *Failure) Error() string { return f.Unwrap().Error() }

func (f *Failure) Unwrap() error { return msg.New("common.sentences", f.Message, f.Advice) }

// Reason identifies a Failure or a Warning. Scripts rely on these values.
type Reason string

const (
	Mistyped        Reason = "mistyped"
	NotFound        Reason = "not-found"
	Full            Reason = "full"
	Locked          Reason = "locked"
	Banned          Reason = "banned"
	VersionMismatch Reason = "version"
	NoBroker        Reason = "no-broker"
	NoRoute         Reason = "no-route"
	Declined        Reason = "declined"
	Duplicate       Reason = "duplicate"
	TooSlow         Reason = "too-slow"
	SlowLink        Reason = "slow-link"

	// These are only ever warnings.
	Reconnecting Reason = "reconnecting"
	CutOff       Reason = "cut-off"
	NoPrediction Reason = "no-prediction"
	SlowHost     Reason = "slow-host"
	OutOfSync    Reason = "out-of-sync"
)

// MistypedAdvice is shown after a signalling.ErrMistyped.
const MistypedAdvice msg.ID = "failure.mistyped_advice"

// failureKind is a Failure without its arguments.
type failureKind struct {
	reason          Reason
	message, advice msg.ID
}

func (k failureKind) newFailure(args ...any) *Failure {
	return &Failure{k.reason, msg.New(k.message, args...), msg.New(k.advice)}
}

var failureKinds = map[session.EndReason]failureKind{
	session.NotFound:     {NotFound, "failure.not_found", "failure.not_found_advice"},
	session.NoRoute:      {NoRoute, "failure.no_route", "failure.no_route_advice"},
	session.Full:         {Full, "failure.full", "failure.full_advice"},
	session.Locked:       {Locked, "failure.locked", "failure.locked_advice"},
	session.Banned:       {Banned, "failure.banned", "failure.banned_advice"},
	session.NeedsCode:    {Locked, "failure.needs_code", "failure.needs_code_advice"},
	session.Declined:     {Declined, "failure.declined", "failure.declined_advice"},
	session.Unanswered:   {Declined, "failure.unanswered", "failure.unanswered_advice"},
	session.Duplicate:    {Duplicate, "failure.duplicate", "failure.duplicate_advice"},
	session.Kicked:       {"", "failure.kicked", "failure.kicked_advice"},
	session.OtherVersion: {VersionMismatch, "failure.other_version", "failure.other_version_advice"},
	session.Refused:      {"", "failure.refused", "failure.refused_advice"},
	session.TooSlow:      {TooSlow, "failure.too_slow", "failure.too_slow_advice"},
	session.LinkTooSlow:  {SlowLink, "failure.slow_link", "failure.slow_link_advice"},
	session.Idled:        {"", "failure.idle", "failure.idle_advice"},
}

func failureFromOpenError(err error) *Failure {
	switch {
	case errors.Is(err, signalling.ErrNeedsCode):
		return failureKind{Locked, "failure.private", "failure.private_advice"}.newFailure()
	case errors.Is(err, signalling.ErrUnreachable):
		return failureKind{NotFound, "failure.no_answer", "failure.no_answer_advice"}.newFailure()
	}
	return failureKind{"", "failure.cannot_open", "failure.cannot_open_advice"}.newFailure(err)
}

// FailureFromStatus explains why a session ended. It returns nil if the player left by choice.
func FailureFromStatus(status Status) *Failure {
	switch kind, failed := failureKinds[status.EndReason]; {
	case !failed:
		return nil
	case status.EndReason == session.NotFound && status.SearchesBrokers() && status.Reach != ReachInternet:
		return failureKind{NoBroker, "failure.no_broker", "failure.no_broker_advice"}.newFailure()
	case status.EndReason == session.OtherVersion:
		return kind.newFailure(fmt.Sprint(status.RemoteProtocol), fmt.Sprint(link.Protocol))
	default:
		return kind.newFailure()
	}
}
