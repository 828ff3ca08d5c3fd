package cli

import (
	"sync"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/live"
	"altair/net/session"
)

const pollInterval = 50 * time.Millisecond

// record keeps the home folder up with a game, until it ends. It polls, so that the session's
// goroutine never waits for a disk.
func (l *launcher) record(game *live.Game) {
	var seated bool
	var class data.ClassID
	for polls := time.Tick(pollInterval); ; {
		select {
		case <-game.Done():
			// After other failures, such as a lost network, the session may be there to return to.
			if s := game.Status(); s.Failure == nil || s.Failure.Reason == live.NotFound {
				l.player.ForgetSession(s.Code)
			}
			return
		case <-polls:
		}
		status := game.Status()
		if !isSeated(status) {
			continue
		}
		if status.Online {
			l.noteOnline()
			l.player.NoteSession(status.Code, time.Now())
		}
		before := class
		game.Confirmed(func(w *world.World) { class = w.Seats[status.Seats[0]].Class })
		if seated && class != before { // picked in the lobby
			l.rememberClass(class)
		}
		seated = true
	}
}

func isSeated(status live.Status) bool {
	return len(status.Seats) > 0 && status.Stage >= session.Playing && status.Stage != session.Ended
}

func (l *launcher) noteOnline() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.wasOnline = true
}

// rememberName saves only a change, so that flags alone leave the files as they are.
func (l *launcher) rememberName(name world.Name) {
	if replace(&l.mu, &l.name, name) {
		l.player.RememberName(name)
	}
}

func (l *launcher) rememberClass(class data.ClassID) {
	if replace(&l.mu, &l.class, class) {
		l.player.RememberClass(class)
	}
}

// replace reports whether the value is new. The caller saves it outside the lock, which the window takes.
func replace[T world.Name | data.ClassID](mu *sync.Mutex, field *T, value T) bool {
	mu.Lock()
	defer mu.Unlock()
	changed := *field != value
	*field = value
	return changed
}

func (l *launcher) choice() (world.Name, data.ClassID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.name, l.class
}
