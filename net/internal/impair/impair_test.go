package impair

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestPathLosesItsShareAndSpreadsTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const sent = 10_000
		path := Path{Delay: 40 * time.Millisecond, Spread: 10 * time.Millisecond, Loss: 0.1}
		queue := make(chan packet, sent)
		for range sent {
			path.admit(queue, nil, nil)
		}
		var delays []time.Duration
		for len(queue) > 0 {
			delays = append(delays, time.Until((<-queue).due).Round(time.Millisecond))
		}
		if lost := sent - len(delays); lost < 800 || lost > 1200 {
			t.Errorf("lost %d of %d", lost, sent)
		}
		if least, most := slices.Min(delays), slices.Max(delays); least != path.Delay-path.Spread || most != path.Delay+path.Spread {
			t.Errorf("delays run from %v to %v", least, most)
		}
	})
}
