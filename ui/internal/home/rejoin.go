package home

import (
	"time"

	"altair/net/invite"
)

const (
	// rejoinWindow is how long after a crash the others may well be playing still.
	rejoinWindow = time.Hour
	// seenPrecision spares the disk, while an evening's session stays inside the window.
	seenPrecision = 5 * time.Minute
)

// NoteSession records that the player is in an online session now. Call it as often as you like.
func (p *Player) NoteSession(code invite.Code, now time.Time) {
	p.change(func(own *saved) { own.Session = unfinished{code.String(), now.UTC().Truncate(seenPrecision)} })
}

// ForgetSession records that there is no going back to a session.
func (p *Player) ForgetSession(code invite.Code) {
	p.change(func(own *saved) {
		if own.Session.Code == code.String() {
			own.Session = unfinished{}
		}
	})
}

// Unfinished is the code of a recent session that the player never left.
func (p *Player) Unfinished(now time.Time) (invite.Code, bool) {
	session := p.current().Session
	code, err := invite.ParseCode(session.Code)
	return code, err == nil && now.Sub(session.Seen) < rejoinWindow
}
