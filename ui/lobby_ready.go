package ui

import (
	"image"

	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
)

func (l *lobby) updateGo(box image.Rectangle) {
	w, label := l.world(), "Ready"
	leads := w.Leads(l.visit.seat)
	if leads {
		label = "Start"
	} else if l.ready {
		label = "Not ready"
	}
	switch {
	case !l.form.Button(box, label):
	case l.picker.Locked():
		l.Sounds.Cue(cue.Error)
	case leads:
		if l.visit.do(world.Command{Kind: world.StartRun}); !w.AllReady() {
			l.Sounds.Cue(cue.Error)
		}
		if w.Settings.StartWith > 0 { // such a lobby counts its leader too
			l.visit.do(world.Command{Kind: world.SetReady, Value: world.Flag(true)})
		}
	default:
		l.setReady(!l.ready)
	}
}

// waitingFor says what stands between the lobby and a run.
func (l *lobby) waitingFor() (string, canvas.Style) {
	w, own := l.world(), l.visit.seat
	style := canvas.Body.In(canvas.Plain).Centred()
	if l.picker.Locked() {
		return whyLocked(&l.picker), style.Font.In(canvas.Amber).Centred()
	}
	if !w.Leads(own) && !l.ready {
		return "Pick a class, and say when you are ready.", style
	}
	for id := range w.Humans().All() {
		if id != own && !w.Leads(id) && !w.Seats[id].Ready {
			return "Waiting for " + w.Seats[id].Name.String() + " to be ready.", style
		}
	}
	switch style.Ink = canvas.Good; {
	case !w.Leads(own):
		return "All ready. Waiting for the " + leaderTitle(w) + " to start.", style
	case w.Occupied().Count() > 1:
		return "Everyone is ready!", style
	case l.visit.status.Online && !w.Door.Locked && l.settings.DropIn != world.DropInNever:
		return "Wait for friends, or start and let them drop in.", style
	}
	return "Start when you like.", style
}
