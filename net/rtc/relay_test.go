package rtc

import (
	"testing"
	"time"
)

func TestHostForwardsOnlyARationOfParcels(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		one, two := w.join("one", host), w.join("two", host)
		for _, parcel := range [][]byte{nil, host.key[:], make([]byte, maxParcel)} {
			one.linkTo(host.key).pipe.send(signalLane, parcel)
		}
		for range 4 * parcelBurst {
			one.linkTo(host.key).pipe.send(signalLane, two.key[:])
		}
		<-time.After(time.Second)
		forwarded := host.linkTo(two.key).pipe.lanes[signalLane].stream.(interface{ MessagesSent() uint32 }).MessagesSent()
		if forwarded == 0 || forwarded > parcelBurst+parcelsPerSecond {
			w.Errorf("%d parcels were forwarded", forwarded)
		}
		one.expectToReach(host)
	})
}
