package rtc

import (
	"testing"
	"time"
)

func TestHostForwardsOnlyARationOfEnvelopes(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		one, two := w.join("one", host), w.join("two", host)
		for _, envelope := range [][]byte{nil, host.key[:], make([]byte, maxEnvelope)} {
			one.linkTo(host.key).pipe.send(signalLane, envelope)
		}
		for range 4 * envelopeBurst {
			one.linkTo(host.key).pipe.send(signalLane, two.key[:])
		}
		<-time.After(time.Second)
		forwarded := host.linkTo(two.key).pipe.lanes[signalLane].stream.(interface{ MessagesSent() uint32 }).MessagesSent()
		if forwarded == 0 || forwarded > envelopeBurst+envelopesPerSecond {
			w.Errorf("%d envelopes were forwarded", forwarded)
		}
		one.expectToReach(host)
	})
}
