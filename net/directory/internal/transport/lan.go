package transport

import (
	"context"
	"log/slog"
	"net"
	"time"

	"altair/net/internal/tcpsignal"
)

const (
	browseInterval    = time.Second
	advertiseInterval = 2 * time.Second // a host sweeps only to notice new addresses
)

// lanCarrier is TCP between the hosts that DNS-SD shows and the browsers that find them. There is only
// one topic each way, so none is named.
type lanCarrier struct {
	workerGroup
	conns *tcpsignal.Pool
}

// AdvertiseOnLAN takes calls from the LAN's browsers. A message that receive refuses ends its line.
func (stack NetStack) AdvertiseOnLAN(receive func([]byte) bool) Carrier {
	l, ctx := stack.newLANCarrier(func() {}, receive)
	listener, err := stack.Listen()
	if err != nil {
		slog.Warn("the lobby cannot be listed on the LAN", "error", err)
		return l
	}
	beacon := stack.NewBeacon(listener.Addr().(*net.TCPAddr).Port, func(string) {})
	l.workers.Go(func() { l.conns.Serve(listener) })
	l.workers.Go(func() { runBeacon(ctx, beacon, true, advertiseInterval) })
	return l
}

// BrowseLAN calls each host that it finds, and then ready.
func (stack NetStack) BrowseLAN(ready func(), receive func([]byte) bool) Carrier {
	l, ctx := stack.newLANCarrier(ready, receive)
	l.workers.Go(l.conns.Wait)
	l.workers.Go(func() { runBeacon(ctx, stack.NewBeacon(0, l.conns.Connect), false, browseInterval) })
	return l
}

func (stack NetStack) newLANCarrier(ready func(), receive func([]byte) bool) (*lanCarrier, context.Context) {
	l := &lanCarrier{}
	ctx := l.newContext()
	l.conns = tcpsignal.NewPool(ctx, tcpsignal.Config{
		Dial: stack.Dial, MaxMessage: maxMessageSize, Ready: ready, Receive: receive,
		Greeting: func() (string, bool) { return "", true },
	})
	return l, ctx
}

func (l *lanCarrier) Send(_ string, message []byte) { l.conns.Broadcast(message) }

func runBeacon(ctx context.Context, beacon Beacon, advertise bool, interval time.Duration) {
	defer beacon.Pause()
	for ticks := time.Tick(interval); ; {
		beacon.Refresh(ctx, advertise)
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}
