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

type sheet struct {
	*canvas.Canvas
	rules *data.Rules
	hero  *world.Hero
}

// Draw fills two pages, each at least 204 by 236 units.
func Draw(c *canvas.Canvas, left, right image.Rectangle, rules *data.Rules, hero *world.Hero) {
	s := sheet{c, rules, hero}
	page := s.page(left)
	s.heading(&page, fmt.Sprintf("%s LV%d", rules.Classes[hero.Class].Name, hero.Level), "base > now")
	s.drawStats(canvas.CutTop(&page, statRows*canvas.LineHeight))
	canvas.CutTop(&page, 1)
	abilities := canvas.CutBottom(&page, headingHeight+abilitiesHeight)
	s.heading(&page, "Passives", "")
	s.drawPassives(page)
	s.heading(&abilities, "Abilities", "")
	s.drawAbilities(abilities)

	page = s.page(right)
	s.heading(&page, "Weapons", "damage dealt")
	s.drawWeapons(page)
}

// page lets a little of the fight show through, and returns the room inside.
func (s sheet) page(box image.Rectangle) image.Rectangle {
	s.Plate(box, canvas.Fade(assets.Night[0], 0.93), assets.Night[3])
	s.Corners(box, canvas.Amber)
	return box.Inset(gutter)
}

func (s sheet) heading(page *image.Rectangle, title, legend string) {
	line := canvas.CutTop(page, headingHeight)
	s.Flow(&line, canvas.Heading.In(canvas.Gold), title)
	s.Text(canvas.CutRight(&line, s.Measure(canvas.Body, legend)), canvas.Body.In(canvas.Muted), legend)
	s.Fill(canvas.Centred(line, line.Dx()-gutter, 1), assets.Night[3])
}

// icon cuts a framed picture off the start of a row. With no look it is an empty slot.
func (s sheet) icon(row *image.Rectangle, look string) {
	box := canvas.CutLeft(row, iconSize)
	box = canvas.CutTop(&box, iconSize)
	canvas.CutLeft(row, widget.Gap)
	if look == "" {
		s.Outline(box, assets.Night[2])
		s.Text(canvas.CutTop(row, iconSize), canvas.Body.In(canvas.Faint), "Empty")
		return
	}
	s.Plate(box, assets.Night[1], assets.Night[3])
	s.Sprite(box, "icon/"+look)
}
