package rtc

import (
	"testing"
	"time"
)

func TestHostRateLimitsForwardedEnvelopes(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		one, two := tn.join("one", host), tn.join("two", host)
		for _, envelope := range [][]byte{nil, host.key[:], make([]byte, maxEnvelopeSize)} {
			one.linkTo(host.key).pc.send(signalLane, envelope)
		}
		for range 4 * envelopeBurst {
			one.linkTo(host.key).pc.send(signalLane, two.key[:])
		}
		<-time.After(time.Second)
		forwarded := host.linkTo(two.key).pc.lanes[signalLane].stream.(interface{ MessagesSent() uint32 }).MessagesSent()
		if forwarded == 0 || forwarded > envelopeBurst+envelopesPerSecond {
			tn.Errorf("%d envelopes were forwarded", forwarded)
		}
		one.expectToReach(host)
	})
}
