package ui

import (
	"cmp"
	"image"
	"time"

	"altair/data"
	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/recap"
)

func (a *app) desk(rules *data.Rules) recap.Factory {
	return recap.Factory{Context: &a.Context, Rules: rules, PictureDir: a.Player.PicturesDir()}
}

func (a *app) historyEntry() menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-history", Label: "History", Description: "Past nights, your bests and your friends.",
		OnSelect: func() {
			a.open(a.desk(a.Rules).NewHistory(recap.HistoryConfig{Archive: a.Player.History(), OpenScreen: a.open, Tasks: a.movingChores()}))
		},
	}
}

func (a *app) movingChores() []recap.Task {
	path := a.Player.ExportPath()
	var imported string // the name, once an import has succeeded
	return []recap.Task{{
		Label: "Export", Description: "Write your progress and history to one file, to take to another machine.",
		Run: func() (string, error) { return "Exported to " + path, a.Player.Export(path) },
	}, {
		Label: "Import", Description: "Read " + path,
		Warning: "This replaces your coins, upgrades and classes with the file's. Choose Import again to go on.",
		Run: func() (string, error) {
			err := a.Player.Import(path)
			if err == nil {
				imported = a.Player.SavedName().String()
			}
			return "Imported. The profile that it replaced is kept aside.", err
		},
		OnDone: func() { a.Name = cmp.Or(imported, a.Name) },
	}}
}

// tonightEntry is for a seated player.
func (a *app) tonightEntry() menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-history", Label: "Tonight", Description: "Tonight so far: runs, totals and awards.",
		OnSelect: func() { a.openRecap(a.visit, "Tonight so far") },
	}
}

// drawTonight suits a box of 210 by 26.
func (a *app) drawTonight(c *canvas.Canvas, box image.Rectangle) {
	recap.DrawNightSummary(c, box, a.visit.view.Confirmed.Rules, a.visit.night())
}

// night is the session's runs, as the player last saw them.
func (v *visit) night() history.Night {
	if !v.seated {
		return history.Night{}
	}
	var sitting history.SessionLog
	w := v.view.Confirmed
	sitting.CopyFrom(v.status.Session, w, w.Seats[v.seat].Key, time.Now().Unix())
	return sitting.CurrentNight()
}

func (a *app) openRecap(v *visit, title string) {
	a.open(a.desk(v.view.Confirmed.Rules).NewTonight(title, v.night(), a.Player.History().WholeNight))
}

// goHome shows the title, under the recap of a session that has earned one.
func (a *app) goHome(v *visit) {
	a.showTitle()
	if n := v.night(); n.DeservesRecap() {
		a.openRecap(v, "That was the night")
	}
}

// lastWord is a screen after a session. Leaving it for the title brings the recap.
type lastWord struct {
	screen
	app  *app
	left *visit
}

func (s *lastWord) update(in *input.State) {
	s.screen.update(in)
	if _, home := s.app.screen.(*title); home {
		s.app.goHome(s.left)
	}
}
