package transport

import (
	"context"
	"log/slog"
	"net"
	"time"

	"altair/net/internal/tcpsignal"
)

const (
	lookInterval = time.Second
	showInterval = 2 * time.Second // a host sweeps only to notice new addresses
)

// lines is TCP between the hosts that DNS-SD shows and the browsers that find them. There is only
// one topic each way, so none is named.
type lines struct {
	crew
	direct *tcpsignal.Lines
}

// ShowOnLAN takes calls from the LAN's browsers. A message that receive refuses ends its line.
func (m Machine) ShowOnLAN(receive func([]byte) bool) Way {
	l, ctx := m.newLines(func() {}, receive)
	listener, err := m.Listen()
	if err != nil {
		slog.Warn("the lobby cannot be listed on the LAN", "error", err)
		return l
	}
	beacon := m.Beacon(listener.Addr().(*net.TCPAddr).Port, func(string) {})
	l.workers.Go(func() { l.direct.Serve(listener) })
	l.workers.Go(func() { sweep(ctx, beacon, true, showInterval) })
	return l
}

// LookOnLAN calls each host that it finds, and then ready.
func (m Machine) LookOnLAN(ready func(), receive func([]byte) bool) Way {
	l, ctx := m.newLines(ready, receive)
	l.workers.Go(l.direct.Wait)
	l.workers.Go(func() { sweep(ctx, m.Beacon(0, l.direct.Connect), false, lookInterval) })
	return l
}

func (m Machine) newLines(ready func(), receive func([]byte) bool) (*lines, context.Context) {
	l := &lines{}
	ctx := l.begin()
	l.direct = tcpsignal.New(ctx, tcpsignal.Config{
		Dial: m.Dial, MaxMessage: maxMessage, Ready: ready, Receive: receive,
		Greeting: func() (string, bool) { return "", true },
	})
	return l, ctx
}

func (l *lines) Send(_ string, message []byte) { l.direct.Send(message) }

func sweep(ctx context.Context, beacon Beacon, shown bool, interval time.Duration) {
	defer beacon.Rest()
	for ticks := time.Tick(interval); ; {
		beacon.Sweep(ctx, shown)
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}
