package rtc

import (
	"encoding/binary"
	"fmt"
	"slices"
	"testing"
	"time"

	"altair/net/link"
)

func numbered(n, size int) []byte {
	packet := make([]byte, size)
	binary.BigEndian.PutUint32(packet, uint32(n))
	return packet
}

func numberOf(event link.Event) int { return int(binary.BigEndian.Uint32(event.Packet)) }

func numbersWithin(p player, d time.Duration) (numbers []int) {
	for end := time.Now().Add(d); ; {
		event, ok := p.next(link.Received, time.Until(end))
		if !ok {
			return numbers
		}
		numbers = append(numbers, numberOf(event))
	}
}

func expectInOrder(p player, count int) {
	p.t.Helper()
	for i := range count {
		if got := numberOf(p.expect(link.Received)); got != i {
			p.t.Fatalf("packet %d came in place %d", got, i)
		}
	}
}

func TestSurePacketsCrossABadNetwork(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		w.impairment = Impairment{Lag: 80 * time.Millisecond, Jitter: 20 * time.Millisecond, LossPercent: 2}
		guest := w.join("guest", host)
		for i := range 300 {
			host.Send(guest.key, link.Sure, numbered(i, link.MaxPacket))
		}
		expectInOrder(guest, 300)
	})
}

func TestLastSurePacketsComeBeforeDown(t *testing.T) {
	for name, leave := range map[string]func(host, guest player){
		"Hangup": func(host, guest player) { host.Hangup(guest.key) },
		"Close":  func(host, _ player) { host.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			inTown(t, func(w *town) {
				host := w.host()
				guest := w.join("guest", host)
				for i := range 50 {
					host.Send(guest.key, link.Sure, numbered(i, link.MaxPacket))
				}
				leave(host, guest)
				<-time.After(5 * time.Second) // the guest is slow to read
				expectInOrder(guest, 50)
				if event, _ := guest.next(link.Down, time.Millisecond); event.Kind != link.Down {
					w.Error("the guest was not told")
				}
			})
		})
	}
}

func TestLinkRecoversAtOnceFromABlackout(t *testing.T) {
	const interval, inFiveSeconds = time.Second / 30, 150
	for _, size := range []int{40, link.MaxPacket} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			inTown(t, func(w *town) {
				host := w.host()
				guest := w.join("guest", host)
				w.dark.Store(true)
				for i := range inFiveSeconds {
					host.Send(guest.key, link.Fast, numbered(i, size))
					<-time.After(interval)
				}
				w.dark.Store(false)
				host.Send(guest.key, link.Fast, numbered(inFiveSeconds, size))
				if got := numbersWithin(guest, 50*time.Millisecond); !slices.Contains(got, inFiveSeconds) {
					w.Errorf("the new packet did not come at once, only %v", got)
				}
				if stale := numbersWithin(guest, 5*time.Second); len(stale) > inFiveSeconds/4 {
					w.Errorf("%d stale packets came after it", len(stale))
				}
				host.expectToReach(guest)
			})
		})
	}
}

func TestAFastPacketCostsOneDatagramEvenBehindALongQueue(t *testing.T) {
	const count, size, headers = 300, 40, 60
	inTown(t, func(w *town) {
		w.impairment = Impairment{Lag: 400 * time.Millisecond, LossPercent: 5}
		host := w.host()
		guest := w.join("guest", host)
		guest.expectNothing()
		w.bytes.Store(0)
		for i := range count {
			host.Send(guest.key, link.Fast, numbered(i, size))
			numbersWithin(guest, time.Second/30)
		}
		if each := w.bytes.Load() / count; each < size || each > size+headers+5 { // ICE's keepalives are the rest
			w.Errorf("a packet of %d bytes cost %d, both ways together", size, each)
		}
	})
}

func TestSureBacklogIsBoundedByDroppingTheLink(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.join("guest", host)
		w.dark.Store(true)
		for i := range 1000 {
			host.Send(guest.key, link.Sure, numbered(i, link.MaxPacket))
		}
		if event, _ := host.next(link.Down, time.Second); event.Kind != link.Down {
			w.Error("the link stayed up")
		}
	})
}

func TestOversizedPacketEndsTheLink(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.join("guest", host)
		_, err := guest.linkTo(host.key).pipe.lanes[link.Sure].stream.Write(make([]byte, link.MaxPacket+1))
		must(w, err)
		host.expect(link.Down)
	})
}

func TestFlooderDoesNotStarveOthers(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		flooder, guest := w.join("flooder", host), w.join("guest", host)
		for i := range 500 {
			flooder.Send(host.key, link.Sure, numbered(i, 4))
		}
		<-time.After(time.Second)
		guest.Send(host.key, link.Fast, nil)
		<-time.After(time.Second)
		first, second := host.expect(link.Received), host.expect(link.Received)
		if first.Peer != guest.key && second.Peer != guest.key {
			w.Error("the guest's packet waited behind the flood")
		}
	})
}

func TestIdleLinkIsCheapAndStaysUp(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.join("guest", host)
		guest.expectNothing()
		w.bytes.Store(0)
		guest.expectNothing()
		if eachWay := w.bytes.Load() / 60 / 2; eachWay > 150 {
			w.Errorf("%d bytes a second each way", eachWay)
		}
		guest.expectToReach(host)
	})
}

func TestLagAtBothEndsAddsUp(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.join("guest", host)
		sent := time.Now()
		guest.expectToReach(host)
		host.expectToReach(guest)
		if got := time.Since(sent).Round(time.Millisecond); got != 2*w.impairment.Lag {
			w.Errorf("the round trip is %v", got)
		}
	})
}
