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
	headlineDuration = 3 * fixed.Second
	headlineHeight   = 28
)

// headline is news that changes how the player should fight. It stands where their eyes are, which
// the feed does not, and there is only one at a time.
type headline struct {
	icon, title, detail string
	color               color.RGBA
	remaining           fixed.Ticks
}

func (h *HUD) showHeadline(e *world.Event) {
	rules, own := h.View.Confirmed.Rules, e.Seat == h.Seat
	show := func(picture string, clr color.RGBA, title, detail string) {
		h.headline = headline{picture, strings.ToUpper(title), detail, clr, headlineDuration}
	}
	switch {
	case e.Kind == world.WeaponEvolved && own:
		weapon := &rules.AutoWeapons[e.AutoWeapon]
		show("icon/"+weapon.Look, canvas.Gold, weapon.Name, weapon.Description)
	case e.Kind == world.MinionsRaised && own:
		show("icon/"+rules.AutoWeapons[e.AutoWeapon].Look, canvas.Good, "A full host", fmt.Sprintf("%d skeletons fight for you.", e.Amount.Floor()))
	case e.Kind == world.PhylacteryBroken:
		show("glyph/shield", canvas.Good, "Phylactery broken", "Break them all to strip the ward.")
	case e.Kind == world.BossStaggered:
		show("face/"+rules.Enemies[e.Enemy].Look, canvas.Gold, "Staggered", "It takes more damage. Strike now!")
	case e.Kind == world.ClearEarned:
		show("glyph/crown", canvas.Gold, "Night survived", "The clear is yours. Slay the last boss for a victory.")
	}
}

// draw cuts its place off the top of the room, while it lasts and if it fits.
func (l *headline) draw(c *canvas.Canvas, area *image.Rectangle, panelOpacity func(image.Rectangle) float64) {
	const pictureWidth = 26
	if l.remaining <= 0 {
		return
	}
	width, height := pictureWidth+max(c.TextWidth(canvas.Heading, l.title), c.TextWidth(canvas.Body, l.detail))+2*margin, headlineHeight
	if width > area.Dx() {
		width, height = area.Dx(), height+canvas.LineHeight
	}
	if height >= area.Dy() {
		return
	}
	box := canvas.Centered(canvas.CutTop(area, height+1), width, height)
	c.Opacity = min(tickFraction(l.remaining, warningFadeDuration), panelOpacity(box))
	c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.85), l.color)
	c.DrawSprite(canvas.CutLeft(&box, pictureWidth), l.icon)
	canvas.CutTop(&box, 3)
	canvas.CutRight(&box, margin)
	c.DrawText(canvas.CutTop(&box, 12), canvas.Heading.WithColor(l.color), l.title)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Bright), l.detail)
	c.Opacity = 1
}
