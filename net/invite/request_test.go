package invite

import (
	"slices"
	"testing"
	"time"

	"altair/game/world"
	"altair/net/link"
)

func (w *town) hostWith(o Options) *resident {
	o.Code, o.Brokers = testCode, []string{brokerA}
	host, err := w.tryOpen('h', o)
	if err != nil {
		w.Fatal(err)
	}
	host.SetGate(openGate)
	host.Announce(&link.Advert{})
	return host
}

// ask has a stranger call the host's port with no code, and wait for a second.
func (w *town) ask(name byte) *resident {
	stranger, err := w.tryOpen(name, Options{Address: "h:1"})
	if err != nil {
		w.Fatal(err)
	}
	stranger.seekFor(time.Second, func() {})
	return stranger
}

func (r *resident) isIn() bool { return r.Code() == testCode && len(drain(r.found)) > 0 }

func TestAStrangerGetsTheCodeOnlyFromTheLeader(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.hostWith(Options{Attended: true})
		one, two := w.ask('1'), w.ask('2')
		want := []Request{{one.key, world.Name{'1'}}, {two.key, world.Name{'2'}}}
		if got := host.Requests(); !slices.Equal(got, want) || one.isIn() || len(one.waits) == 0 {
			w.Fatalf("requests %v; the first has code %v after %d waits", got, one.Code(), len(one.waits))
		}
		host.Answer(one.key, true)
		host.Answer(two.key, false)
		one.seekFor(time.Second, two.Seek)
		if !one.isIn() || two.isIn() || !slices.Contains(drain(two.refusals), link.Declined) {
			w.Errorf("they have the codes %v and %v", one.Code(), two.Code())
		}

		pass(time.Minute / 2)
		if !w.ask('1').isIn() || !slices.Contains(drain(w.ask('2').refusals), link.Declined) || len(host.Requests()) != 0 {
			w.Error("the leader is asked about the same players again")
		}
		pass(RequestLasts)
		if w.ask('2'); len(host.Requests()) != 1 {
			w.Error("a declined player can never ask again")
		}
	})
}

func TestARequestEndsWhenEitherSideStops(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.hostWith(Options{Attended: true})
		w.ask('1')
		if pass(requestQuiet); len(host.Requests()) != 0 {
			w.Error("one who has given up is still shown")
		}
		patient := w.ask('2')
		if patient.seekFor(RequestLasts, func() {}); !slices.Contains(drain(patient.refusals), link.Unanswered) {
			w.Error("one who got no answer is not told")
		}
	})
}

func TestNobodyIsAskedAboutThoseWhoseAnswerIsKnown(t *testing.T) {
	_, friend := playerKeys('f')
	for _, attended := range []bool{true, false} {
		inTown(t, func(w *town) {
			host := w.hostWith(Options{Attended: attended, Friends: func() []link.Key { return []link.Key{friend} }})
			if !w.ask('f').isIn() {
				w.Error("a friend had to ask")
			}
			if stranger := w.ask('s'); stranger.isIn() || slices.Contains(drain(stranger.refusals), link.NeedsCode) == attended {
				w.Errorf("attended: %t; a stranger has the code %v", attended, stranger.Code())
			}
			pass(requestQuiet)
			gate := openGate
			gate.Door.Ban(friend)
			host.SetGate(gate)
			if banned := w.ask('f'); banned.isIn() || !slices.Contains(drain(banned.refusals), link.Banned) || len(host.Requests()) != 0 {
				w.Error("a banned friend was not refused at once")
			}
		})
	}
}

func TestTheRequestCodeFindsNothingOnABrokerOrInPrivate(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.hostWith(Options{Attended: true})
		afar, _ := w.tryOpen('a', Options{Code: host.RequestCode(), Brokers: []string{brokerA}})
		afar.seekFor(time.Second, func() {})
		host.SetGate(link.Gate{Hosting: true, Visibility: world.Private})
		near, _ := w.tryOpen('n', Options{Code: host.RequestCode(), Address: "h:1"})
		if near.seekFor(time.Second, func() {}); len(afar.waits)+len(near.waits) != 0 {
			w.Error("a request was taken")
		}
	})
}

func TestAFloodOfRequestsIsBounded(t *testing.T) {
	var rs requests
	for i := range byte(200) {
		rs.ask(Request{Machine: link.Key{i}})
	}
	if len(rs.waiting()) != maxWaiting {
		t.Errorf("%d are waiting", len(rs.waiting()))
	}
	for i := range byte(200) {
		rs.all[len(rs.all)-1].decision = granted
		rs.ask(Request{Machine: link.Key{i, 1}})
	}
	if len(rs.all) > maxRequests {
		t.Errorf("%d are remembered", len(rs.all))
	}
}
