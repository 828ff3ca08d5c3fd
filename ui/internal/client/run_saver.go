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

// saveTrigger is what cannot wait for the next save when it changes: a new run or hero, a fall, and the player's leaving.
type saveTrigger struct {
	session, stamp uint64
	heroes         world.SeatSet
	hero           world.HeroState
	hasLeft        bool
}

// saveIfDue takes the session's invite code, which is zero for a run that has never been online.
func (s *runSaver) saveIfDue(to *runstore.Store, status *session.Status, code signalling.InviteCode, w *world.World, id world.SeatID) {
	seat, now := &w.Seats[id], time.Now()
	if !savedrun.CanBeSaved(w) || w.Heroes[id].State == world.NoHero {
		*s = runSaver{}
		return
	}
	trigger := saveTrigger{status.Session, w.Run.Stamp, w.SeatsWithHero(), w.Heroes[id].State, status.State == session.Ended || !seat.IsOccupied()}
	if age := now.Sub(s.savedAt); trigger == s.last && (age < runSaveInterval || w.Run.Clock == s.clock && age < pausedSaveInterval) {
		return
	}
	*s = runSaver{trigger, now, w.Run.Clock}
	if status.EndReason == session.Kicked || status.EndReason == session.Banned {
		code = signalling.NewInviteCode() // or the party's friends could land in this player's copy
	}
	to.Save(status.Session, w, code.String(), now)
}
