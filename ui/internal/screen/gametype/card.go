package gametype

import (
	"image"
	"slices"

	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const factHeight = 11

// drawCard sums up the next match, whichever tab is open.
func (s *sheet) drawCard(c *canvas.Canvas, box image.Rectangle) {
	mode, land := s.mode(), &s.Rules.Maps[s.Settings.Map]
	head := canvas.CutTop(&box, 36)
	icon := canvas.CutLeft(&head, 36)
	widget.Tile(c, icon, false)
	c.Picture(icon, canvas.Picture{Name: "icon/" + mode.Look, Zoom: 2})
	canvas.CutLeft(&head, 6)
	c.Text(canvas.CutTop(&head, 14), canvas.Heading.In(canvas.Gold), Name(s.Rules, s.Settings))
	c.Text(canvas.CutTop(&head, 10), canvas.Body.In(canvas.Plain), land.Name)
	c.Text(head, canvas.Body.In(canvas.Info), Players(mode))

	canvas.CutTop(&box, widget.Gap)
	drawPlan(c, canvas.CutTop(&box, 104), land, mode)
	canvas.CutTop(&box, widget.Gap)
	s.drawPay(c, canvas.CutBottom(&box, 26))
	drawFacts(c, box, Facts(mode, &s.Settings.Terms))
}

// drawFacts drops the unchanged ones first, if there is not room for all.
func drawFacts(c *canvas.Canvas, box image.Rectangle, facts []Fact) {
	room := box.Dy() / factHeight
	for i := len(facts) - 1; i >= 0 && len(facts) > room; i-- {
		if !facts[i].Changed {
			facts = slices.Delete(facts, i, i+1)
		}
	}
	if len(facts) > room {
		facts = append(facts[:room-1], Fact{Label: words.AndMore(len(facts) - room + 1), Changed: true})
	}
	for _, fact := range facts {
		line, label, value := canvas.CutTop(&box, factHeight), canvas.Muted, canvas.Bright
		if fact.Changed {
			label, value = canvas.Amber, canvas.Amber
		}
		c.Text(line, canvas.Body.In(label), fact.Label)
		c.Text(line, canvas.Body.In(value).Right(), fact.Value)
	}
}

func (s *sheet) drawPay(c *canvas.Canvas, box image.Rectangle) {
	text, ink := WhyUnpaid(s.Rules, s.Edited, s.Settings), canvas.Amber
	if text == "" {
		text, ink = "This earns coins.", canvas.Good
	}
	c.Plate(box, canvas.Mix(canvas.Dark, ink, 0.12), canvas.Mix(canvas.Dark, ink, 0.6))
	widget.MidParagraph(c, canvas.Centred(box, box.Dx()-2*widget.Gap, box.Dy()), canvas.Body.In(ink).Centred(), text)
}
