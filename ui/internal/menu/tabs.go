package menu

import (
	"image"

	"altair/assets"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// TabsHeight is the room that a row of tabs takes.
const TabsHeight = 20

// Tabs is a row of headings, one of which is open. They have keys of their own, and take no focus.
type Tabs struct {
	Labels []string
	Open   int
	Box    image.Rectangle
}

func (t *Tabs) layout(k *Kit) (previous, tabs, next image.Rectangle) {
	tabs = t.Box
	width := func(action input.Action) int { return widget.CapWidth(k.Canvas, k.Keys.Prompt(action)) + 2 }
	previous, next = canvas.CutLeft(&tabs, width(input.PreviousTab)), canvas.CutRight(&tabs, width(input.NextTab))
	tabs.Min.X, tabs.Max.X = tabs.Min.X+widget.Gap, tabs.Max.X-widget.Gap
	return previous, tabs, next
}

// Update reports whether the player opened another tab.
func (t *Tabs) Update(k *Kit, in *input.State) bool {
	before := t.Open
	previous, tabs, next := t.layout(k)
	step := in.Pressed.Axis(input.PreviousTab, input.NextTab)
	if in.Clicked(previous) {
		step = -1
	} else if in.Clicked(next) {
		step = 1
	}
	t.Open = widget.Cycle(t.Open, step, len(t.Labels))
	for i := range t.Labels {
		if in.Clicked(canvas.Column(tabs, i, len(t.Labels), widget.Gap)) {
			t.Open = i
		}
	}
	if t.Open != before {
		k.Sounds.Cue(cue.Move)
	}
	return t.Open != before
}

// Draw paints the row, between the keys that turn it.
func (t *Tabs) Draw(k *Kit) {
	c := k.Canvas
	previous, tabs, next := t.layout(k)
	widget.KeyCap(c, previous, k.Keys.Prompt(input.PreviousTab))
	widget.KeyCap(c, next, k.Keys.Prompt(input.NextTab))
	for i, label := range t.Labels {
		fill, rim, ink := assets.Night[1], assets.Night[3], canvas.Muted
		if i == t.Open {
			fill, rim, ink = assets.Night[3], canvas.Gold, canvas.Gold
		}
		box := canvas.Column(tabs, i, len(t.Labels), widget.Gap)
		c.Plate(box, fill, rim)
		c.Text(box, canvas.Body.In(ink).Centred(), label)
	}
}
