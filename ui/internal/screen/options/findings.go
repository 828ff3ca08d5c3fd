package options

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"altair/net/probe"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

var verdictColors = map[probe.Verdict]color.RGBA{
	probe.Untested: canvas.Muted, probe.Testing: canvas.Info,
	probe.OK: canvas.Good, probe.Warning: canvas.Amber, probe.Failed: canvas.Bad,
}

var checkDescriptions = map[probe.Check]string{
	probe.LAN:    "Games on your own network are found with no internet at all.",
	probe.Broker: "A broker passes on the first sealed words between you and whoever has your code. One is enough.",
	probe.STUN:   "A STUN server tells this machine its public address. One is enough.",
	probe.Router: "Most routers let two homes reach each other. A strict one needs a TURN relay.",
	probe.TURN:   "A TURN relay carries the game when routers let nothing else through. A host's relay serves its guests too.",
}

func (s *screen) drawFindings(box image.Rectangle) {
	c, findings := s.Canvas, s.networkFindings()
	for i, f := range findings {
		if rect := s.list.RowBox(i); !rect.Empty() {
			s.drawFinding(rect, f, i == s.focusedFindingIndex())
		}
	}
	s.list.Draw(c)
	room := canvas.CutBottom(&box, adviceHeight-canvas.Padding)
	c.DrawDivider(canvas.CutTop(&room, 1))
	canvas.CutTop(&room, widget.Gap)
	headline, advice := s.networkTestSummary()
	c.DrawParagraph(&room, canvas.Body.WithColor(headline.ink), headline.text)
	c.DrawParagraph(&room, canvas.Body.WithColor(canvas.Bright), advice)
}

func (s *screen) drawFinding(box image.Rectangle, f probe.Finding, focused bool) {
	const lampWidth, nameWidth, outcomeWidth = 14, 38, 78
	c, ink, outcome := s.Canvas, verdictColors[f.Verdict], findingResultText(f)
	widget.DrawTile(c, box, focused)
	lamp := ink
	if f.Verdict == probe.Testing {
		lamp = canvas.Mix(canvas.Dark, ink, c.Pulse(animationPeriod/2))
	}
	c.DrawPlate(canvas.Centered(canvas.CutLeft(&box, lampWidth), 7, 7), lamp, canvas.Dark)
	canvas.CutRight(&box, widget.Gap)
	c.DrawText(canvas.CutLeft(&box, nameWidth), canvas.Body.WithColor(canvas.Bright), i18n.T(f.Check.Name()))
	c.DrawText(canvas.CutRight(&box, outcomeWidth), canvas.Body.WithColor(ink).RightAligned(), outcome)
	c.DrawText(box, canvas.Body.WithColor(canvas.Plain), f.Target)
}

func findingResultText(f probe.Finding) string {
	switch {
	case f.Cause == "":
		return string(f.Verdict)
	case f.Cause == probe.Works && f.Target != "":
		return fmt.Sprintf("works, %d ms", f.Took.Milliseconds())
	case f.Cause == probe.NoNAT:
		return "not in the way"
	}
	return strings.ReplaceAll(string(f.Cause), "-", " ")
}

// networkTestSummary is about the focused finding, or else about the one that matters most.
func (s *screen) networkTestSummary() (headline statusLine, advice string) {
	findings := s.networkFindings()
	if i := s.focusedFindingIndex(); i >= 0 && findings[i].Meaning.IsZero() {
		return statusLine{canvas.Plain, checkDescriptions[findings[i].Check]}, ""
	} else if i >= 0 {
		return statusLine{verdictColors[findings[i].Verdict], i18n.Text(findings[i].Meaning)}, i18n.Text(findings[i].Advice)
	}
	switch worst, hasProblem := findings.Worst(); {
	case s.countFindings(probe.Testing) > 0:
		return statusLine{canvas.Info, fmt.Sprintf("Testing: %d of %d done.", len(findings)-s.countFindings(probe.Testing), len(findings))}, ""
	case !findings.Done() && s.SetByFlags:
		return statusLine{canvas.Plain, "The command line chose these services for this launch."}, ""
	case !findings.Done():
		return statusLine{canvas.Plain, "Your next game will use these. Test them if a friend cannot get in."}, ""
	case hasProblem:
		return statusLine{verdictColors[worst.Verdict], i18n.T(worst.Check.Name()) + ": " + i18n.Text(worst.Meaning)}, i18n.Text(worst.Advice)
	}
	return statusLine{canvas.Good, "All is well at this end."}, "If a join still fails, ask your friend to run this test too."
}
