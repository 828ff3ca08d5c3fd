package gametype

import (
	"image"
	"strconv"

	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// updateButtons declares the row under the panels, and reports whether the sheet stays open. A
// button that comes and goes is last, so that it moves the focus of no other.
func (s *screen) updateButtons(row image.Rectangle) bool {
	const buttonWidth, botsWidth = 82, 150
	next := func(width int) image.Rectangle {
		box := canvas.CutLeft(&row, width)
		canvas.CutLeft(&row, widget.Gap)
		return box
	}
	button := func(label, description string) bool {
		pressed := s.form.Button(next(buttonWidth), msg.ID(label))
		if s.form.LastHasFocus() {
			s.description = description
		}
		return pressed
	}
	leave := "Done"
	if s.Start != nil {
		leave = "Back"
		if button("Start", "Play this now, with no network.") {
			if err := s.Start(); err != nil {
				s.showError(err)
			}
		}
		s.updateBotCount(next(botsWidth))
	}
	open := !button(leave, "")
	if !s.IsLeader() {
		return open
	}
	if s.Settings.MatchRules != s.mode().MatchRules {
		if button("Reset", "Go back to the terms of "+s.mode().Name+".") {
			s.resetMatchRules()
		}
		if button("Save as", "Keep these terms under a name of your own.") {
			s.openNameDialog()
		}
	}
	if at := s.selectedSavedIndex(); at >= 0 && button("Delete", "Forget "+s.saved[at].Name.String()+". The lobby keeps its terms.") {
		s.deleteSavedType(at)
	}
	return open
}

func (s *screen) resetMatchRules() {
	settings := *s.Settings
	settings.MatchRules, settings.Title = s.mode().MatchRules, world.Name{}
	s.applySettings(settings)
}

// updateBotCount offers as many as the game type has room for, and no fewer than it needs.
func (s *screen) updateBotCount(box image.Rectangle) {
	settings, mode := *s.Settings, s.mode()
	party := mode.MinPlayers
	if settings.Bots {
		party = settings.MaxPlayers
	}
	step := s.form.Choice(box, "Bots", strconv.Itoa(int(party)-1), false)
	if s.form.LastHasFocus() {
		s.description = "How many play with you, or against you."
	}
	if step == 0 {
		return
	}
	party = mode.MinPlayers + widget.Cycle(party-mode.MinPlayers, step, int(mode.MaxPlayers-mode.MinPlayers)+1)
	if settings.Bots, settings.MaxPlayers = party > mode.MinPlayers, mode.MaxPlayers; settings.Bots {
		settings.MaxPlayers = party
	}
	s.applySettings(settings)
}
