package impair

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestPathAppliesLossAndJitter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const sent = 10_000
		path := Path{Delay: 40 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.1}
		queue := make(chan packet, sent)
		for range sent {
			path.enqueue(queue, nil, nil)
		}
		var delays []time.Duration
		for len(queue) > 0 {
			delays = append(delays, time.Until((<-queue).due).Round(time.Millisecond))
		}
		if lost := sent - len(delays); lost < 800 || lost > 1200 {
			t.Errorf("lost %d of %d", lost, sent)
		}
		minDelay, maxDelay := slices.Min(delays), slices.Max(delays)
		if minDelay != path.Delay-path.Jitter || maxDelay != path.Delay+path.Jitter {
			t.Errorf("delays run from %v to %v", minDelay, maxDelay)
		}
	})
}
