package probe

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"os"
	"slices"
	"time"

	"altair/data/msg"
)

// Check is a kind of test. Scripts rely on the values of Check, Verdict and Cause.
type Check string

const (
	LAN    Check = "lan"
	Broker Check = "broker"
	STUN   Check = "stun"
	Router Check = "router"
	TURN   Check = "turn"
)

// Name is the check's name as a player reads it.
func (c Check) Name() msg.ID { return "probe.check_" + msg.ID(c) }

// Verdict is the state or result of a test.
type Verdict string

const (
	Untested Verdict = "untested"
	Testing  Verdict = "testing"
	OK       Verdict = "ok"
	Warning  Verdict = "warning" // the game works without it
	Failed   Verdict = "failed"
)

// Cause is the reason for a verdict.
type Cause string

const (
	Works          Cause = "works"
	UnknownName    Cause = "unknown-name"
	NoAnswer       Cause = "no-answer"
	Unreachable    Cause = "unreachable"
	BadCertificate Cause = "bad-certificate"
	WrongPassword  Cause = "wrong-password"
	Refused        Cause = "refused"
	NoEcho         Cause = "no-echo"
	Full           Cause = "full"
	PrivateRelay   Cause = "private-relay"
	NoMulticast    Cause = "no-multicast"

	NoNAT       Cause = "no-nat"
	OrdinaryNAT Cause = "ordinary"
	StrictNAT   Cause = "strict"
	Unknown     Cause = "unknown"
)

// Finding is a test and its result. It never holds a password or the player's public address, because findings get pasted
// into chats and shown on streams.
type Finding struct {
	Check   Check
	Target  string // the server, if the test has one
	Verdict Verdict
	Cause   Cause
	Meaning msg.Message // what the result means; zero until the test has ended
	Advice  msg.Message // zero if there is nothing to do
	Took    time.Duration
}

// Findings are in the same order as PlannedTests.
type Findings []Finding

// Done reports whether every test has ended.
func (all Findings) Done() bool {
	return !slices.ContainsFunc(all, func(f Finding) bool { return f.Verdict == Untested || f.Verdict == Testing })
}

// Worst is the first failure, or else the first warning.
func (all Findings) Worst() (worst Finding, found bool) {
	for _, verdict := range []Verdict{Failed, Warning} {
		if i := slices.IndexFunc(all, func(f Finding) bool { return f.Verdict == verdict }); i >= 0 {
			return all[i], true
		}
	}
	return Finding{}, false
}

func (all Findings) anyPassed(check Check) bool {
	return slices.ContainsFunc(all, func(f Finding) bool { return f.Check == check && f.Verdict == OK })
}

// withAdjustedVerdicts downgrades failures that don't matter given the other findings: one working server of each kind is
// enough, and a relay makes up for a strict router or blocked UDP. A wrong password always stays a failure.
func (all Findings) withAdjustedVerdicts() Findings {
	adjusted := slices.Clone(all)
	for i := range adjusted {
		switch f := &adjusted[i]; {
		case f.Verdict == Failed && f.Cause != WrongPassword && all.anyPassed(f.Check):
			f.Verdict, f.Advice = Warning, msg.New("probe.another_works_advice")
		case f.Verdict == Failed && f.Check == STUN && all.anyPassed(TURN):
			f.Verdict, f.Advice = Warning, msg.New("probe.stun_relayed_advice")
		case f.Verdict == Warning && f.Check == Router && all.anyPassed(TURN):
			f.Verdict, f.Meaning, f.Advice = OK, msg.New("probe.router_relayed", f.Meaning), msg.Message{}
		}
	}
	return adjusted
}

func success(cause Cause, meaning msg.ID) Finding {
	return Finding{Verdict: OK, Cause: cause, Meaning: msg.New(meaning)}
}

func warning(cause Cause, meaning, advice msg.ID) Finding {
	return Finding{Verdict: Warning, Cause: cause, Meaning: msg.New(meaning), Advice: msg.New(advice)}
}

func failure(cause Cause, meaning msg.Message, advice msg.ID) Finding {
	return Finding{Verdict: Failed, Cause: cause, Meaning: meaning, Advice: msg.New(advice)}
}

// findingForError explains an error that any kind of server can give. consequence says what will stop working. Only a
// dial error's text is shown, since other errors may contain text from the server.
func findingForError(ctx context.Context, err error, consequence msg.ID) Finding {
	if _, isName := errors.AsType[*net.DNSError](err); isName {
		return failure(UnknownName, msg.New("probe.unknown_name", consequence), "probe.unknown_name_advice")
	}
	if _, isCertificate := errors.AsType[*tls.CertificateVerificationError](err); isCertificate {
		return failure(BadCertificate, msg.New("probe.bad_certificate", consequence), "probe.bad_certificate_advice")
	}
	if ctx.Err() != nil || os.IsTimeout(err) {
		return failure(NoAnswer, msg.New("probe.no_answer", consequence), "probe.no_answer_advice")
	}
	if opErr, ok := errors.AsType[*net.OpError](err); ok && (opErr.Op == "dial" || opErr.Op == "proxyconnect") {
		return failure(Unreachable, msg.New("probe.unreachable", rootCause(opErr), consequence), "probe.unreachable_advice")
	}
	return failure(Refused, msg.New("probe.refused", consequence), "probe.refused_advice")
}

func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
