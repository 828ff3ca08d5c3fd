package live

import (
	"strings"
	"testing"

	"altair/net/session"
)

func TestEachFailureHasAUniqueMessageAndAdvice(t *testing.T) {
	ended := func(reason session.EndReason, broker BrokerState) *Failure {
		return failureFromStatus(session.Status{EndReason: reason}, broker)
	}
	said := map[string]bool{}
	for _, c := range []struct {
		failure *Failure
		reason  Reason
		names   string
	}{
		{MistypedCodeFailure(), "mistyped", "mistyped"},
		{ended(session.NotFound, BrokerConnected), "not-found", "Nobody"},
		{ended(session.NotFound, BrokerConnecting), "no-broker", "broker"},
		{ended(session.NoRoute, BrokerConnected), "no-route", "TURN"},
		{ended(session.Full, BrokerUnused), "full", "full"},
		{ended(session.Locked, BrokerUnused), "locked", "locked"},
		{ended(session.Banned, BrokerUnused), "banned", "banned"},
		{ended(session.NeedsCode, BrokerUnused), "locked", "invite code"},
		{ended(session.Declined, BrokerUnused), "declined", "did not let you in"},
		{ended(session.Unanswered, BrokerUnused), "declined", "not answered"},
		{ended(session.Duplicate, BrokerUnused), "duplicate", "new-identity"},
		{ended(session.Kicked, BrokerUnused), "", "join again"},
		{ended(session.OtherVersion, BrokerUnused), "version", "update"},
		{ended(session.TooSlow, BrokerUnused), "too-slow", "coins"},
		{ended(session.LinkTooSlow, BrokerUnused), "slow-link", "connection"},
	} {
		f := c.failure
		if f.Reason != c.reason || !strings.Contains(f.Error(), c.names) || f.Advice == "" || said[f.Message] {
			t.Errorf("for %q: %+v", c.reason, *f)
		}
		said[f.Message] = true
	}
	if f := ended(session.Left, BrokerConnecting); f != nil {
		t.Errorf("leaving is a failure: %v", f)
	}
}
