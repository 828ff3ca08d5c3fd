package directory

import "time"

const (
	answerWait = 1500 * time.Millisecond // after a way is up
	brokerWait = 5 * time.Second
)

// Status is how a search stands.
type Status struct {
	Searching      bool // it is too early to say that there are no games
	BrokersReached int
}

// searchTimer knows when an empty list may be called empty.
type searchTimer struct {
	waitingForBroker bool
	deadline         time.Time
}

func newSearchTimer(hasBrokers bool) searchTimer {
	if hasBrokers {
		return searchTimer{true, time.Now().Add(brokerWait)}
	}
	return searchTimer{false, time.Now().Add(answerWait)}
}

func (s *searchTimer) status(reached int) Status {
	if s.waitingForBroker && reached > 0 {
		*s = newSearchTimer(false)
	}
	return Status{Searching: time.Now().Before(s.deadline), BrokersReached: reached}
}
