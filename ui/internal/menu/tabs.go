package menu

import (
	"image"

	"altair/assets"
	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// TabsHeight is the height of a row of tabs.
const TabsHeight = 20

// Tabs is a row of headings, one of which is open. They have keys of their own, and take no focus.
type Tabs struct {
	Labels []msg.ID
	Active int
	Box    image.Rectangle
	Rows   int // 0 means 1
}

func (t *Tabs) layout(ctx *Context) (previous image.Rectangle, tabs []image.Rectangle, next image.Rectangle) {
	row := t.Box
	width := func(act action.Action) int { return widget.KeyCapWidth(ctx.Canvas, ctx.Keys.Prompt(act)) + 2 }
	previous, next = canvas.CutLeft(&row, width(action.PreviousTab)), canvas.CutRight(&row, width(action.NextTab))
	row, rows := canvas.Centered(row, row.Dx()-2*widget.Gap, row.Dy()), max(t.Rows, 1)
	for i := range rows {
		labels := t.Labels[(i*len(t.Labels)+rows-1)/rows : ((i+1)*len(t.Labels)+rows-1)/rows]
		tabs = append(tabs, widget.LabelColumns(canvas.Row(row, i, rows, 1), widget.Gap/rows, labels...)...)
	}
	return previous, tabs, next
}

// Update reports whether the player opened another tab.
func (t *Tabs) Update(ctx *Context, in *input.State) bool {
	before := t.Active
	previous, tabs, next := t.layout(ctx)
	step := in.Pressed.Axis(action.PreviousTab, action.NextTab)
	if in.Clicked(previous) {
		step = -1
	} else if in.Clicked(next) {
		step = 1
	}
	t.Active = widget.Cycle(t.Active, step, len(t.Labels))
	for i := range t.Labels {
		if in.Clicked(tabs[i]) {
			t.Active = i
		}
	}
	if t.Active != before {
		ctx.Sounds.Play(cue.Move)
	}
	return t.Active != before
}

// Draw paints the row, between the keys that switch tabs.
func (t *Tabs) Draw(ctx *Context) {
	c := ctx.Canvas
	previous, tabs, next := t.layout(ctx)
	widget.DrawKeyCap(c, previous, ctx.Keys.Prompt(action.PreviousTab))
	widget.DrawKeyCap(c, next, ctx.Keys.Prompt(action.NextTab))
	for i, label := range t.Labels {
		fill, border, clr := assets.Night[1], assets.Night[3], canvas.Muted
		if i == t.Active {
			fill, border, clr = assets.Night[3], canvas.Gold, canvas.Gold
		}
		c.DrawRaisedTile(tabs[i], fill, border)
		c.DrawText(tabs[i], canvas.Body.WithColor(clr).Centered(), i18n.T(label))
	}
}
