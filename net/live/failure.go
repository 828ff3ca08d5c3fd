package live

import (
	"errors"
	"fmt"

	"altair/net/invite"
	"altair/net/link"
	"altair/net/session"
)

// Failure says what ended a game, and what to try.
type Failure struct {
	Reason  Reason // may be empty
	Message string
	Advice  string
}

func (f *Failure) Error() string { return f.Message + " " + f.Advice }

// Reason names a Failure or a Warning, for scripts.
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

// MistypedCodeFailure is the failure for text that is not an invite code.
func MistypedCodeFailure() *Failure {
	return &Failure{Mistyped, "That invite code is mistyped.", "Compare it with the host's screen, or paste it."}
}

func failureFromOpenError(err error) *Failure {
	switch {
	case errors.Is(err, invite.ErrNeedsCode):
		return &Failure{Locked, "That lobby is private.", "Ask the host for its invite code."}
	case errors.Is(err, invite.ErrUnreachable):
		return &Failure{NotFound, "Nobody answers at that address.", "Check the address, and that the host's port is forwarded."}
	}
	return &Failure{"", fmt.Sprintf("The network could not be opened (%v).", err), "Check the port and the network settings."}
}

func failureFromStatus(status session.Status, broker BrokerState) *Failure {
	switch status.EndReason {
	case session.NotFound:
		if broker == BrokerConnecting {
			return &Failure{NoBroker, "Nobody hosts that code on this network, and no internet broker could be reached.", "Check your internet connection, or join by HOST:PORT."}
		}
		return &Failure{NotFound, "Nobody is hosting that code.", "Check the code, and that the host's lobby is still open."}
	case session.NoRoute:
		return &Failure{NoRoute, "The host answered, but your routers let no connection through.", "The host can name a TURN server under Settings, Network, or run altair host --port and forward that port for TCP and UDP."}
	case session.Full:
		return &Failure{Full, "That lobby is full.", "Ask the host to raise the player limit, or wait for a seat."}
	case session.Locked:
		return &Failure{Locked, "That lobby is locked.", "Ask its leader to unlock it."}
	case session.Banned:
		return &Failure{Banned, "The leader has banned you from that lobby.", "Any coins that you earned are yours. Join another game, or host your own."}
	case session.NeedsCode:
		return &Failure{Locked, "That lobby needs its invite code, since its host has no window in which to let you in.", "Ask the host for the code, and join with that."}
	case session.Declined:
		return &Failure{Declined, "The leader did not let you in.", "Ask them for the invite code, or try again in a minute."}
	case session.Unanswered:
		return &Failure{Declined, "The leader has not answered your request to join.", "Tell them that you are waiting and try again, or ask for the invite code."}
	case session.Duplicate:
		return &Failure{Duplicate, "Someone in that game plays as you: your profile is a copy of theirs.", "Take a new identity, which keeps your coins and unlocks: altair profile new-identity."}
	case session.Kicked:
		return &Failure{"", "The leader has removed you from the game.", "Any coins that you earned are yours. You may join again with the same code."}
	case session.OtherVersion:
		return &Failure{VersionMismatch, fmt.Sprintf("The host's game speaks protocol %d, and yours speaks %d.", status.RemoteProtocol, link.Protocol), "Whoever has the lower number should update."}
	case session.Refused:
		return &Failure{"", "The host would not seat you, or sent a game that cannot be played.", "Check that you both run the same release."}
	case session.TooSlow:
		return &Failure{TooSlow, "This computer is too slow to keep up with the game.", "Any coins that you earned are yours. Close other programs, and join again."}
	case session.LinkTooSlow:
		return &Failure{SlowLink, "Your connection to the host is too slow for the game.", "Pause any downloads at both ends, or join between runs, when there is less to fetch."}
	case session.Idled:
		return &Failure{"", "You were away from the controls for too long.", "Your seat is kept: join again with the same code."}
	}
	return nil
}
