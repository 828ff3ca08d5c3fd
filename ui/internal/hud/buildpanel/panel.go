// Package buildpanel draws a hero's build on two pages: stats, passives and abilities on one, and
// weapons with their evolutions on the other.
package buildpanel

import (
	"fmt"
	"image"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	headingHeight = 12
	iconSize      = 18
	gutter        = 6
)

type panel struct {
	*canvas.Canvas
	rules *data.Rules
	hero  *world.Hero
}

// Draw fills two pages, each at least 204 by 236 units.
func Draw(c *canvas.Canvas, left, right image.Rectangle, rules *data.Rules, hero *world.Hero) {
	p := panel{c, rules, hero}
	page := p.drawPageBackground(left)
	p.drawHeading(&page, fmt.Sprintf("%s LV%d", rules.Classes[hero.Class].Name, hero.Level), "base > now")
	p.drawStats(canvas.CutTop(&page, statRows*canvas.LineHeight))
	canvas.CutTop(&page, 1)
	abilities := canvas.CutBottom(&page, headingHeight+abilitiesHeight)
	p.drawHeading(&page, "Passives", "")
	p.drawPassives(page)
	p.drawHeading(&abilities, "Abilities", "")
	p.drawAbilities(abilities)

	page = p.drawPageBackground(right)
	p.drawHeading(&page, "Weapons", "damage dealt")
	p.drawWeapons(page)
}

// drawPageBackground lets a little of the fight show through, and returns the room inside.
func (p panel) drawPageBackground(box image.Rectangle) image.Rectangle {
	p.DrawPlate(box, canvas.Fade(assets.Night[0], 0.93), assets.Night[3])
	p.DrawCorners(box, canvas.Amber)
	return box.Inset(gutter)
}

func (p panel) drawHeading(page *image.Rectangle, title, legend string) {
	line := canvas.CutTop(page, headingHeight)
	p.DrawInline(&line, canvas.Heading.WithColor(canvas.Gold), title)
	p.DrawText(canvas.CutRight(&line, p.TextWidth(canvas.Body, legend)), canvas.Body.WithColor(canvas.Muted), legend)
	p.Fill(canvas.Centered(line, line.Dx()-gutter, 1), assets.Night[3])
}

// drawRowIcon cuts a framed picture off the start of a row. With no look it is an empty slot.
func (p panel) drawRowIcon(row *image.Rectangle, look string) {
	box := canvas.CutLeft(row, iconSize)
	box = canvas.CutTop(&box, iconSize)
	canvas.CutLeft(row, widget.Gap)
	if look == "" {
		p.DrawOutline(box, assets.Night[2])
		p.DrawText(canvas.CutTop(row, iconSize), canvas.Body.WithColor(canvas.Faint), "Empty")
		return
	}
	p.DrawPlate(box, assets.Night[1], assets.Night[3])
	p.DrawSprite(box, "icon/"+look)
}
