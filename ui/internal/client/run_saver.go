package client

import (
	"time"

	"altair/data/fixed"
	"altair/game/savedrun"
	"altair/game/world"
	"altair/net/session"
	"altair/net/signalling"
	"altair/ui/internal/save/runstore"
)

const (
	// runSaveInterval is the most play that a crash loses, apart from the time that a write takes.
	runSaveInterval = 2 * time.Second
	// pausedSaveInterval spares the disk while the clock stands still.
	pausedSaveInterval = 10 * time.Second
)

// runSaver decides when one player's recorder saves the run.
type runSaver struct {
	last    saveTrigger
	savedAt time.Time
	clock   fixed.Ticks
}

// saveTrigger is what cannot wait for the next save when it changes: a new run, a fall, and the player's leaving.
type saveTrigger struct {
	session, stamp uint64
	hero           world.HeroState
	hasLeft        bool
}

// saveIfDue takes the session's invite code, which is zero offline.
func (s *runSaver) saveIfDue(to *runstore.Store, status *session.Status, code signalling.InviteCode, w *world.World, id world.SeatID) {
	seat, now := &w.Seats[id], time.Now()
	if !savedrun.CanBeSaved(w) || w.Heroes[id].State == world.NoHero {
		*s = runSaver{}
		return
	}
	trigger := saveTrigger{status.Session, w.Run.Stamp, w.Heroes[id].State, status.State == session.Ended || !seat.IsOccupied()}
	if age := now.Sub(s.savedAt); trigger == s.last && (age < runSaveInterval || w.Run.Clock == s.clock && age < pausedSaveInterval) {
		return
	}
	*s = runSaver{trigger, now, w.Run.Clock}
	switch {
	case code == signalling.InviteCode{}:
	case status.EndReason == session.Kicked || status.EndReason == session.Banned: // their copy must not catch the party's friends
		code = code.Derive(string(seat.Key[:]))
	case w.IsDedicated(): // the code is the server's address. Each member derives the same one in its place.
		code = code.Derive(string(savedrun.Summarise(status.Session, w).Run))
	}
	to.Save(status.Session, w, code.String(), now)
}
