package report

import (
	"fmt"
	"io"
	"time"
)

// progressInterval is long enough that a short batch says nothing.
const progressInterval = 5 * time.Second

// Progress tells whoever waits how far a batch of runs has come.
type Progress struct {
	out                io.Writer
	start, lastPrinted time.Time
}

func NewProgress(to io.Writer, now time.Time) *Progress { return &Progress{to, now, now} }

// Update takes the count after each run.
func (p *Progress) Update(done, total int, now time.Time) {
	if done == total || now.Sub(p.lastPrinted) < progressInterval {
		return
	}
	p.lastPrinted = now
	left := now.Sub(p.start) / time.Duration(done) * time.Duration(total-done)
	fmt.Fprintf(p.out, "%d of %d runs, about %v left\n", done, total, left.Round(time.Second))
}
