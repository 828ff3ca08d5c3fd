// Package report is what the commands print: each kind of line, as IsJSON for scripts and as text for
// people. Scripts rely on the IsJSON names, so add to them and never rename one.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// Line is one piece of output. Its fields are its IsJSON form.
type Line interface {
	// Text is the form for people, and empty if it is of no interest to them.
	Text() string
}

// Printer writes lines in one of the two forms, from one goroutine at a time.
type Printer struct {
	out      io.Writer
	asJSON   bool
	lastText string
}

func NewPrinter(to io.Writer, asJSON bool) *Printer { return &Printer{out: to, asJSON: asJSON} }

// IsJSON reports whether the reader is a script.
func (p *Printer) IsJSON() bool { return p.asJSON }

func (p *Printer) Print(line Line) error {
	if p.asJSON {
		text, err := json.Marshal(line)
		if err != nil {
			return err
		}
		return p.writeLine(string(text))
	}
	return p.PrintText(line.Text())
}

// PrintText prints text for people only. It does not repeat itself, so that a quiet lobby's status does
// not push its code off the screen.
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

// EscapeControls keeps text from a file or a peer from steering a terminal. It spells out each control
// character but newline and tab, in a form that is also valid inside a IsJSON string.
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
