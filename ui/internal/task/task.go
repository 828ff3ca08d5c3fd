// Package task lets a screen wait for a disk or a device without blocking the window.
package task

// Task runs one piece of work at a time in the background. The zero value is idle. Call its methods
// only from the window's goroutine, and Poll in each tick.
type Task[T any] struct{ result chan T }

// Start discards the result of any earlier work, but does not stop that work.
func (t *Task[T]) Start(work func() T) {
	result := make(chan T, 1) // buffered, since it may never be read
	t.result = result
	go func() { result <- work() }()
}

// Busy is true from Start until Poll has returned the result.
func (t *Task[T]) Busy() bool { return t.result != nil }

// Poll returns the result once, when the work has finished.
func (t *Task[T]) Poll() (result T, ok bool) {
	select {
	case result = <-t.result:
		t.result = nil
		return result, true
	default:
		return result, false
	}
}
