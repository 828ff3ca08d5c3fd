// Package task lets a screen wait for a disk or a device without holding up the window.
package task

// Task is one piece of work at a time, in the background. The zero value is idle. Its methods
// belong to the window's goroutine, which asks Done in each tick.
type Task[T any] struct{ result chan T }

// Start forgets any earlier work, which runs on to its end.
func (t *Task[T]) Start(work func() T) {
	result := make(chan T, 1) // nobody may be left to take it
	t.result = result
	go func() { result <- work() }()
}

// Busy is true from Start until Done has given the result.
func (t *Task[T]) Busy() bool { return t.result != nil }

// Poll gives the result once.
func (t *Task[T]) Poll() (result T, ok bool) {
	select {
	case result = <-t.result:
		t.result = nil
		return result, true
	default:
		return result, false
	}
}
