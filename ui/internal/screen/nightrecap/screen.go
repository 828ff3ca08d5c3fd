// Package nightrecap shows past play: the recap of a night, its saved picture, and the history of all nights.
//
// A poster (poster.go) lays out a night's awards, runs, party and records. The recap (screen.go) shows it
// in the window, and picture.go renders it to a file. The history (history.go) lists every night, and
// opens the recap of each. A Factory makes both screens.
package nightrecap

import (
	"image"
	"log/slog"

	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/task"
	"altair/ui/internal/widget"
)

// Titles for NewTonight.
const (
	SoFarTitle msg.ID = "recap.tonight_so_far"
	FinalTitle msg.ID = "recap.night_over"
)

const (
	titleHeight   = 28
	awardsPerPage = 2 * awardColumns
)

// Factory holds what the screens need.
type Factory struct {
	*menu.Context
	Rules      *data.Rules
	PictureDir string // where pictures are saved
}

// NewTonight shows a session's runs at once, and adds the night's other runs once loadNight returns.
func (f Factory) NewTonight(title msg.ID, session history.Night, loadNight func(history.Night) history.Night) menu.Screen {
	if len(session.Runs) == 0 {
		return &emptyNightDialog{Context: f.Context, title: title}
	}
	s := f.newRecap(msg.New(title), session)
	s.nightTask.Start(func() history.Night { return loadNight(session) })
	return s
}

// recapScreen shows a night's poster. While a run has the focus, the party panel shows only that run.
type recapScreen struct {
	Factory
	poster
	title       msg.Message
	awardPage   int
	buttonCount int // the buttons come before the runs in the focus order
	form        widget.Form
	list        widget.List
	banner      widget.Banner
	nightTask   task.Task[history.Night]
	saveTask    task.Task[widget.Banner]
}

func (f Factory) newRecap(title msg.Message, n history.Night) *recapScreen {
	for i := range n.Runs {
		slog.Debug("recap run", "mode", n.Runs[i].Mode, "players", len(n.Runs[i].Players))
	}
	return &recapScreen{Factory: f, poster: f.newPoster(n), title: title, list: widget.List{RowHeight: runHeight, Gap: runGap}}
}

func (*recapScreen) Name() string { return "recap" }

// layOutScreen centres a short night on the page.
func (s *recapScreen) layOutScreen() (title image.Rectangle, l posterLayout) {
	page := s.PageBounds()
	room := canvas.Centered(page, page.Dx(), min(titleHeight+s.height(), page.Dy()))
	title = canvas.CutTop(&room, titleHeight)
	canvas.CutBottom(&title, menu.PanelGap)
	return title, s.layOut(room)
}

// showAwardPage fills the last page too, so that the layout doesn't change between pages.
func (s *recapScreen) showAwardPage() {
	if len(s.awards) > awardsPerPage {
		first := min(s.awardPage%rowCount(len(s.awards), awardsPerPage)*awardsPerPage, len(s.awards)-awardsPerPage)
		s.shownAwards = s.awards[first : first+awardsPerPage]
	}
}

func (s *recapScreen) Update(in *input.State) bool {
	const buttonsWidth, moreWidth = 212, 100
	if whole, ok := s.nightTask.Poll(); ok {
		s.poster = s.newPoster(whole)
	}
	if banner, ok := s.saveTask.Poll(); ok {
		s.banner = banner
	}
	s.showAwardPage()
	title, l := s.layOutScreen()
	row := canvas.Centered(canvas.CutRight(&title, buttonsWidth), buttonsWidth, widget.ButtonHeight)
	s.form.Begin(in, s.Sounds)
	closed := s.form.Button(cutButtonRect(&row), "recap.close")
	if s.form.Button(row, "recap.save_picture") && !s.saveTask.Busy() {
		s.startSavingPicture()
	}
	s.buttonCount = 2
	if len(s.awards) > awardsPerPage {
		s.buttonCount++
		if s.form.Button(canvas.Box(title.Max.X-moreWidth-widget.Gap, row.Min.Y, moreWidth, row.Dy()), "recap.more_awards") {
			s.awardPage++
		}
	}
	_, s.list.Box = splitPanel(l.runs)
	for _, box := range s.list.Rows(&s.form, len(s.night.Runs)) {
		s.form.Item(box)
	}
	if s.isPartyPaged(l) {
		if s.partyPage += in.Repeated.Axis(action.PreviousTab, action.NextTab); in.Clicked(l.party) {
			s.partyPage++
		}
	}
	return !closed && !s.BackPressed(in)
}

func (s *recapScreen) isPartyPaged(l posterLayout) bool {
	return playersPerPage(l.party, s.playerCount) < s.playerCount
}

func (s *recapScreen) startSavingPicture() {
	picture, folder, startTime := s.renderPicture(), s.PictureDir, s.night.StartTime()
	s.banner = widget.ProgressBanner(i18n.T("recap.saving_picture"))
	s.saveTask.Start(func() widget.Banner {
		path, err := savePicture(picture, folder, startTime)
		slog.Debug("picture", "file", path, "fault", err)
		return resultBanner(i18n.T("recap.picture_saved", path), err)
	})
}

func (s *recapScreen) Draw() {
	title, l := s.layOutScreen()
	s.drawTitle(title, s.title, canvas.AlignStart)
	s.drawAwards(l.awards)
	drawPanel(s.Canvas, l.runs, i18n.T("recap.runs"))
	chosen := s.form.Focus - s.buttonCount
	s.list.DrawTiles(s.Canvas, len(s.night.Runs), chosen, s.drawRun)
	if chosen >= 0 && chosen < len(s.night.Runs) {
		s.drawParty(l.party, i18n.T("recap.run_number", chosen+1), &history.Night{Runs: s.night.Runs[chosen : chosen+1]})
	} else {
		s.drawParty(l.party, i18n.T("recap.party_all_night"), &s.night)
	}
	s.drawRecords(l.records)
	s.form.Draw(s.Canvas)
	hints := []widget.Hint{s.Hint("hint.choose", action.Up, action.Down), s.Hint("hint.go", action.Accept)}
	if s.isPartyPaged(l) {
		hints = append(hints, s.Hint("recap.more_players", action.PreviousTab, action.NextTab))
	}
	drawFooter(s.Canvas, s.banner, append(hints, s.Hint("recap.close", action.Back))...)
}

// emptyNightDialog replaces the recap until the first run.
type emptyNightDialog struct {
	*menu.Context
	title  msg.ID
	form   widget.Form
	dialog menu.Dialog
}

func (*emptyNightDialog) Name() string { return "recap" }

func (s *emptyNightDialog) Update(in *input.State) bool {
	s.dialog = s.LayOutDialog(320, 164)
	s.form.Begin(in, s.Sounds)
	return !s.form.Button(s.dialog.ButtonRect(1, 3), "recap.close") && !s.BackPressed(in)
}

func (s *emptyNightDialog) Draw() {
	s.dialog.Draw(s.Canvas, i18n.T(s.title))
	placeholder{historyIcon, "recap.no_runs_title", "recap.no_runs_advice"}.draw(s.Canvas, s.dialog.Body)
	s.form.Draw(s.Canvas)
	widget.DrawFooter(s.Canvas, s.Hint("recap.close", action.Back))
}
