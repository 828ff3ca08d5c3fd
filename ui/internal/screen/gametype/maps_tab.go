package gametype

import (
	"image"

	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

type mapsTab struct{ *screen }

func (t mapsTab) compatibleMaps() (ids []data.MapID) {
	for id := range t.Rules.Maps {
		if t.Rules.Maps[id].Supports(t.mode()) {
			ids = append(ids, data.MapID(id))
		}
	}
	return ids
}

func (t mapsTab) update(list *widget.List) string {
	ids := t.compatibleMaps()
	list.RowHeight, list.Gap = 59, 2
	for i, box := range list.Rows(&t.form, len(ids)) {
		if _, pressed := t.form.NamedItem(box, msg.ID(t.Rules.Maps[ids[i]].Name)); pressed {
			settings := *t.Settings
			settings.Map = ids[i]
			t.applySettings(settings)
		}
	}
	return "The maps that suit " + t.mode().Name + "."
}

func (t mapsTab) draw(list *widget.List) {
	for i, id := range t.compatibleMaps() {
		if row, chosen := list.RowBox(i), id == t.Settings.Map; !row.Empty() {
			t.drawMap(t.Canvas, drawRowBackground(t.Canvas, row, i == t.form.Focus, chosen), &t.Rules.Maps[id], chosen)
		}
	}
}

func (t mapsTab) drawMap(c *canvas.Canvas, row image.Rectangle, gameMap *data.Map, chosen bool) {
	drawMapPreview(c, canvas.CutLeft(&row, 100), gameMap, t.mode())
	canvas.CutLeft(&row, canvas.Padding)
	c.DrawText(canvas.CutTop(&row, 18), headingStyle(chosen), gameMap.Name)
	weapons := canvas.CutBottom(&row, 18)
	c.DrawParagraph(&row, canvas.Body.WithColor(canvas.Plain), gameMap.Description)
	if !t.mode().Loadout.Pickups {
		return
	}
	for _, weapon := range gameMap.Weapons {
		c.DrawSprite(canvas.CutLeft(&weapons, 18), "icon/"+t.Rules.AimedWeapons[weapon.ID].Look)
	}
}
