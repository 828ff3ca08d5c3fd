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

func (r *gameRow) draw(c *canvas.Canvas, box image.Rectangle, focused bool) {
	widget.DrawTile(c, box, focused)
	box = box.Inset(3)
	blocked, _ := r.blockedReason()
	source, ink := r.sourceTag()
	bright := canvas.Bright
	if blocked != "" {
		bright, ink = canvas.Muted, canvas.Muted
	}
	tag := canvas.Centered(canvas.CutLeft(&box, 44), 38, 13)
	c.DrawPlate(tag, canvas.Mix(canvas.Dark, ink, 0.2), canvas.Mix(canvas.Dark, ink, 0.7))
	c.DrawText(tag, canvas.Body.WithColor(ink).Centered(), source)

	state := canvas.CutRight(&box, 72)
	switch {
	case blocked != "":
		widget.DrawCenteredIconLabel(c, state, "glyph/lock", canvas.Body.WithColor(canvas.Bad), blocked)
	case !r.InRun:
		widget.DrawCenteredIconLabel(c, state, "glyph/check", canvas.Body.WithColor(canvas.Good), "In lobby")
	case r.TakesNewcomers:
		widget.DrawCenteredIconLabel(c, state, "glyph/clock", canvas.Body.WithColor(canvas.Gold), r.Clock.String())
	default:
		widget.DrawCenteredIconLabel(c, state, "glyph/clock", canvas.Body.WithColor(canvas.Muted), r.Clock.String()+" watch")
	}
	c.DrawText(canvas.CutRight(&box, 34), canvas.Heading.WithColor(bright).Centered(), fmt.Sprintf("%d/%d", r.Players, r.Seats))
	canvas.CutLeft(&box, widget.Gap)
	c.DrawText(canvas.CutTop(&box, 11), canvas.Heading.WithColor(bright), cmp.Or(r.Host, "Empty server"))
	c.DrawText(box, canvas.Body.WithColor(canvas.Muted), r.describeSettings())
}

func (r *gameRow) sourceTag() (string, color.RGBA) {
	switch {
	case r.Found.Has(directory.Friend):
		return "FRIEND", canvas.Good
	case r.Found.Has(directory.LAN):
		return "LAN", canvas.Info
	}
	return "PUBLIC", canvas.Plain
}

func (r *gameRow) describeSettings() string {
	parts := []string{r.Mode, r.Tier}
	add := func(holds bool, part string) {
		if holds {
			parts = append(parts, part)
		}
	}
	add(r.DoubleTime, "Double Time")
	add(r.Practice, "practice")
	add(r.Edited, "edited rules")
	add(r.Dedicated, "server")
	add(r.ByRequest && !r.Unattended, "ask to join")
	return strings.Join(parts, ", ")
}
