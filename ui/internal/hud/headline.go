package hud

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

const (
	headlineLasts  = 3 * fixed.Second
	headlineHeight = 28
)

// headline is news that changes how the player should fight. It stands where their eyes are, which
// the feed does not, and there is only one at a time.
type headline struct {
	picture, title, detail string
	ink                    color.RGBA
	left                   fixed.Ticks
}

func (h *HUD) proclaim(e *world.Event) {
	rules, own := h.View.Confirmed.Rules, e.Seat == h.Seat
	show := func(picture string, ink color.RGBA, title, detail string) {
		h.headline = headline{picture, strings.ToUpper(title), detail, ink, headlineLasts}
	}
	switch {
	case e.Kind == world.Evolved && own:
		power := &rules.Powers[e.Power]
		show("icon/"+power.Look, canvas.Gold, power.Name, power.Description)
	case e.Kind == world.MinionsRaised && own:
		show("icon/"+rules.Powers[e.Power].Look, canvas.Good, "A full host", fmt.Sprintf("%d skeletons fight for you.", e.Amount.Floor()))
	case e.Kind == world.WardBroken:
		show("glyph/shield", canvas.Good, "Phylactery broken", "Break them all to strip the ward.")
	case e.Kind == world.BossStaggered:
		show("face/"+rules.Enemies[e.Enemy].Look, canvas.Gold, "Staggered", "It takes more damage. Strike now!")
	case e.Kind == world.ClearEarned:
		show("glyph/crown", canvas.Gold, "Night survived", "The clear is yours. Slay the last boss for a victory.")
	}
}

// draw cuts its place off the top of the room, while it lasts and if it fits.
func (l *headline) draw(c *canvas.Canvas, room *image.Rectangle, opacityOver func(image.Rectangle) float64) {
	const pictureWidth = 26
	if l.left <= 0 {
		return
	}
	width, height := pictureWidth+max(c.Measure(canvas.Heading, l.title), c.Measure(canvas.Body, l.detail))+2*margin, headlineHeight
	if width > room.Dx() {
		width, height = room.Dx(), height+canvas.LineHeight
	}
	if height >= room.Dy() {
		return
	}
	box := canvas.Centred(canvas.CutTop(room, height+1), width, height)
	c.Opacity = min(shareOf(l.left, warningFade), opacityOver(box))
	c.Plate(box, canvas.Fade(canvas.Dark, 0.85), l.ink)
	c.Sprite(canvas.CutLeft(&box, pictureWidth), l.picture)
	canvas.CutTop(&box, 3)
	canvas.CutRight(&box, margin)
	c.Text(canvas.CutTop(&box, 12), canvas.Heading.In(l.ink), l.title)
	c.Paragraph(&box, canvas.Body.In(canvas.Bright), l.detail)
	c.Opacity = 1
}
