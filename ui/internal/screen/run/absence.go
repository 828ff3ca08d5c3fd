package run

import (
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/screen/pause"
)

// comeBackDelay is how long after stepping away a press still counts as part of choosing Step away, as a double click's would.
const comeBackDelay = fixed.Second / 2

// pauseCause says why the menu should open in this tick, if it should.
func (s *Screen) pauseCause(in *input.State) (cause pause.Cause, opens bool) {
	w := s.session.View.World
	// A player who has stepped away may well switch windows, and their pad may go to sleep.
	present := slices.DeleteFunc(slices.Clone(s.views), func(v *playerView) bool { return w.SteppedAwaySeats().Has(v.player.Seat) })
	for _, v := range present {
		switch own := s.session.Devices.InputOf(v.player, in); {
		case own.PadLost:
			return pause.PadLost, true
		case own.Pressed.Has(action.Menu):
			return pause.Chosen, true
		}
	}
	// With people at other machines the run would go on, and the menu would only ask them for a pause that nobody wants.
	if in.FocusLost && !s.session.HasOtherMachines() && len(present) > 0 && !s.session.IsPlayedByBot() {
		return pause.FocusLost, true
	}
	return pause.Chosen, s.startPaused
}

// comeBackOnInput takes a player's hero back from the bot as soon as they touch their controls. That press does nothing else, though
// a held key moves the hero at once.
func (s *Screen) comeBackOnInput(v *playerView, in *input.State) {
	w, now := s.session.View.World, s.Canvas.Now
	if !w.SteppedAwaySeats().Has(v.player.Seat) {
		v.comesBackFrom = now + comeBackDelay
		return
	}
	if in.ConsumeAll(); !in.Touched && in.Move == (fixed.Vec{}) || now < v.comesBackFrom {
		return
	}
	v.comesBackFrom = now + comeBackDelay // time for the command to take effect
	if w.IsPausedByVote() {               // their missing vote would end the others' pause
		s.startPaused = true
		v.player.Send(world.Command{Kind: world.VotePause, Value: world.CastVote})
	}
	v.player.Send(world.Command{Kind: world.StepAway})
}
