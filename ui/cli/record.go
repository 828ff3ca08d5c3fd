package cli

import (
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/live"
	"altair/net/session"
)

const pollInterval = 50 * time.Millisecond

// recorder keeps the home folder up with one game. It polls and works on a copy, so that the
// session's goroutine waits for nothing else.
type recorder struct {
	*launcher
	game *live.Game
	key  world.Key

	world     world.World
	lastClass *data.ClassID // nil until the player is seated
	offered   *world.Outfit // the last that was sent in this lobby, if any
}

// record returns when the game has ended, and its last confirmed world is banked.
func (r *recorder) record() {
	for polls := time.Tick(pollInterval); ; {
		select {
		case <-polls:
			r.look()
		case <-r.game.Done():
			r.look()
			// After other failures, such as a lost network, the session may be there to return to.
			if s := r.game.Status(); s.Failure == nil || s.Failure.Reason == live.NotFound {
				r.player.ForgetSession(s.Code)
			}
			return
		}
	}
}

func (r *recorder) look() {
	status := r.game.Status()
	if len(status.Seats) == 0 {
		return
	}
	r.game.Confirmed(r.world.CopyFrom)
	// Just after a move to another host, the world may be another session's, and the seat anyone's.
	own := r.world.SeatsWhere(func(s *world.Seat) bool { return s.Presence != world.Vacant && s.Key == r.key })
	if own == 0 || r.game.Status().Session != status.Session {
		return
	}
	r.player.Record(status.Session, &r.world, own.Nth(0), time.Now())
	if !isSeated(status) {
		return
	}
	if status.Online {
		r.noteOnline()
		r.player.NoteSession(status.Code, time.Now())
	}
	seat := &r.world.Seats[own.Nth(0)]
	r.followClass(seat.Class)
	r.renewOutfit(seat.Outfit)
}

// followClass remembers a class that is picked in the lobby.
func (r *recorder) followClass(class data.ClassID) {
	if r.lastClass != nil && class != *r.lastClass {
		r.rememberClass(class)
	}
	r.lastClass = &class
}

// renewOutfit tells the lobby of purchases and first clears, in the terms of the host's rules.
func (r *recorder) renewOutfit(worn world.Outfit) {
	progress := r.player.Progress()
	switch outfit := progress.Outfit(r.world.Rules); {
	case r.world.InRun() || outfit == worn:
		r.offered = nil
	case r.offered == nil || *r.offered != outfit:
		r.game.Do(0, world.Command{Kind: world.SetOutfit, Player: world.Player{Outfit: outfit}})
		r.offered = &outfit
	}
}

func isSeated(status live.Status) bool {
	return len(status.Seats) > 0 && status.Stage >= session.Playing && status.Stage != session.Ended
}
