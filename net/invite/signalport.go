package invite

import (
	"context"
	"fmt"
	"net"
	"net/netip"

	"altair/net/internal/tcpsignal"
)

// resolveCode fills in a missing code. It returns the line to the Address, if there is one.
func (o *Options) resolveCode(ctx context.Context) (net.Conn, error) {
	if o.Address == "" {
		if o.Code == (Code{}) {
			o.Code = NewCode()
		}
		return nil, nil
	}
	conn, greeting, err := tcpsignal.Dial(ctx, o.Dial, o.Address)
	if err != nil {
		return nil, fmt.Errorf("%w at %s: %w", ErrUnreachable, o.Address, err)
	}
	if o.Code == (Code{}) {
		if o.Code, err = ParseCode(greeting); err != nil {
			conn.Close()
			return nil, fmt.Errorf("%s: %w", o.Address, ErrNeedsCode)
		}
	}
	return conn, nil
}

// startTransports builds all the ways before it starts any, because what one receives is answered on all.
func (e *Exchange) startTransports(hostConn net.Conn) {
	e.tcpConns = tcpsignal.NewPool(e.ctx, tcpsignal.Config{
		Dial: e.options.Dial, MaxMessage: MaxSealedSize,
		Greeting: e.tcpGreeting, Ready: e.resendMissed, Receive: e.receiveFromTCP,
	})
	r := e.newRoom(e.options.Code)
	e.room.Store(r)

	if hostConn != nil {
		e.hostAddr, _ = netip.ParseAddrPort(hostConn.RemoteAddr().String()) // a line in memory has none
		e.tcpConns.Adopt(e.options.Address, hostConn)
	}
	e.workers.Go(func() { e.tcpConns.Serve(e.options.Listener) })
	e.startRoom(r)
}

// tcpGreeting is what a caller at the signalling port is told, and whether it is let in.
func (e *Exchange) tcpGreeting() (string, bool) {
	switch {
	case !e.acceptsJoinRequests():
		return "", e.IsHosting()
	case e.gate.Load().IsPublic():
		return e.Code().String(), true
	}
	return e.RequestCode().String(), true
}

// HostAddr returns where the Address led, or the zero value if there is none.
func (e *Exchange) HostAddr() netip.AddrPort { return e.hostAddr }

// Port returns the number of the signalling port.
func (e *Exchange) Port() int {
	return e.options.Listener.Addr().(*net.TCPAddr).Port
}
