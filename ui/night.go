package ui

import (
	"cmp"
	"image"
	"time"

	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/nightrecap"
)

func (a *app) desk(rules *data.Rules) nightrecap.Factory {
	return nightrecap.Factory{Context: &a.Context, Rules: rules, PictureDir: a.Player.PicturesDir()}
}

func (a *app) historyEntry() menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-history", Label: "History", Description: "Past nights, your bests and your friends.",
		OnSelect: func() {
			a.open(a.desk(a.Rules).NewHistory(a.historyConfig()))
		},
	}
}

func (a *app) historyConfig() nightrecap.HistoryConfig {
	return nightrecap.HistoryConfig{
		Archive: a.Player.History(), ExportPath: a.Player.ExportPath(), Export: a.Player.Export, Import: a.Player.Import,
		OnImported: func() { a.Name = cmp.Or(a.Player.SavedName().String(), a.Name) },
	}
}

// tonightEntry is for a seated player.
func (a *app) tonightEntry() menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-history", Label: "Tonight", Description: "Tonight so far: runs, totals and awards.",
		OnSelect: func() { a.openRecap(a.visit, nightrecap.SoFarTitle) },
	}
}

// drawTonight suits a box of 210 by 26.
func (a *app) drawTonight(c *canvas.Canvas, box image.Rectangle) {
	nightrecap.DrawNightSummary(c, box, a.visit.view.Confirmed.Rules, a.visit.night())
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

func (a *app) openRecap(v *visit, title msg.ID) {
	a.open(a.desk(v.view.Confirmed.Rules).NewTonight(title, v.night(), a.Player.History().WholeNight))
}

// goHome shows the title, under the recap of a session that has earned one.
func (a *app) goHome(v *visit) {
	a.showTitle()
	if n := v.night(); n.DeservesRecap() {
		a.openRecap(v, nightrecap.FinalTitle)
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
