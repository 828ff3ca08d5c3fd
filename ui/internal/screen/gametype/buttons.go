package gametype

import (
	"image"
	"strconv"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// updateButtons declares the row under the panels, and reports whether the sheet stays open. A
// button that comes and goes is last, so that it moves the focus of no other.
func (s *sheet) updateButtons(row image.Rectangle) bool {
	const buttonWidth, botsWidth = 82, 150
	next := func(width int) image.Rectangle {
		box := canvas.CutLeft(&row, width)
		canvas.CutLeft(&row, widget.Gap)
		return box
	}
	button := func(label, about string) bool {
		pressed := s.form.Button(next(buttonWidth), label)
		if s.form.LastHasFocus() {
			s.about = about
		}
		return pressed
	}
	leave := "Done"
	if s.Start != nil {
		leave = "Back"
		if button("Start", "Play this now, with no network.") {
			if err := s.Start(); err != nil {
				s.refuse(err)
			}
		}
		s.updateBots(next(botsWidth))
	}
	open := !button(leave, "")
	if !s.Leads() {
		return open
	}
	if s.Settings.Terms != s.mode().Terms {
		if button("Reset", "Go back to the terms of "+s.mode().Name+".") {
			s.reset()
		}
		if button("Save as", "Keep these terms under a name of your own.") {
			s.beginNaming()
		}
	}
	if at := s.chosenSaved(); at >= 0 && button("Delete", "Forget "+s.saved[at].Name.String()+". The lobby keeps its terms.") {
		s.forget(at)
	}
	return open
}

func (s *sheet) reset() {
	settings := *s.Settings
	settings.Terms, settings.Title = s.mode().Terms, world.Name{}
	s.offer(settings)
}

// updateBots offers as many as the game type has room for, and no fewer than it needs.
func (s *sheet) updateBots(box image.Rectangle) {
	settings, mode := *s.Settings, s.mode()
	party := mode.MinPlayers
	if settings.Bots {
		party = settings.MaxPlayers
	}
	step := s.form.Choice(box, "Bots", strconv.Itoa(int(party)-1), false)
	if s.form.LastHasFocus() {
		s.about = "How many play with you, or against you."
	}
	if step == 0 {
		return
	}
	party = mode.MinPlayers + widget.Cycle(party-mode.MinPlayers, step, int(mode.MaxPlayers-mode.MinPlayers)+1)
	if settings.Bots, settings.MaxPlayers = party > mode.MinPlayers, mode.MaxPlayers; settings.Bots {
		settings.MaxPlayers = party
	}
	s.offer(settings)
}
