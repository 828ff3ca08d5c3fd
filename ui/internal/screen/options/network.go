package options

import (
	"context"
	"image"
	"sync/atomic"

	"altair/net/probe"
	"altair/net/rtc"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	findingsWidth = 300
	findingHeight = 15
	adviceHeight  = 5*canvas.LineHeight + 2*canvas.Padding
)

// Network is what the Network tab shows and tests.
type Network struct {
	// Services are those that the next game will use.
	Services func() rtc.Services
	// ByFlags says that the command line chose them, whatever the settings say.
	ByFlags bool
	// Test is probe.Run.
	Test func(context.Context, rtc.Services, func(probe.Findings)) probe.Findings
}

var networkTab = tab{
	label: "Network", previewWidth: findingsWidth, preview: (*sheet).drawFindings, more: (*sheet).listFindings,
	note: "Most homes need no relay. If the test calls your router strict, or a join finds no route, name a TURN server here. Only the host needs one.",
	rows: append([]row{
		action("Connection", "Test", "Try the LAN, each server and your router. It takes a few seconds.", (*sheet).startTest),
	}, relayRows...),
}

// checkup is one run of the tests. Its goroutine ends by itself within probe.Patience.
type checkup struct {
	findings atomic.Pointer[probe.Findings]
}

func (c *checkup) note(findings probe.Findings) { c.findings.Store(&findings) }

// NewAtTest opens the settings at the Network tab, with its test under way.
func NewAtTest(w Window) menu.Sheet {
	s := newSheet(w, len(tabs)-1)
	s.startTest()
	return s
}

// forgetTest lists the services afresh, with nothing known about them.
func (s *sheet) forgetTest() {
	s.checkup = new(checkup)
	s.checkup.note(probe.Plan(s.Services()))
}

func (s *sheet) startTest() {
	if s.count(probe.Testing) == 0 {
		s.forgetTest()
		go s.Test(context.Background(), s.Services(), s.checkup.note)
	}
}

func (s *sheet) findings() probe.Findings { return *s.checkup.findings.Load() }

func (s *sheet) count(verdict probe.Verdict) (n int) {
	for _, f := range s.findings() {
		if f.Verdict == verdict {
			n++
		}
	}
	return n
}

// listFindings lets each finding take the focus, and so the room for advice.
func (s *sheet) listFindings(box image.Rectangle) {
	canvas.CutBottom(&box, adviceHeight)
	s.list.Box, s.list.RowHeight, s.list.Gap = box.Inset(widget.Gap), findingHeight, 1
	for _, place := range s.list.Rows(&s.form, len(s.findings())) {
		s.form.Item(place)
	}
}

// focusedFinding is -1 if the focus is elsewhere.
func (s *sheet) focusedFinding() int {
	if i := s.form.Focus - len(s.places); i >= 0 && i < len(s.findings()) {
		return i
	}
	return -1
}
