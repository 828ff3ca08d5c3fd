package options

import (
	"context"
	"image"
	"sync/atomic"

	"altair/net/probe"
	"altair/net/serverlist"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	findingsWidth = 300
	findingHeight = 15
	adviceHeight  = 5*canvas.LineHeight + 2*canvas.Padding
)

// NetworkConfig is what the Network tab shows and tests.
type NetworkConfig struct {
	// Services are those that the next game will use.
	Services func() serverlist.Services
	// SetByFlags says that the command line chose them, whatever the settings say.
	SetByFlags bool
	// RunTest is probe.Run.
	RunTest func(context.Context, serverlist.Services, func(probe.Findings)) probe.Findings
}

var networkTab = tab{
	label: "Network", previewWidth: findingsWidth, drawPreview: (*screen).drawFindings, updatePreview: (*screen).updateFindingsList,
	note: "Most homes need no relay. If the test calls your router strict, or a join finds no route, name a TURN server here. Only the host needs one.",
	rows: append([]row{
		buttonRow("Connection", "Test", "Try the LAN, each server and your router. It takes a few seconds.", (*screen).startNetworkTest),
	}, relayRows...),
}

// networkTest is one run of the tests. Its goroutine ends by itself within probe.Patience.
type networkTest struct {
	findings atomic.Pointer[probe.Findings]
}

func (t *networkTest) storeFindings(findings probe.Findings) { t.findings.Store(&findings) }

// NewWithNetworkTest opens the settings at the Network tab, with its test under way.
func NewWithNetworkTest(config Config) menu.Screen {
	s := newScreen(config, len(tabs)-1)
	s.startNetworkTest()
	return s
}

// resetNetworkTest lists the services afresh, with nothing known about them.
func (s *screen) resetNetworkTest() {
	s.networkTest = new(networkTest)
	s.networkTest.storeFindings(probe.Plan(s.Services()))
}

func (s *screen) startNetworkTest() {
	if s.countFindings(probe.Testing) == 0 {
		s.resetNetworkTest()
		go s.RunTest(context.Background(), s.Services(), s.networkTest.storeFindings)
	}
}

func (s *screen) networkFindings() probe.Findings { return *s.networkTest.findings.Load() }

func (s *screen) countFindings(verdict probe.Verdict) (n int) {
	for _, f := range s.networkFindings() {
		if f.Verdict == verdict {
			n++
		}
	}
	return n
}

// updateFindingsList lets each finding take the focus, and so the room for advice.
func (s *screen) updateFindingsList(box image.Rectangle) {
	canvas.CutBottom(&box, adviceHeight)
	s.list.Box, s.list.RowHeight, s.list.Gap = box.Inset(widget.Gap), findingHeight, 1
	for _, rect := range s.list.Rows(&s.form, len(s.networkFindings())) {
		s.form.Item(rect)
	}
}

// focusedFindingIndex is -1 if the focus is elsewhere.
func (s *screen) focusedFindingIndex() int {
	if i := s.form.Focus - len(s.rowRects); i >= 0 && i < len(s.networkFindings()) {
		return i
	}
	return -1
}
