package join

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strings"

	"altair/net/directory"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

func (r *row) draw(c *canvas.Canvas, box image.Rectangle, focused bool) {
	widget.Tile(c, box, focused)
	box = box.Inset(3)
	obstacle, _ := r.obstacle()
	place, ink := r.source()
	bright := canvas.Bright
	if obstacle != "" {
		bright, ink = canvas.Muted, canvas.Muted
	}
	tag := canvas.Centred(canvas.CutLeft(&box, 44), 38, 13)
	c.Plate(tag, canvas.Mix(canvas.Dark, ink, 0.2), canvas.Mix(canvas.Dark, ink, 0.7))
	c.Text(tag, canvas.Body.In(ink).Centred(), place)

	state := canvas.CutRight(&box, 72)
	switch {
	case obstacle != "":
		widget.CentredFigure(c, state, "glyph/lock", canvas.Body.In(canvas.Bad), obstacle)
	case !r.InRun:
		widget.CentredFigure(c, state, "glyph/check", canvas.Body.In(canvas.Good), "In lobby")
	case r.TakesNewcomers:
		widget.CentredFigure(c, state, "glyph/clock", canvas.Body.In(canvas.Gold), r.Clock.String())
	default:
		widget.CentredFigure(c, state, "glyph/clock", canvas.Body.In(canvas.Muted), r.Clock.String()+" watch")
	}
	c.Text(canvas.CutRight(&box, 34), canvas.Heading.In(bright).Centred(), fmt.Sprintf("%d/%d", r.Players, r.Seats))
	canvas.CutLeft(&box, widget.Gap)
	c.Text(canvas.CutTop(&box, 11), canvas.Heading.In(bright), cmp.Or(r.Host, "Empty server"))
	c.Text(box, canvas.Body.In(canvas.Muted), r.terms())
}

func (r *row) source() (string, color.RGBA) {
	switch {
	case r.Found.Has(directory.Friend):
		return "FRIEND", canvas.Good
	case r.Found.Has(directory.LAN):
		return "LAN", canvas.Info
	}
	return "PUBLIC", canvas.Plain
}

func (r *row) terms() string {
	terms := []string{r.Mode, r.Tier}
	add := func(holds bool, term string) {
		if holds {
			terms = append(terms, term)
		}
	}
	add(r.DoubleTime, "Double Time")
	add(r.Practice, "practice")
	add(r.Edited, "edited rules")
	add(r.Dedicated, "server")
	add(r.ByRequest && !r.Unattended, "ask to join")
	return strings.Join(terms, ", ")
}
