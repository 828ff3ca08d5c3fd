package report

import (
	"log/slog"
	"time"
)

const (
	queueLength  = 4096
	flushTimeout = time.Second
)

// Queue prints on a goroutine of its own, so that a reader who stalls cannot stall a session.
type Queue struct {
	lines   chan Line
	flushed chan struct{}
}

// NewQueue takes over the printer until Close.
func NewQueue(out *Printer) *Queue {
	q := &Queue{lines: make(chan Line, queueLength), flushed: make(chan struct{})}
	go func() {
		defer close(q.flushed)
		for line := range q.lines {
			if err := out.Print(line); err != nil {
				slog.Debug("cannot print", "cause", err)
			}
		}
	}()
	return q
}

// Post never blocks: it drops the line if the reader is thousands behind.
func (q *Queue) Post(line Line) {
	select {
	case q.lines <- line:
	default:
	}
}

// Close gives the reader a moment to take what is left. No Post may follow.
func (q *Queue) Close() {
	close(q.lines)
	select {
	case <-q.flushed:
	case <-time.After(flushTimeout):
	}
}
