package store

import (
	"sync"
	"time"
)

// Flusher runs a function that saves, on a goroutine of its own, so that the game never waits for the disk.
type Flusher struct {
	// Stop ends the goroutine, and returns after one last flush. Later calls do nothing.
	Stop func()
	wake chan struct{}
}

// StartFlusher calls flush at each interval, and after each Request.
func StartFlusher(interval time.Duration, flush func()) Flusher {
	wake, stop := make(chan struct{}, 1), make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		for ticks, open := time.Tick(interval), true; open; flush() {
			select {
			case _, open = <-stop:
			case <-ticks:
			case <-wake:
			}
		}
	})
	return Flusher{sync.OnceFunc(func() { close(stop); running.Wait() }), wake}
}

// Request asks for a flush now, and does not wait for it.
func (f Flusher) Request() {
	select {
	case f.wake <- struct{}{}:
	default:
	}
}
