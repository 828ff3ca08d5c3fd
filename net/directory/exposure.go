package directory

import (
	"time"

	"altair/game/world"
	"altair/net/invite"
)

// widenAfter keeps a leader who steps through the settings from publishing the code on the way.
const widenAfter = 2 * time.Second

// exposure follows a lobby's visibility: at once when it narrows, and after a pause when it widens.
type exposure struct {
	hosting       bool
	shown, chosen world.Visibility
	chosenAt      time.Time
}

func (e *exposure) follow(lobby Lobby, chosen world.Visibility) world.Visibility {
	if chosen != e.chosen {
		e.chosen, e.chosenAt = chosen, time.Now()
	}
	if narrower := chosen > e.shown; narrower || !e.hosting || time.Since(e.chosenAt) >= widenAfter {
		e.shown = chosen
	}
	e.hosting = lobby.Code != invite.Code{}
	return e.shown
}
