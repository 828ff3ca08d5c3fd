// Package task lets a screen wait for a disk or a device without holding up the window.
package task

// Errand is one piece of work at a time, in the background. The zero value is idle. Its methods
// belong to the window's goroutine, which asks Done in each tick.
type Errand[T any] struct{ result chan T }

// Start forgets any earlier work, which runs on to its end.
func (e *Errand[T]) Start(work func() T) {
	result := make(chan T, 1) // nobody may be left to take it
	e.result = result
	go func() { result <- work() }()
}

// Busy is true from Start until Done has given the result.
func (e *Errand[T]) Busy() bool { return e.result != nil }

// Done gives the result once.
func (e *Errand[T]) Done() (result T, ok bool) {
	select {
	case result = <-e.result:
		e.result = nil
		return result, true
	default:
		return result, false
	}
}
