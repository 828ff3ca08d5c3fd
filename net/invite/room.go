package invite

import (
	"context"
	"slices"
	"sync"

	"altair/net/internal/broker"
)

// room is all that hangs on the code, so that a new code replaces it in one step.
type room struct {
	code Code
	*secret
	requestSecret func() *secret // stretched on first use
	requests      requestQueue
	brokers       []*broker.Client
	wake          chan struct{} // wakes its patrol

	ctx    context.Context
	cancel context.CancelFunc
}

func (e *Exchange) newRoom(code Code) *room {
	r := &room{code: code, secret: deriveSecret(code), wake: make(chan struct{}, 1)}
	r.requestSecret = sync.OnceValue(func() *secret { return deriveSecret(r.requestCode) })
	r.ctx, r.cancel = context.WithCancel(e.ctx)
	routes := map[string]func([]byte){r.topic: func(sealed []byte) { e.Receive(sealed) }}
	for _, url := range e.options.Brokers {
		r.brokers = append(r.brokers, broker.New(broker.Config{
			URL: url, Routes: routes, Ready: e.resendMissed, Dial: e.options.Dial, MaxMessage: MaxSealedSize,
		}))
	}
	return r
}

func (e *Exchange) startRoom(r *room) {
	for _, b := range r.brokers {
		e.workers.Go(func() { b.Run(r.ctx) })
	}
	e.workers.Go(func() { e.runDiscovery(r) })
}

func (e *Exchange) currentSecret() *secret { return e.room.Load().secret }

// Code returns the code that the Exchange was last given, or was told, or made.
func (e *Exchange) Code() Code { return e.room.Load().code }

// SetCode moves to another code: the old one finds nothing here from now on. It takes as long as
// stretching a code, and ignores the zero Code.
func (e *Exchange) SetCode(code Code) {
	e.roomMu.Lock()
	defer e.roomMu.Unlock()
	if code == (Code{}) || code == e.Code() || e.ctx.Err() != nil {
		return
	}
	next := e.newRoom(code)
	e.room.Swap(next).cancel()
	e.startRoom(next)
}

// BrokerConnected reports whether some broker is connected and subscribed.
func (e *Exchange) BrokerConnected() bool {
	return slices.ContainsFunc(e.room.Load().brokers, (*broker.Client).IsSubscribed)
}
