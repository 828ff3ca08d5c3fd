package recap

import (
	"fmt"
	"image"
	"log/slog"

	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/task"
	"altair/ui/internal/widget"
)

const (
	titleHeight  = 28
	buttonsWidth = 212
	moreWidth    = 100
	awardsAtOnce = 2 * awardsAcross
)

// recap is the sheet that shows a night's poster. With a run in focus, the party's figures are that run's.
type recap struct {
	Desk
	*poster
	title   string
	turns   int // of the page of awards
	buttons int // in the order of the focus, they come before the runs
	form    widget.Form
	list    widget.List
	news    widget.Banner
	whole   task.Errand[history.Night]
	saving  task.Errand[widget.Banner]
}

func (d Desk) recap(title string, n history.Night) *recap {
	r := &recap{Desk: d, poster: newPoster(d.Rules, n), title: title, list: widget.List{RowHeight: runHeight, Gap: runGap}}
	for i := range n.Runs {
		slog.Debug("recounted", "mode", n.Runs[i].Mode, "players", len(n.Runs[i].Lines))
	}
	r.Update(&input.State{}) // lays out the controls, for a frame that comes before a tick
	return r
}

func (*recap) Name() string { return "recap" }

// place centres a short night on the page.
func (r *recap) place() (title image.Rectangle, l panels) {
	page, shown := r.Page(), r.shown()
	room := canvas.Centred(page, page.Dx(), min(titleHeight+shown.height(), page.Dy()))
	title = canvas.CutTop(&room, titleHeight)
	canvas.CutBottom(&title, menu.PanelGap)
	return title, shown.layout(room)
}

// shown is the poster with one page of its awards. The last page is full too, so that nothing moves.
func (r *recap) shown() *poster {
	shown := *r.poster
	if len(r.awards) > awardsAtOnce {
		first := min(r.turns%rowsFor(len(r.awards), awardsAtOnce)*awardsAtOnce, len(r.awards)-awardsAtOnce)
		shown.awards = r.awards[first : first+awardsAtOnce]
	}
	return &shown
}

func (r *recap) Update(in *input.State) bool {
	if whole, ok := r.whole.Done(); ok {
		r.poster = newPoster(r.Rules, whole)
	}
	if news, ok := r.saving.Done(); ok {
		r.news = news
	}
	title, l := r.place()
	row := canvas.Centred(canvas.CutRight(&title, buttonsWidth), buttonsWidth, widget.ButtonHeight)
	r.form.Begin(in, r.Sounds)
	closed := r.form.Button(nextButton(&row), "Close")
	if r.form.Button(row, "Save picture") && !r.saving.Busy() {
		r.save()
	}
	r.buttons = 2
	if len(r.awards) > awardsAtOnce {
		r.buttons++
		if r.form.Button(canvas.Box(title.Max.X-moreWidth-widget.Gap, row.Min.Y, moreWidth, row.Dy()), "More awards") {
			r.turns++
		}
	}
	r.list.Box = l.runs.Inset(inset)
	canvas.CutTop(&r.list.Box, headingHeight)
	for _, box := range r.list.Rows(&r.form, len(r.night.Runs)) {
		r.form.Item(box)
	}
	return !closed && !r.WentBack(in)
}

func (r *recap) save() {
	picture, folder, began := r.picture(r.Canvas), r.Pictures, r.night.Began()
	r.news = widget.Progress("Saving the picture...")
	r.saving.Start(func() widget.Banner {
		path, err := savePicture(picture, folder, began)
		slog.Debug("picture", "file", path, "fault", err)
		return newsOf("Saved as "+path, err)
	})
}

func (r *recap) Draw() {
	c := r.Canvas
	title, l := r.place()
	r.drawTitle(c, title, r.title, canvas.Start)
	r.shown().drawAwards(c, l.awards)
	drawPanel(c, l.runs, "The runs")
	chosen := r.form.Focus - r.buttons
	drawRows(c, &r.list, len(r.night.Runs), chosen, r.drawRun)
	if chosen >= 0 && chosen < len(r.night.Runs) {
		one := history.Night{Runs: r.night.Runs[chosen : chosen+1]}
		r.drawParty(c, l.party, fmt.Sprintf("Run %d", chosen+1), &one)
	} else {
		r.drawParty(c, l.party, "The party, all night", &r.night)
	}
	r.drawRecords(c, l.records)
	r.form.Draw(c)
	r.drawFoot(r.news, r.Hint("Choose", input.Up, input.Down), r.Hint("Go", input.Accept), r.Hint("Close", input.Back))
}
