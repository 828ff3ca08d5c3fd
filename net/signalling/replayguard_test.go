package signalling

import "testing"

func TestMessagesAreFreshOnlyAfterTheNonceIsEchoed(t *testing.T) {
	const self = 7
	l := newReplayGuard(self)
	for i, step := range []struct {
		header
		want freshness
	}{
		{header{Nonce: 1, Serial: 2, Kind: kindAdvert}, msgUnproven},
		{header{Nonce: 1, Serial: 2, Kind: kindAdvert}, msgDuplicate},
		{header{Nonce: 1, Serial: 3, Kind: kindSignal, EchoedNonce: self + 1}, msgUnproven},
		{header{Nonce: 1, Serial: 9, Kind: kindChallenge, EchoedNonce: self}, msgFresh},
		{header{Nonce: 1, Serial: 5, Kind: kindAdvert}, msgUnproven},
		{header{Nonce: 1, Serial: 12, Kind: kindAdvert}, msgFresh},
		{header{Nonce: 1, Serial: 11, Kind: kindSignal}, msgFresh},
		{header{Nonce: 1, Serial: 10, Kind: kindSignal, EchoedNonce: self}, msgDuplicate},
		{header{Nonce: 2, Serial: 99, Kind: kindAdvert}, msgUnproven},
	} {
		if got := l.recordMessage(step.header); got != step.want {
			t.Errorf("step %d: got verdict %d, want %d", i, got, step.want)
		}
	}
}

func TestFullReplayGuardEvictsTheOldestSender(t *testing.T) {
	l := newReplayGuard(1)
	for i := range uint64(2 * maxSenders) {
		l.recordMessage(header{Nonce: 0, Serial: i + 1})
		l.recordMessage(header{Nonce: instanceNonce(i + 1), Serial: 1})
	}
	if len(l.senders) != maxSenders || !l.alreadySeen(header{Nonce: 0, Serial: 1}) || l.alreadySeen(header{Nonce: 1, Serial: 1}) {
		t.Errorf("holds %d senders, or the wrong ones", len(l.senders))
	}
}
