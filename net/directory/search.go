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

// search knows when an empty list may be called empty.
type search struct {
	awaitsBroker bool
	settles      time.Time
}

func newSearch(hasBrokers bool) search {
	if hasBrokers {
		return search{true, time.Now().Add(brokerWait)}
	}
	return search{false, time.Now().Add(answerWait)}
}

func (s *search) status(reached int) Status {
	if s.awaitsBroker && reached > 0 {
		*s = newSearch(false)
	}
	return Status{Searching: time.Now().Before(s.settles), BrokersReached: reached}
}
