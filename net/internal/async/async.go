// Package async holds the channel and goroutine helpers that the network packages share.
package async

import (
	"context"
	"sync"
	"time"
)

// SendOrDrop sends a value without blocking, and drops it if the channel is full.
func SendOrDrop[T any](queue chan<- T, value T) {
	select {
	case queue <- value:
	default:
	}
}

// Notify wakes the receiver of a channel that has a buffer of one. It never blocks.
func Notify(signal chan<- struct{}) { SendOrDrop(signal, struct{}{}) }

// Sleep waits for the duration, and reports false if the context ends first.
func Sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return true
	case <-ctx.Done():
		return false
	}
}

// Group is a set of goroutines that run until Ctx is cancelled.
type Group struct {
	sync.WaitGroup
	Ctx    context.Context
	Cancel context.CancelFunc
}

func NewGroup() *Group {
	ctx, cancel := context.WithCancel(context.Background())
	return &Group{Ctx: ctx, Cancel: cancel}
}

// Close cancels the context and waits for the goroutines.
func (g *Group) Close() {
	g.Cancel()
	g.Wait()
}
