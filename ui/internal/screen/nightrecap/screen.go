package nightrecap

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
	titleHeight   = 28
	buttonsWidth  = 212
	moreWidth     = 100
	awardsPerPage = 2 * awardColumns
)

// screen is the sheet that shows a night's poster. With a run in focus, the party's figures are that run's.
type screen struct {
	Factory
	*poster
	title       string
	awardPage   int // of the page of awards
	buttonCount int // in the order of the focus, they come before the runs
	form        widget.Form
	list        widget.List
	banner      widget.Banner
	nightTask   task.Task[history.Night]
	saveTask    task.Task[widget.Banner]
}

func (f Factory) newRecap(title string, n history.Night) *screen {
	s := &screen{Factory: f, poster: newPoster(f.Rules, n), title: title, list: widget.List{RowHeight: runHeight, Gap: runGap}}
	for i := range n.Runs {
		slog.Debug("recounted", "mode", n.Runs[i].Mode, "players", len(n.Runs[i].Players))
	}
	s.Update(&input.State{}) // lays out the controls, for a frame that comes before a tick
	return s
}

func (*screen) Name() string { return "recap" }

// layoutScreen centres a short night on the page.
func (s *screen) layoutScreen() (title image.Rectangle, l posterLayout) {
	page, shown := s.PageBounds(), s.visiblePoster()
	room := canvas.Centered(page, page.Dx(), min(titleHeight+shown.height(), page.Dy()))
	title = canvas.CutTop(&room, titleHeight)
	canvas.CutBottom(&title, menu.PanelGap)
	return title, shown.layout(room)
}

// visiblePoster is the poster with one page of its awards. The last page is full too, so that nothing moves.
func (s *screen) visiblePoster() *poster {
	shown := *s.poster
	if len(s.awards) > awardsPerPage {
		first := min(s.awardPage%rowCount(len(s.awards), awardsPerPage)*awardsPerPage, len(s.awards)-awardsPerPage)
		shown.awards = s.awards[first : first+awardsPerPage]
	}
	return &shown
}

func (s *screen) Update(in *input.State) bool {
	if whole, ok := s.nightTask.Poll(); ok {
		s.poster = newPoster(s.Rules, whole)
	}
	if banner, ok := s.saveTask.Poll(); ok {
		s.banner = banner
	}
	title, l := s.layoutScreen()
	row := canvas.Centered(canvas.CutRight(&title, buttonsWidth), buttonsWidth, widget.ButtonHeight)
	s.form.Begin(in, s.Sounds)
	closed := s.form.Button(cutButtonRect(&row), "Close")
	if s.form.Button(row, "Save picture") && !s.saveTask.Busy() {
		s.startSavePicture()
	}
	s.buttonCount = 2
	if len(s.awards) > awardsPerPage {
		s.buttonCount++
		if s.form.Button(canvas.Box(title.Max.X-moreWidth-widget.Gap, row.Min.Y, moreWidth, row.Dy()), "More awards") {
			s.awardPage++
		}
	}
	s.list.Box = l.runs.Inset(panelInset)
	canvas.CutTop(&s.list.Box, headingHeight)
	for _, box := range s.list.Rows(&s.form, len(s.night.Runs)) {
		s.form.Item(box)
	}
	return !closed && !s.BackPressed(in)
}

func (s *screen) startSavePicture() {
	picture, folder, began := s.renderImage(s.Canvas), s.PictureDir, s.night.StartTime()
	s.banner = widget.ProgressBanner("Saving the picture...")
	s.saveTask.Start(func() widget.Banner {
		path, err := savePicture(picture, folder, began)
		slog.Debug("picture", "file", path, "fault", err)
		return resultBanner("Saved as "+path, err)
	})
}

func (s *screen) Draw() {
	c := s.Canvas
	title, l := s.layoutScreen()
	s.drawTitle(c, title, s.title, canvas.AlignStart)
	s.visiblePoster().drawAwards(c, l.awards)
	drawPanel(c, l.runs, "The runs")
	chosen := s.form.Focus - s.buttonCount
	drawRows(c, &s.list, len(s.night.Runs), chosen, s.drawRun)
	if chosen >= 0 && chosen < len(s.night.Runs) {
		one := history.Night{Runs: s.night.Runs[chosen : chosen+1]}
		s.drawParty(c, l.party, fmt.Sprintf("Run %d", chosen+1), &one)
	} else {
		s.drawParty(c, l.party, "The party, all night", &s.night)
	}
	s.drawRecords(c, l.records)
	s.form.Draw(c)
	s.drawFooter(s.banner, s.Hint("Choose", input.Up, input.Down), s.Hint("Go", input.Accept), s.Hint("Close", input.Back))
}
