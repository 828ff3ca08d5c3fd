package sessionui

import (
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// EndMatchEntries is the leader's button during a run. It asks first.
func (s *Session) EndMatchEntries() []menu.Entry {
	if !s.World().InRun() || !s.IsLeader() {
		return nil
	}
	return []menu.Entry{{Icon: "icon/menu-end", Label: "leader.end_match", Description: "leader.end_match_help", OnSelect: s.askToEndMatch}}
}

func (s *Session) askToEndMatch() {
	w, text := s.World(), msg.ID("leader.end_for_all")
	switch {
	case w.Run.ClearEarned:
		text = "leader.end_cleared"
	case w.HumanSeats().Count() == 1:
		text = "leader.end_alone"
	}
	question := msg.New(text)
	if w.PaysCoins() {
		question = msg.New("common.sentences", question, msg.New("leader.coins_are_kept"))
	}
	if s.KeepsRun() && !w.Run.ClearEarned {
		question = msg.New("common.sentences", question, msg.New("leader.leave_to_keep"))
	}
	s.ctx.Open(&menu.ConfirmDialog{
		Context: s.ctx, Title: msg.New("leader.end_title"), Text: question,
		Yes: "leader.end_match", No: "leader.play_on", OnConfirm: func() { s.Player.Send(world.Command{Kind: world.EndMatch}) },
	})
}

// LeaderName is empty if nobody is seated.
func (s *Session) LeaderName() string {
	if id, isSeated := s.World().LeaderSeat(); isSeated {
		return widget.SeatName(&s.World().Seats[id])
	}
	return ""
}

// HasOtherMachines reports whether anyone plays from elsewhere.
func (s *Session) HasOtherMachines() bool { return s.World().HumanSeats()&^s.LocalSeats() != 0 }

// RematchSeconds is the time left until a rematch starts, or 0 if none has been called.
func (s *Session) RematchSeconds() int32 {
	if w := s.World(); w.RematchAt != 0 {
		return max((w.RematchAt - w.Tick).Seconds().Ceil(), 1)
	}
	return 0
}

// announceStoppedMatch says why the player is in the lobby, and what the run has paid them.
func (s *Session) announceStoppedMatch() {
	w := s.World()
	text := msg.New("leader.ended", s.LeaderName())
	if s.IsLeader() {
		text = msg.New("leader.you_ended")
	}
	if coins := w.Payout(&w.Heroes[s.Player.Seat]); coins > 0 {
		text = msg.New("common.sentences", text, msg.New("leader.you_keep", coins))
	}
	s.Party.ShowMessageBanner("glyph/crown", canvas.Gold, text.ID, text.Args...)
}

// announceRematch is a sound only, since the lobby and the results show the countdown.
func (s *Session) announceRematch() {
	at := s.World().RematchAt
	if at != 0 && at != s.rematchAt {
		s.ctx.Sounds.Play(cue.Pick)
	}
	s.rematchAt = at
}
