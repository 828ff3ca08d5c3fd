package cli

import (
	"sync"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/invite"
)

// saveRejoinCode keeps the way back into a session, in case of a crash.
func (l *launcher) saveRejoinCode(code invite.Code) {
	l.player.SaveRejoinCode(code, time.Now())
	l.mu.Lock()
	defer l.mu.Unlock()
	l.wasOnline = true
}

// saveName saves only a change, so that flags alone leave the files as they are.
func (l *launcher) saveName(name world.Name) {
	if setIfChanged(&l.mu, &l.name, name) {
		l.player.SaveName(name)
	}
}

func (l *launcher) saveClass(class data.ClassID) {
	if setIfChanged(&l.mu, &l.class, class) {
		l.player.SaveClass(class)
	}
}

// setIfChanged reports whether the value is new. The caller saves it outside the lock, which the window takes.
func setIfChanged[T world.Name | data.ClassID](mu *sync.Mutex, field *T, value T) bool {
	mu.Lock()
	defer mu.Unlock()
	changed := *field != value
	*field = value
	return changed
}

func (l *launcher) nameAndClass() (world.Name, data.ClassID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.name, l.class
}
