package live

import (
	"testing"
	"testing/synctest"
	"time"

	"altair/net/rtc"
	"altair/net/serverlist"
)

func TestAMissingBrokerIsReportedOnlyAfterTheGrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if got := newGame(Options{}, true).Status().Reach; got != ReachLAN {
			t.Errorf("with no broker configured: %d", got)
		}
		options := Options{Network: rtc.Config{Services: serverlist.Services{Brokers: []string{"tcp://localhost:1883"}}}}
		polled, unpolled, start := newGame(options, true), newGame(options, true), time.Now()
		for _, want := range []Reachability{ReachUnknown, ReachUnknown, ReachNoBroker, ReachNoBroker} {
			if got := polled.Status().Reach; got != want {
				t.Errorf("after %v: %d, want %d", time.Since(start), got, want)
			}
			advanceTime(brokerGrace / 2)
		}
		if got := unpolled.Status().Reach; got != ReachNoBroker {
			t.Errorf("the first call to Status gave %d", got)
		}
	})
}
