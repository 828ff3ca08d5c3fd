package runsummary

import (
	"image"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// view is what the top panel of a Survival report shows.
type view uint8

const (
	timelineView view = iota
	togetherView      // or the reactions, for a lone player
	buildView
	viewCount
)

// celebrationDelay is when the top panel turns by itself to what friends did together, unless the player has used it.
const celebrationDelay = 7 * fixed.Second

func (r *Report) viewLabel(v view) msg.ID {
	if v == togetherView && r.party.Count() == 1 {
		return "summary.reactions"
	}
	return [...]msg.ID{"summary.view_timeline", "summary.view_together", "summary.view_build"}[v]
}

// viewTabRect is on the top panel's upper edge.
func (r *Report) viewTabRect(v view) image.Rectangle {
	const tabWidth, tabHeight = 72, 11
	panel := r.layOut().chart
	row := canvas.BoxAround(image.Pt(canvas.Center(panel).X, panel.Min.Y+2), int(viewCount)*tabWidth, tabHeight)
	return canvas.Column(row, int(v), int(viewCount), 2)
}

// updateView reports whether the player picked another view.
func (r *Report) updateView(in *input.State) bool {
	before := r.view
	if in.Pressed.Has(action.Next) {
		in.Consume(action.Next)
		in.Repeated &^= action.SetOf(action.Next) // or the form would move its focus to Leave
		r.view, r.viewIsSettled = (r.view+1)%viewCount, true
	}
	for v := range viewCount {
		if in.Clicked(r.viewTabRect(v)) {
			r.view, r.viewIsSettled = v, true
		}
	}
	picked := r.view != before
	if !r.viewIsSettled && !r.captions.manual && r.age() >= celebrationDelay && r.hasTeamwork() {
		r.view, r.viewIsSettled = togetherView, true
	}
	return picked
}

func (r *Report) drawViewTabs(c *canvas.Canvas) {
	for v := range viewCount {
		fill, border, clr := assets.Night[1], assets.Night[3], canvas.Plain
		if v == r.view {
			fill, border, clr = assets.Night[3], canvas.Gold, canvas.Gold
		}
		c.DrawRaisedTile(r.viewTabRect(v), fill, border)
		c.DrawText(r.viewTabRect(v), canvas.Body.WithColor(clr).Centered(), i18n.T(r.viewLabel(v)))
	}
}

func (r *Report) viewHint() widget.Hint {
	return r.ctx.Hint(r.viewLabel((r.view+1)%viewCount), action.Next)
}
