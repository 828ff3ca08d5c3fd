package signalling

import (
	"slices"
	"testing"
	"time"

	"altair/game/world"
	"altair/net/link"
)

func (tn *testNet) openHostWith(o Options) *testPeer {
	o.Code, o.Brokers = testCode, []string{brokerA}
	host, err := tn.tryOpenPeer('h', o)
	if err != nil {
		tn.Fatal(err)
	}
	host.SetGate(openGate)
	host.Announce(&link.Advert{})
	return host
}

// requestToJoin makes a stranger connect to the host's port with no code, and then waits a second.
func (tn *testNet) requestToJoin(name byte) *testPeer {
	stranger, err := tn.tryOpenPeer(name, Options{Address: "h:1"})
	if err != nil {
		tn.Fatal(err)
	}
	stranger.seekFor(time.Second, func() {})
	return stranger
}

func (r *testPeer) isAdmitted() bool { return r.Code() == testCode && len(drain(r.found)) > 0 }

func TestAStrangerGetsTheCodeOnlyFromTheLeader(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHostWith(Options{CanAnswerRequests: true})
		one, two := tn.requestToJoin('1'), tn.requestToJoin('2')
		want := []JoinRequest{{one.key, world.Name{'1'}}, {two.key, world.Name{'2'}}}
		if got := host.PendingRequests(); !slices.Equal(got, want) || one.isAdmitted() || len(one.waits) == 0 {
			tn.Fatalf("requests %v; the first has code %v after %d waits", got, one.Code(), len(one.waits))
		}
		host.AnswerRequest(one.key, true)
		host.AnswerRequest(two.key, false)
		one.seekFor(time.Second, two.SeekHosts)
		if !one.isAdmitted() || two.isAdmitted() || !slices.Contains(drain(two.refusals), link.Declined) {
			tn.Errorf("they have the codes %v and %v", one.Code(), two.Code())
		}

		advanceClock(time.Minute / 2)
		if !tn.requestToJoin('1').isAdmitted() || !slices.Contains(drain(tn.requestToJoin('2').refusals), link.Declined) ||
			len(host.PendingRequests()) != 0 {
			tn.Error("the leader is asked about the same players again")
		}
		advanceClock(RequestTimeout)
		if tn.requestToJoin('2'); len(host.PendingRequests()) != 1 {
			tn.Error("a declined player can never ask again")
		}
	})
}

func TestARequestEndsWhenEitherSideStops(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHostWith(Options{CanAnswerRequests: true})
		tn.requestToJoin('1')
		if advanceClock(requestIdleTimeout); len(host.PendingRequests()) != 0 {
			tn.Error("one who has given up is still shown")
		}
		patient := tn.requestToJoin('2')
		if patient.seekFor(RequestTimeout, func() {}); !slices.Contains(drain(patient.refusals), link.Unanswered) {
			tn.Error("one who got no answer is not told")
		}
	})
}

func TestFriendsBansAndUnattendedHostsNeedNoPrompt(t *testing.T) {
	_, friend := playerKeys('f')
	for _, attended := range []bool{true, false} {
		withTestNet(t, func(tn *testNet) {
			host := tn.openHostWith(Options{CanAnswerRequests: attended, Friends: func() []link.Key { return []link.Key{friend} }})
			if !tn.requestToJoin('f').isAdmitted() {
				tn.Error("a friend had to ask")
			}
			if stranger := tn.requestToJoin('s'); stranger.isAdmitted() || slices.Contains(drain(stranger.refusals), link.NeedsCode) == attended {
				tn.Errorf("attended: %t; a stranger has the code %v", attended, stranger.Code())
			}
			advanceClock(requestIdleTimeout)
			gate := openGate
			gate.Admission.Ban(friend)
			host.SetGate(gate)
			if banned := tn.requestToJoin('f'); banned.isAdmitted() || !slices.Contains(drain(banned.refusals), link.Banned) ||
				len(host.PendingRequests()) != 0 {
				tn.Error("a banned friend was not refused at once")
			}
		})
	}
}

func TestTheRequestCodeFindsNothingOnABrokerOrInPrivate(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHostWith(Options{CanAnswerRequests: true})
		remote, _ := tn.tryOpenPeer('a', Options{Code: host.RequestCode(), Brokers: []string{brokerA}})
		remote.seekFor(time.Second, func() {})
		host.SetGate(link.Gate{Hosting: true, Visibility: world.Private})
		near, _ := tn.tryOpenPeer('n', Options{Code: host.RequestCode(), Address: "h:1"})
		if near.seekFor(time.Second, func() {}); len(remote.waits)+len(near.waits) != 0 {
			tn.Error("a request was taken")
		}
	})
}

func TestAFloodOfRequestsIsBounded(t *testing.T) {
	var rs requestQueue
	for i := range byte(200) {
		rs.submit(JoinRequest{Machine: link.Key{i}})
	}
	if len(rs.pending()) != maxPendingRequests {
		t.Errorf("%d are waiting", len(rs.pending()))
	}
	for i := range byte(200) {
		rs.all[len(rs.all)-1].decision = requestGranted
		rs.submit(JoinRequest{Machine: link.Key{i, 1}})
	}
	if len(rs.all) > maxRequests {
		t.Errorf("%d are remembered", len(rs.all))
	}
}
