package invite

import "testing"

func TestOnlyWhatFollowsAnEchoIsFresh(t *testing.T) {
	const self = 7
	l := newLedger(self)
	for i, step := range []struct {
		header
		want verdict
	}{
		{header{Life: 1, Serial: 2, Kind: kindAdvert}, unproven},
		{header{Life: 1, Serial: 2, Kind: kindAdvert}, repeated},
		{header{Life: 1, Serial: 3, Kind: kindSignal, Echo: self + 1}, unproven},
		{header{Life: 1, Serial: 9, Kind: kindAgain, Echo: self}, fresh},
		{header{Life: 1, Serial: 5, Kind: kindAdvert}, unproven},
		{header{Life: 1, Serial: 12, Kind: kindAdvert}, fresh},
		{header{Life: 1, Serial: 11, Kind: kindSignal}, fresh},
		{header{Life: 1, Serial: 10, Kind: kindSignal, Echo: self}, repeated},
		{header{Life: 2, Serial: 99, Kind: kindAdvert}, unproven},
	} {
		if got := l.enter(step.header); got != step.want {
			t.Errorf("step %d: got verdict %d, want %d", i, got, step.want)
		}
	}
}

func TestFullLedgerForgetsTheQuietest(t *testing.T) {
	l := newLedger(1)
	for i := range uint64(2 * maxSenders) {
		l.enter(header{Life: 0, Serial: i + 1})
		l.enter(header{Life: life(i + 1), Serial: 1})
	}
	if len(l.senders) != maxSenders || !l.seen(header{Life: 0, Serial: 1}) || l.seen(header{Life: 1, Serial: 1}) {
		t.Errorf("holds %d senders, or the wrong ones", len(l.senders))
	}
}
