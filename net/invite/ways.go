package invite

import (
	"context"
	"fmt"
	"net"
	"net/netip"

	"altair/net/internal/tcpsignal"
)

// settleCode fills in a missing code. It returns the line to the Address, if there is one.
func (o *Options) settleCode(ctx context.Context) (net.Conn, error) {
	if o.Address == "" {
		if o.Code == (Code{}) {
			o.Code = NewCode()
		}
		return nil, nil
	}
	line, told, err := tcpsignal.Call(ctx, o.Dial, o.Address)
	if err != nil {
		return nil, fmt.Errorf("%w at %s: %w", ErrUnreachable, o.Address, err)
	}
	if o.Code == (Code{}) {
		if o.Code, err = ParseCode(told); err != nil {
			line.Close()
			return nil, fmt.Errorf("%s: %w", o.Address, ErrNeedsCode)
		}
	}
	return line, nil
}

// openWays builds all the ways before it starts any, because what one receives is answered on all.
func (e *Exchange) openWays(first net.Conn) {
	e.lines = tcpsignal.New(e.open, tcpsignal.Config{
		Dial: e.options.Dial, MaxMessage: MaxSealed,
		Greeting: e.greeting, Ready: e.catchUp, Receive: e.receiveFromLine,
	})
	v := e.newVenue(e.options.Code)
	e.venue.Store(v)

	if first != nil {
		e.called, _ = netip.ParseAddrPort(first.RemoteAddr().String()) // a line in memory has none
		e.lines.Adopt(e.options.Address, first)
	}
	e.workers.Go(func() { e.lines.Serve(e.options.Listener) })
	e.attend(v)
}

// greeting is what a caller at the signalling port is told, and whether it is let in.
func (e *Exchange) greeting() (string, bool) {
	switch {
	case !e.takesRequests():
		return "", e.Hosting()
	case e.gate.Load().Public():
		return e.Code().String(), true
	}
	return e.RequestCode().String(), true
}

// Called returns where the Address led, or the zero value if there is none.
func (e *Exchange) Called() netip.AddrPort { return e.called }

// Port returns the number of the signalling port.
func (e *Exchange) Port() int {
	return e.options.Listener.Addr().(*net.TCPAddr).Port
}
