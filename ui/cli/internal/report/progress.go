package report

import (
	"fmt"
	"io"
	"time"
)

// progressEvery is long enough that a short batch says nothing.
const progressEvery = 5 * time.Second

// Progress tells whoever waits how far a batch of runs has come.
type Progress struct {
	to          io.Writer
	began, told time.Time
}

func NewProgress(to io.Writer, now time.Time) *Progress { return &Progress{to, now, now} }

// Note takes the count after each run.
func (p *Progress) Note(done, total int, now time.Time) {
	if done == total || now.Sub(p.told) < progressEvery {
		return
	}
	p.told = now
	left := now.Sub(p.began) / time.Duration(done) * time.Duration(total-done)
	fmt.Fprintf(p.to, "%d of %d runs, about %v left\n", done, total, left.Round(time.Second))
}
