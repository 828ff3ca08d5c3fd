package recap

// errand is work that waits for the disk while the window goes on. The zero value is none.
type errand[T any] struct{ result chan T }

func (e *errand[T]) start(work func() T) {
	result := make(chan T, 1) // nobody may be left to take it
	e.result = result
	go func() { result <- work() }()
}

func (e *errand[T]) busy() bool { return e.result != nil }

// done gives the result once.
func (e *errand[T]) done() (result T, ok bool) {
	select {
	case result = <-e.result:
		e.result = nil
		return result, true
	default:
		return result, false
	}
}
