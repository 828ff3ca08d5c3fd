package ui

import (
	"image"

	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
)

func (l *lobby) updateGo(box image.Rectangle) {
	w, label := l.world(), "Ready"
	leads := w.IsLeader(l.visit.seat)
	if leads {
		label = "Start"
	} else if l.ready {
		label = "Not ready"
	}
	switch {
	case !l.form.Button(box, msg.ID(label)):
	case l.picker.Locked():
		l.Sounds.Play(cue.Error)
	case leads:
		if l.visit.do(world.Command{Kind: world.StartRun}); !w.AllReady() {
			l.Sounds.Play(cue.Error)
		}
		if w.Settings.AutoStartPlayers > 0 { // such a lobby counts its leader too
			l.visit.do(world.Command{Kind: world.SetReady, Value: world.BoolToByte(true)})
		}
	default:
		l.setReady(!l.ready)
	}
}

// waitingFor says what stands between the lobby and a run.
func (l *lobby) waitingFor() (string, canvas.Style) {
	w, own := l.world(), l.visit.seat
	style := canvas.Body.WithColor(canvas.Plain).Centered()
	if l.picker.Locked() {
		return whyLocked(&l.picker), style.Font.WithColor(canvas.Amber).Centered()
	}
	if !w.IsLeader(own) && !l.ready {
		return "Pick a class, and say when you are ready.", style
	}
	for id := range w.HumanSeats().All() {
		if id != own && !w.IsLeader(id) && !w.Seats[id].Ready {
			return "Waiting for " + w.Seats[id].Name.String() + " to be ready.", style
		}
	}
	switch style.Color = canvas.Good; {
	case !w.IsLeader(own):
		return "All ready. Waiting for the " + leaderTitle(w) + " to start.", style
	case w.OccupiedSeats().Count() > 1:
		return "Everyone is ready!", style
	case l.visit.status.Online && !w.Admission.Locked && l.settings.DropIn != world.DropInNever:
		return "Wait for friends, or start and let them drop in.", style
	}
	return "Start when you like.", style
}
