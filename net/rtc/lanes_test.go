package rtc

import (
	"encoding/binary"
	"fmt"
	"slices"
	"testing"
	"time"

	"altair/net/link"
)

func numberedPacket(n, size int) []byte {
	packet := make([]byte, size)
	binary.BigEndian.PutUint32(packet, uint32(n))
	return packet
}

func packetNumber(event link.Event) int { return int(binary.BigEndian.Uint32(event.Packet)) }

func receiveNumbersFor(p testPeer, d time.Duration) (numbers []int) {
	for end := time.Now().Add(d); ; {
		event, ok := p.nextEvent(link.Received, time.Until(end))
		if !ok {
			return numbers
		}
		numbers = append(numbers, packetNumber(event))
	}
}

func expectInOrder(p testPeer, count int) {
	p.t.Helper()
	for i := range count {
		if got := packetNumber(p.expect(link.Received)); got != i {
			p.t.Fatalf("packet %d came in place %d", got, i)
		}
	}
}

func TestReliablePacketsCrossABadNetwork(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		tn.impairment = Impairment{Lag: 80 * time.Millisecond, Jitter: 20 * time.Millisecond, LossPercent: 2}
		guest := tn.join("guest", host)
		for i := range 300 {
			host.Send(guest.key, link.Reliable, numberedPacket(i, link.MaxPacket))
		}
		expectInOrder(guest, 300)
	})
}

func TestLastReliablePacketsComeBeforeDown(t *testing.T) {
	for name, leave := range map[string]func(host, guest testPeer){
		"Hangup": func(host, guest testPeer) { host.Hangup(guest.key) },
		"Close":  func(host, _ testPeer) { host.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			withTestNet(t, func(tn *testNet) {
				host := tn.openHost()
				guest := tn.join("guest", host)
				for i := range 50 {
					host.Send(guest.key, link.Reliable, numberedPacket(i, link.MaxPacket))
				}
				leave(host, guest)
				<-time.After(5 * time.Second) // the guest is slow to read
				expectInOrder(guest, 50)
				if event, _ := guest.nextEvent(link.Down, time.Millisecond); event.Kind != link.Down {
					tn.Error("the guest was not told")
				}
			})
		})
	}
}

func TestLinkRecoversAtOnceFromABlackout(t *testing.T) {
	const interval, inFiveSeconds = time.Second / 30, 150
	for _, size := range []int{40, link.MaxPacket} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			withTestNet(t, func(tn *testNet) {
				host := tn.openHost()
				guest := tn.join("guest", host)
				tn.blackout.Store(true)
				for i := range inFiveSeconds {
					host.Send(guest.key, link.Unreliable, numberedPacket(i, size))
					<-time.After(interval)
				}
				tn.blackout.Store(false)
				host.Send(guest.key, link.Unreliable, numberedPacket(inFiveSeconds, size))
				if got := receiveNumbersFor(guest, 50*time.Millisecond); !slices.Contains(got, inFiveSeconds) {
					tn.Errorf("the new packet did not come at once, only %v", got)
				}
				if stale := receiveNumbersFor(guest, 5*time.Second); len(stale) > inFiveSeconds/4 {
					tn.Errorf("%d stale packets came after it", len(stale))
				}
				host.expectToReach(guest)
			})
		})
	}
}

func TestAnUnreliablePacketCostsOneDatagramEvenBehindALongQueue(t *testing.T) {
	const count, size, headers = 300, 40, 60
	withTestNet(t, func(tn *testNet) {
		tn.impairment = Impairment{Lag: 400 * time.Millisecond, LossPercent: 5}
		host := tn.openHost()
		guest := tn.join("guest", host)
		guest.expectNothing()
		tn.bytes.Store(0)
		for i := range count {
			host.Send(guest.key, link.Unreliable, numberedPacket(i, size))
			receiveNumbersFor(guest, time.Second/30)
		}
		if each := tn.bytes.Load() / count; each < size || each > size+headers+5 { // the margin is for ICE keepalives
			tn.Errorf("a packet of %d bytes cost %d, both ways together", size, each)
		}
	})
}

func TestReliableBacklogIsBoundedByDroppingTheLink(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		tn.blackout.Store(true)
		for i := range 1000 {
			host.Send(guest.key, link.Reliable, numberedPacket(i, link.MaxPacket))
		}
		if event, _ := host.nextEvent(link.Down, time.Second); event.Kind != link.Down {
			tn.Error("the link stayed up")
		}
	})
}

func TestOversizedPacketEndsTheLink(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		_, err := guest.linkTo(host.key).pc.lanes[link.Reliable].stream.Write(make([]byte, link.MaxPacket+1))
		must(tn, err)
		host.expect(link.Down)
	})
}

func TestFlooderDoesNotStarveOthers(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		flooder, guest := tn.join("flooder", host), tn.join("guest", host)
		for i := range 500 {
			flooder.Send(host.key, link.Reliable, numberedPacket(i, 4))
		}
		<-time.After(time.Second)
		guest.Send(host.key, link.Unreliable, nil)
		<-time.After(time.Second)
		first, second := host.expect(link.Received), host.expect(link.Received)
		if first.Peer != guest.key && second.Peer != guest.key {
			tn.Error("the guest's packet waited behind the flood")
		}
	})
}

func TestIdleLinkIsCheapAndStaysUp(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		guest.expectNothing()
		tn.bytes.Store(0)
		guest.expectNothing()
		if eachWay := tn.bytes.Load() / 60 / 2; eachWay > 150 {
			tn.Errorf("%d bytes a second each way", eachWay)
		}
		guest.expectToReach(host)
	})
}

func TestLagAtBothEndsAddsUp(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		sent := time.Now()
		guest.expectToReach(host)
		host.expectToReach(guest)
		if got := time.Since(sent).Round(time.Millisecond); got != 2*tn.impairment.Lag {
			tn.Errorf("the round trip is %v", got)
		}
	})
}
