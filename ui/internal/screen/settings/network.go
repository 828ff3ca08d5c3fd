package settings

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"sync/atomic"

	"altair/data/msg"
	"altair/net/probe"
	"altair/net/serverlist"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	findingsWidth = 300
	findingHeight = 15
)

// NetworkConfig is what the Network tab shows and tests.
type NetworkConfig struct {
	// Services are those that the next game will use.
	Services func() serverlist.Services
	// SetByFlags is true if command-line flags chose the services, overriding the settings.
	SetByFlags bool
	// RunTest is probe.Run.
	RunTest func(context.Context, serverlist.Services, func(probe.Findings)) probe.Findings
}

// NewWithNetworkTest opens the settings at the Network tab, with its test under way.
func NewWithNetworkTest(c Config) menu.Screen {
	s := newScreen(c, config.NetworkTab)
	s.startNetworkTest()
	return s
}

// resetNetworkTest lists the services as untested. A test that is still running updates only its own list, and is left to finish.
func (s *screen) resetNetworkTest() {
	plan := probe.PlannedTests(s.Services())
	s.findings = new(atomic.Pointer[probe.Findings])
	s.findings.Store(&plan)
}

func (s *screen) startNetworkTest() {
	if s.countFindings(probe.Testing) == 0 {
		s.resetNetworkTest()
		findings := s.findings
		go s.RunTest(context.Background(), s.Services(), func(latest probe.Findings) { findings.Store(&latest) })
	}
}

func (s *screen) networkFindings() probe.Findings { return *s.findings.Load() }

func (s *screen) countFindings(verdict probe.Verdict) (n int) {
	for _, f := range s.networkFindings() {
		if f.Verdict == verdict {
			n++
		}
	}
	return n
}

// updateFindingsList lets each finding take the focus, which shows its advice.
func (s *screen) updateFindingsList(box image.Rectangle) {
	canvas.CutBottom(&box, s.adviceHeight(box.Dx()-2*canvas.Padding)+canvas.Padding)
	s.list.Box, s.list.RowHeight, s.list.Gap = box.Inset(widget.Gap), findingHeight, 1
	for _, rect := range s.list.Rows(&s.form, len(s.networkFindings())) {
		s.form.Item(rect)
	}
}

// adviceHeight has room for any finding's text, so that the list does not jump as the focus moves.
func (s *screen) adviceHeight(width int) int {
	height := 5 * canvas.LineHeight
	for _, f := range s.networkFindings() {
		meaning, advice := i18n.T("settings.worst_finding", f.Check.Name(), f.Meaning), i18n.Text(f.Advice)
		height = max(height, s.Canvas.ParagraphHeight(canvas.Body, width, meaning, advice))
	}
	return height + canvas.Padding
}

// focusedFindingIndex is -1 if the focus is elsewhere.
func (s *screen) focusedFindingIndex() int {
	if i := s.form.Focus - len(s.rowRects); i >= 0 && i < len(s.networkFindings()) {
		return i
	}
	return -1
}

var verdictColors = map[probe.Verdict]color.RGBA{
	probe.Untested: canvas.Muted, probe.Testing: canvas.Info,
	probe.OK: canvas.Good, probe.Warning: canvas.Amber, probe.Failed: canvas.Bad,
}

func (s *screen) drawFindings(box image.Rectangle) {
	c, findings := s.Canvas, s.networkFindings()
	s.list.DrawTiles(c, len(findings), s.focusedFindingIndex(), func(row image.Rectangle, i int) { s.drawFinding(row, findings[i]) })
	room := canvas.CutBottom(&box, s.adviceHeight(box.Dx()))
	c.DrawDivider(canvas.CutTop(&room, 1))
	canvas.CutTop(&room, widget.Gap)
	headline, advice := s.networkTestSummary()
	c.DrawParagraph(&room, headline.style(), headline.text())
	c.DrawParagraph(&room, canvas.Body.WithColor(canvas.Bright), i18n.Text(advice))
}

func (s *screen) drawFinding(box image.Rectangle, f probe.Finding) {
	const lampWidth, nameWidth = 14, 38
	c, verdictColor := s.Canvas, verdictColors[f.Verdict]
	lamp := verdictColor
	if f.Verdict == probe.Testing {
		lamp = canvas.Mix(canvas.Dark, verdictColor, c.Pulse(animationPeriod/2))
	}
	c.DrawRaisedTile(canvas.Centered(canvas.CutLeft(&box, lampWidth), 7, 7), lamp, canvas.Dark)
	canvas.CutRight(&box, widget.Gap)
	c.DrawText(canvas.CutLeft(&box, nameWidth), canvas.Body.WithColor(canvas.Bright), i18n.T(f.Check.Name()))
	c.DrawInlineRight(&box, canvas.Body.WithColor(verdictColor), " "+findingResultText(f))
	c.DrawText(box, canvas.Body.WithColor(canvas.Plain), f.Target)
}

func findingResultText(f probe.Finding) string {
	if f.Cause == probe.Works && f.Target != "" {
		return i18n.T("settings.works_in", f.Took.Milliseconds())
	}
	return i18n.T("settings.result_" + msg.ID(cmp.Or(string(f.Cause), string(f.Verdict))))
}

// networkTestSummary is about the focused finding, or else about the worst one.
func (s *screen) networkTestSummary() (headline statusLine, advice msg.Message) {
	findings, running := s.networkFindings(), s.countFindings(probe.Testing)
	switch i := s.focusedFindingIndex(); {
	case i >= 0 && findings[i].Meaning.IsZero():
		return newStatus(canvas.Plain, "settings.about_"+msg.ID(findings[i].Check)), advice
	case i >= 0:
		return statusLine{verdictColors[findings[i].Verdict], findings[i].Meaning}, findings[i].Advice
	case running > 0:
		return newStatus(canvas.Info, "settings.testing", len(findings)-running, len(findings)), advice
	case !findings.Done() && s.SetByFlags:
		return newStatus(canvas.Plain, "settings.set_by_flags"), advice
	case !findings.Done():
		return newStatus(canvas.Plain, "settings.untested"), advice
	}
	if worst, hasProblem := findings.Worst(); hasProblem {
		return newStatus(verdictColors[worst.Verdict], "settings.worst_finding", worst.Check.Name(), worst.Meaning), worst.Advice
	}
	return newStatus(canvas.Good, "settings.all_well"), msg.New("settings.all_well_advice")
}
