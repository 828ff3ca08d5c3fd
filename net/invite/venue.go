package invite

import (
	"context"
	"slices"
	"sync"

	"altair/net/internal/broker"
)

// venue is all that hangs on the code, so that a new code replaces it in one step.
type venue struct {
	code Code
	*secret
	requestSecret func() *secret // stretched on first use
	requests      requests
	brokers       []*broker.Client
	needsChanged  chan struct{} // wakes its patrol

	ctx   context.Context
	leave context.CancelFunc
}

func (e *Exchange) newVenue(code Code) *venue {
	v := &venue{code: code, secret: stretch(code), needsChanged: make(chan struct{}, 1)}
	v.requestSecret = sync.OnceValue(func() *secret { return stretch(v.requestCode) })
	v.ctx, v.leave = context.WithCancel(e.open)
	routes := map[string]func([]byte){v.topic: func(sealed []byte) { e.Receive(sealed) }}
	for _, url := range e.options.Brokers {
		v.brokers = append(v.brokers, broker.New(broker.Config{
			URL: url, Routes: routes, Ready: e.catchUp, Dial: e.options.Dial, MaxMessage: MaxSealed,
		}))
	}
	return v
}

func (e *Exchange) attend(v *venue) {
	for _, b := range v.brokers {
		e.workers.Go(func() { b.Run(v.ctx) })
	}
	e.workers.Go(func() { e.patrol(v) })
}

func (e *Exchange) secret() *secret { return e.venue.Load().secret }

// Code returns the code that the Exchange was last given, or was told, or made.
func (e *Exchange) Code() Code { return e.venue.Load().code }

// SetCode moves to another code: the old one finds nothing here from now on. It takes as long as
// stretching a code, and ignores the zero Code.
func (e *Exchange) SetCode(code Code) {
	e.moving.Lock()
	defer e.moving.Unlock()
	if code == (Code{}) || code == e.Code() || e.open.Err() != nil {
		return
	}
	next := e.newVenue(code)
	e.venue.Swap(next).leave()
	e.attend(next)
}

// BrokerReached reports whether some broker is connected and subscribed.
func (e *Exchange) BrokerReached() bool {
	return slices.ContainsFunc(e.venue.Load().brokers, (*broker.Client).Subscribed)
}
