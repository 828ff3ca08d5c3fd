package gametype

import (
	"image"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

type mapsTab struct{ *sheet }

func (t mapsTab) suited() (ids []data.MapID) {
	for id := range t.Rules.Maps {
		if t.Rules.Maps[id].Suits(t.mode()) {
			ids = append(ids, data.MapID(id))
		}
	}
	return ids
}

func (t mapsTab) update(list *widget.List) string {
	ids := t.suited()
	list.RowHeight, list.Gap = 59, 2
	for i, box := range list.Rows(&t.form, len(ids)) {
		if _, pressed := t.form.NamedItem(box, t.Rules.Maps[ids[i]].Name); pressed {
			settings := *t.Settings
			settings.Map = ids[i]
			t.offer(settings)
		}
	}
	return "The maps that suit " + t.mode().Name + "."
}

func (t mapsTab) draw(list *widget.List) {
	for i, id := range t.suited() {
		if row, chosen := list.Row(i), id == t.Settings.Map; !row.Empty() {
			t.drawMap(t.Canvas, drawRow(t.Canvas, row, i == t.form.Focus, chosen), &t.Rules.Maps[id], chosen)
		}
	}
}

func (t mapsTab) drawMap(c *canvas.Canvas, row image.Rectangle, land *data.Map, chosen bool) {
	drawPlan(c, canvas.CutLeft(&row, 100), land, t.mode())
	canvas.CutLeft(&row, canvas.Padding)
	c.Text(canvas.CutTop(&row, 18), headingOf(chosen), land.Name)
	weapons := canvas.CutBottom(&row, 18)
	c.Paragraph(&row, canvas.Body.In(canvas.Plain), land.Description)
	if !t.mode().Loadout.Pickups {
		return
	}
	for _, weapon := range land.Weapons {
		c.Sprite(canvas.CutLeft(&weapons, 18), "icon/"+t.Rules.Arms[weapon.ID].Look)
	}
}
