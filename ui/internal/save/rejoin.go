package save

import (
	"time"

	"altair/net/invite"
)

const (
	// rejoinWindow is how long after a crash the others may well be playing still.
	rejoinWindow = time.Hour
	// lastSeenPrecision spares the disk, while an evening's session stays inside the window.
	lastSeenPrecision = 5 * time.Minute
)

// SaveRejoinCode records that the player is in an online session now. Call it as often as you like.
func (p *Player) SaveRejoinCode(code invite.Code, now time.Time) {
	p.updateProfile(func(stored *profileFile) {
		stored.Session = rejoinInfo{code.String(), now.UTC().Truncate(lastSeenPrecision)}
	})
}

// ClearRejoinCode records that there is no going back to a session.
func (p *Player) ClearRejoinCode(code invite.Code) {
	p.updateProfile(func(stored *profileFile) {
		if stored.Session.Code == code.String() {
			stored.Session = rejoinInfo{}
		}
	})
}

// RejoinCode is the code of a recent session that the player never left.
func (p *Player) RejoinCode(now time.Time) (invite.Code, bool) {
	session := p.currentInfo().Session
	code, err := invite.ParseCode(session.Code)
	return code, err == nil && now.Sub(session.Seen) < rejoinWindow
}
