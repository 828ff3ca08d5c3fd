package options

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"altair/net/probe"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

var verdictInks = map[probe.Verdict]color.RGBA{
	probe.Untested: canvas.Muted, probe.Testing: canvas.Info,
	probe.OK: canvas.Good, probe.Warning: canvas.Amber, probe.Failed: canvas.Bad,
}

var purposes = map[probe.Check]string{
	probe.LAN:    "Games on your own network are found with no internet at all.",
	probe.Broker: "A broker passes on the first sealed words between you and whoever has your code. One is enough.",
	probe.STUN:   "A STUN server tells this machine its public address. One is enough.",
	probe.Router: "Most routers let two homes reach each other. A strict one needs a TURN relay.",
	probe.TURN:   "A TURN relay carries the game when routers let nothing else through. A host's relay serves its guests too.",
}

func (s *sheet) drawFindings(box image.Rectangle) {
	c, findings := s.Canvas, s.findings()
	for i, f := range findings {
		if place := s.list.Row(i); !place.Empty() {
			s.drawFinding(place, f, i == s.focusedFinding())
		}
	}
	s.list.Draw(c)
	room := canvas.CutBottom(&box, adviceHeight-canvas.Padding)
	c.Rule(canvas.CutTop(&room, 1))
	canvas.CutTop(&room, widget.Gap)
	headline, advice := s.conclusion()
	c.Paragraph(&room, canvas.Body.In(headline.ink), headline.text)
	c.Paragraph(&room, canvas.Body.In(canvas.Bright), advice)
}

func (s *sheet) drawFinding(box image.Rectangle, f probe.Finding, focused bool) {
	const lampWidth, nameWidth, outcomeWidth = 14, 38, 78
	c, ink, outcome := s.Canvas, verdictInks[f.Verdict], outcomeOf(f)
	widget.Tile(c, box, focused)
	lamp := ink
	if f.Verdict == probe.Testing {
		lamp = canvas.Mix(canvas.Dark, ink, c.Pulse(beat/2))
	}
	c.Plate(canvas.Centred(canvas.CutLeft(&box, lampWidth), 7, 7), lamp, canvas.Dark)
	canvas.CutRight(&box, widget.Gap)
	c.Text(canvas.CutLeft(&box, nameWidth), canvas.Body.In(canvas.Bright), f.Check.Name())
	c.Text(canvas.CutRight(&box, outcomeWidth), canvas.Body.In(ink).Right(), outcome)
	c.Text(box, canvas.Body.In(canvas.Plain), f.Target)
}

func outcomeOf(f probe.Finding) string {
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

// conclusion is about the focused finding, or else about the one that matters most.
func (s *sheet) conclusion() (headline remark, advice string) {
	findings := s.findings()
	if i := s.focusedFinding(); i >= 0 && findings[i].Meaning == "" {
		return remark{canvas.Plain, purposes[findings[i].Check]}, ""
	} else if i >= 0 {
		return remark{verdictInks[findings[i].Verdict], findings[i].Meaning}, findings[i].Advice
	}
	switch worst, troubled := findings.Worst(); {
	case s.count(probe.Testing) > 0:
		return remark{canvas.Info, fmt.Sprintf("Testing: %d of %d done.", len(findings)-s.count(probe.Testing), len(findings))}, ""
	case !findings.Done() && s.ByFlags:
		return remark{canvas.Plain, "The command line chose these services for this launch."}, ""
	case !findings.Done():
		return remark{canvas.Plain, "Your next game will use these. Test them if a friend cannot get in."}, ""
	case troubled:
		return remark{verdictInks[worst.Verdict], worst.Check.Name() + ": " + worst.Meaning}, worst.Advice
	}
	return remark{canvas.Good, "All is well at this end."}, "If a join still fails, ask your friend to run this test too."
}
