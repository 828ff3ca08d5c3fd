package cli

import (
	"sync"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/invite"
)

// noteOnline keeps the way back into a session, in case of a crash.
func (l *launcher) noteOnline(code invite.Code) {
	l.player.NoteSession(code, time.Now())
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
