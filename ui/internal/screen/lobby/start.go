package lobby

import (
	"image/color"
	"log/slog"

	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

func (s *screen) startLabel() msg.ID {
	switch w := s.world(); {
	case w.InRun() && w.CanDropIn(s.session.Player.Seat):
		return "lobby.drop_in"
	case w.InRun():
		return "lobby.watch"
	case s.session.IsLeader() && w.RematchAt != 0:
		return "lobby.cancel_rematch"
	case s.session.IsLeader():
		return "entry.start"
	case s.ready:
		return "lobby.not_ready"
	}
	return "lobby.ready"
}

func (s *screen) updateStartButton() {
	switch w := s.world(); {
	case !s.form.Button(s.startButton, s.startLabel()):
	case s.picker.Locked():
		s.Sounds.Play(cue.Error)
	case w.InRun():
		s.setReady(true)
	case !s.session.IsLeader():
		s.setReady(!s.ready)
	case w.RematchAt != 0:
		s.setReady(false)
	default:
		s.start()
	}
}

// logReadiness lets a UI driver script wait until Start would not ask.
func (s *screen) logReadiness() {
	w := s.world()
	if ready := w.HumanSeats() &^ w.UnreadySeats(); ready != s.readySeats {
		if s.readySeats = ready; w.AllReady() {
			slog.Debug("all ready", "players", ready.Count())
		}
	}
}

// start asks the leader first, if anyone would be left behind.
func (s *screen) start() {
	w, player := s.world(), s.session.Player
	if w.Settings.AutoStartPlayers > 0 { // an auto-start lobby needs its leader to be ready too
		player.SetReady(true)
	}
	switch {
	case w.AllReady():
		player.Send(world.Command{Kind: world.StartRun})
	case !w.CanStartWithoutUnready():
		s.Sounds.Play(cue.Error)
	default:
		s.Open(&menu.ConfirmDialog{
			Context: s.Context, Title: msg.New("lobby.start_without_title"), Text: s.startWithoutText(), Yes: "entry.start", No: "lobby.wait",
			OnConfirm: func() { player.Send(world.Command{Kind: world.StartRun, Value: 1}) },
		})
	}
}

func (s *screen) startWithoutText() msg.Message {
	w := s.world()
	var names []string
	for id := range w.SeatsLeftBehind().All() {
		names = append(names, widget.SeatName(&w.Seats[id]))
	}
	later := msg.New("lobby.can_drop_in_later")
	if w.Settings.DropIn == world.DropInNever {
		later = msg.New("lobby.can_drop_in_until", w.Rules.Presence.ChoosingGrace.String())
	}
	return msg.New("common.sentences", msg.New("lobby.start_without", i18n.And(names...)), later)
}

// statusText says what the lobby is waiting for.
func (s *screen) statusText() (string, color.RGBA) {
	w, leads := s.world(), s.session.IsLeader()
	switch {
	case s.picker.Locked():
		return i18n.T("lobby.class_locked", msg.Content(w.Rules.Classes[s.picker.Class].Name)), canvas.Amber
	case w.InRun():
		return s.latecomerText()
	case w.RematchAt != 0 && (leads || s.ready):
		return i18n.T("lobby.rematch_in", s.session.RematchSeconds()), canvas.Gold
	case w.RematchAt != 0:
		return i18n.T("lobby.rematch_get_ready", s.session.RematchSeconds()), canvas.Gold
	case !leads && !s.ready:
		return i18n.T("lobby.pick_class"), canvas.Plain
	}
	if unready := w.UnreadySeats() &^ s.session.Player.Seat.AsSet(); unready != 0 {
		return s.waitingText(unready), canvas.Plain
	}
	id := msg.ID("lobby.start_any_time")
	switch {
	case !leads:
		id = s.hostOrLeader("lobby.waiting_for_host", "lobby.waiting_for_leader")
	case w.OccupiedSeats().Count() > 1:
		id = "lobby.all_ready"
	case s.session.Status.Online && !w.Admission.Locked && s.lobby.Settings.DropIn != world.DropInNever:
		id = "lobby.start_or_wait"
	}
	return i18n.T(id), canvas.Good
}

// waitingText tells a couch player what to press, since the big button is not theirs.
func (s *screen) waitingText(unready world.SeatSet) string {
	w := s.world()
	if local := unready & s.session.LocalSeats(); local != 0 {
		keys := s.session.Devices.ReaderFor(s.session.PlayerAt(local.Nth(0)))
		return i18n.T("lobby.couch_get_ready", widget.SeatName(&w.Seats[local.Nth(0)]), keys.Prompt(action.Accept), keys.Prompt(action.Menu))
	}
	if unready.Count() > 1 {
		return i18n.T("lobby.waiting_for_count", unready.Count())
	}
	return i18n.T("lobby.waiting_for", widget.SeatName(&w.Seats[unready.Nth(0)]))
}

func (s *screen) latecomerText() (string, color.RGBA) {
	switch w, seat := s.world(), s.session.Player.Seat; {
	case w.IsDropInOpen():
		return i18n.T("lobby.run_is_on", w.Run.TimeSinceWarmUp().String()), canvas.Good
	case w.CanDropIn(seat):
		return i18n.T("lobby.drop_in_within", w.RealSeconds(w.ChoosingGraceLeft(seat))), canvas.Amber
	}
	return i18n.T("notice.too_late"), canvas.Plain
}

// hostOrLeader picks the message that says "leader" on a dedicated server, where a player leads but doesn't host, and the
// one that says "host" otherwise.
func (s *screen) hostOrLeader(host, leader msg.ID) msg.ID {
	if s.world().IsDedicated() {
		return leader
	}
	return host
}
