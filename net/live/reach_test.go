package live

import (
	"testing"
	"time"
)

func TestAMissingBrokerIsReportedOnlyAfterTheGrace(t *testing.T) {
	g, start := &Game{online: true}, time.Now()
	if got := g.reachability(start); got != ReachLAN {
		t.Errorf("with no broker named: %d", got)
	}
	g.options.Network.Services.Brokers = []string{"tcp://localhost:1883"}
	for i, want := range []Reachability{ReachUnknown, ReachUnknown, ReachNoBroker, ReachNoBroker} {
		after := time.Duration(i) * brokerGrace / 2
		if got := g.reachability(start.Add(after)); got != want {
			t.Errorf("after %v: %d, want %d", after, got, want)
		}
	}
}
