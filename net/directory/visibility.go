package directory

import (
	"time"

	"altair/game/world"
	"altair/net/invite"
)

// widenDelay keeps a leader who steps through the settings from publishing the code on the way.
const widenDelay = 2 * time.Second

// visibilityDebouncer follows a lobby's visibility: at once when it narrows, and after a pause when it widens.
type visibilityDebouncer struct {
	hosting           bool
	effective, chosen world.Visibility
	chosenAt          time.Time
}

func (d *visibilityDebouncer) update(lobby Lobby, chosen world.Visibility) world.Visibility {
	if chosen != d.chosen {
		d.chosen, d.chosenAt = chosen, time.Now()
	}
	if narrower := chosen > d.effective; narrower || !d.hosting || time.Since(d.chosenAt) >= widenDelay {
		d.effective = chosen
	}
	d.hosting = lobby.Code != invite.Code{}
	return d.effective
}
