// Package output is what the commands print: each kind of line, as JSON for scripts and as text for
// people. Scripts rely on the JSON names, so add to them and never rename one.
package output

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"
	"unicode"
)

// Line is one piece of output. Its fields are its JSON form.
type Line interface {
	// Text is the human-readable form. It is empty if the line is only for scripts.
	Text() string
}

// Printer writes lines in one of the two forms, from one goroutine at a time.
type Printer struct {
	out      io.Writer
	asJSON   bool
	lastText string
}

func NewPrinter(out io.Writer, asJSON bool) *Printer { return &Printer{out: out, asJSON: asJSON} }

// IsJSON reports whether the output is JSON.
func (p *Printer) IsJSON() bool { return p.asJSON }

func (p *Printer) Print(line Line) error {
	if !p.asJSON {
		return p.PrintText(line.Text())
	}
	text, err := json.Marshal(line)
	if err != nil {
		return err
	}
	return p.writeLine(string(text))
}

// PrintText prints text for people only. It skips repeats, so that an idle lobby's status does not
// push the invite code off the screen.
func (p *Printer) PrintText(text string) error {
	if p.asJSON || text == "" || text == p.lastText {
		return nil
	}
	p.lastText = text
	return p.writeLine(text)
}

func (p *Printer) writeLine(text string) error {
	_, err := fmt.Fprintln(p.out, EscapeControls(text))
	return err
}

// EscapeControls stops text from a file or a peer from controlling the terminal. It escapes each control
// character except newline and tab, in a form that is also valid inside a JSON string.
func EscapeControls(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

const (
	queueLength  = 4096
	flushTimeout = time.Second
)

// Queue prints on a goroutine of its own, so that a slow reader cannot stall a session.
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

// Post never blocks: it drops the line if the reader is thousands of lines behind.
func (q *Queue) Post(line Line) {
	select {
	case q.lines <- line:
	default:
	}
}

// Close waits briefly for the remaining lines to be printed. Do not call Post afterwards.
func (q *Queue) Close() {
	close(q.lines)
	select {
	case <-q.flushed:
	case <-time.After(flushTimeout):
	}
}

// progressInterval is long enough that a short batch prints nothing.
const progressInterval = 5 * time.Second

// Progress prints how much of a batch of runs is done.
type Progress struct {
	out                io.Writer
	start, lastPrinted time.Time
}

func NewProgress(out io.Writer, now time.Time) *Progress { return &Progress{out, now, now} }

// Update is called after each run.
func (p *Progress) Update(done, total int, now time.Time) {
	if done == total || now.Sub(p.lastPrinted) < progressInterval {
		return
	}
	p.lastPrinted = now
	left := now.Sub(p.start) / time.Duration(done) * time.Duration(total-done)
	fmt.Fprintf(p.out, "%d of %d runs, about %v left\n", done, total, left.Round(time.Second))
}
