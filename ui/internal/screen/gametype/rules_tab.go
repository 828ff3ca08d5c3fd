package gametype

import (
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

type rulesTab struct{ *screen }

func (t rulesTab) update(list *widget.List) (description string) {
	options := applicableOptions(t.mode(), &t.Settings.MatchRules)
	list.RowHeight, list.Gap = 14, 1
	for i, box := range list.Rows(&t.form, len(options)) {
		if step := t.form.Choice(box, msg.ID(options[i].label), options[i].format(&t.Settings.MatchRules), !t.IsLeader()); step != 0 {
			settings := *t.Settings
			options[i].stepValue(&settings.MatchRules, t.mode(), step)
			settings.Title = world.Name{} // they are no longer what was saved
			t.applySettings(settings)
		}
		if t.form.LastHasFocus() {
			description = options[i].description
		}
	}
	return description
}

// draw marks the terms that differ from the game type's own.
func (t rulesTab) draw(list *widget.List) {
	const valueWidth = 106
	for i, opt := range applicableOptions(t.mode(), &t.Settings.MatchRules) {
		row, defaultValue := list.RowBox(i), opt.format(&t.mode().MatchRules)
		if row.Empty() || defaultValue == opt.format(&t.Settings.MatchRules) {
			continue
		}
		t.Canvas.Fill(canvas.Box(row.Min.X+1, row.Min.Y+1, 2, row.Dy()-2), canvas.Amber)
		canvas.CutRight(&row, valueWidth)
		t.Canvas.DrawText(row, canvas.Body.WithColor(canvas.Amber).RightAligned(), "usually "+defaultValue)
	}
}
