package sessionrunner

import (
	"errors"
	"testing"

	"altair/data/msg"
	"altair/net/session"
)

func TestEachEndReasonHasItsOwnMessageAndAdvice(t *testing.T) {
	seen := map[msg.ID]bool{}
	for end, want := range map[session.EndReason]Reason{
		session.NotFound: "not-found", session.NoRoute: "no-route", session.Full: "full", session.Locked: "locked",
		session.Banned: "banned", session.NeedsCode: "locked", session.Declined: "declined", session.Unanswered: "declined",
		session.Duplicate: "duplicate", session.OtherVersion: "version", session.TooSlow: "too-slow", session.LinkTooSlow: "slow-link",
		session.Kicked: "", session.Refused: "", session.Idled: "",
	} {
		f := FailureFromStatus(Status{Status: session.Status{EndReason: end}})
		if f.Reason != want || f.Advice.ID != f.Message.ID+"_advice" || seen[f.Message.ID] || !errors.Is(f, f.Message.ID) {
			t.Errorf("end reason %d gave %+v", end, *f)
		}
		seen[f.Message.ID] = true
	}
	if f := FailureFromStatus(Status{Status: session.Status{EndReason: session.Left}}); f != nil {
		t.Errorf("leaving is a failure: %v", f)
	}
}

func TestAFailedSearchBlamesTheBrokersOnlyIfItNeededThem(t *testing.T) {
	for _, c := range []struct {
		reach   Reachability
		address string
		want    Reason
	}{
		{ReachInternet, "", "not-found"},
		{ReachLAN, "", "not-found"},
		{ReachUnknown, "", "no-broker"},
		{ReachNoBroker, "", "no-broker"},
		{ReachNoBroker, "den.example:7777", "not-found"},
	} {
		status := Status{Status: session.Status{EndReason: session.NotFound}, Online: true, Reach: c.reach, Address: c.address}
		if got := FailureFromStatus(status).Reason; got != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}
