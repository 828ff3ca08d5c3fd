package gametype

import (
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

type termsTab struct{ *sheet }

func (t termsTab) update(list *widget.List) (about string) {
	lines := termsOf(t.mode(), &t.Settings.Terms)
	list.RowHeight, list.Gap = 14, 1
	for i, box := range list.Rows(&t.form, len(lines)) {
		if step := t.form.Choice(box, lines[i].label, lines[i].value(&t.Settings.Terms), !t.Leads()); step != 0 {
			settings := *t.Settings
			lines[i].change(&settings.Terms, t.mode(), step)
			settings.Title = world.Name{} // they are no longer what was saved
			t.offer(settings)
		}
		if t.form.LastHasFocus() {
			about = lines[i].about
		}
	}
	return about
}

// draw marks the terms that differ from the game type's own.
func (t termsTab) draw(list *widget.List) {
	const valueWidth = 106
	for i, line := range termsOf(t.mode(), &t.Settings.Terms) {
		row, usual := list.Row(i), line.value(&t.mode().Terms)
		if row.Empty() || usual == line.value(&t.Settings.Terms) {
			continue
		}
		t.Canvas.Fill(canvas.Box(row.Min.X+1, row.Min.Y+1, 2, row.Dy()-2), canvas.Amber)
		canvas.CutRight(&row, valueWidth)
		t.Canvas.Text(row, canvas.Body.In(canvas.Amber).Right(), "usually "+usual)
	}
}
