package live

import (
	"altair/game/world"
	"altair/net/session"
)

// AddPlayer brings another player to this machine, on any screen, and returns their index for
// SetInput, Do and Status.Seat. The seat follows within a round trip, or else Status.Refusals says
// why not. The error is fit to show.
func (g *Game) AddPlayer(player world.Player) (index int, err error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.peer == nil {
		return 0, session.ErrNotSeated
	}
	if index, err = g.peer.AddPlayer(player); err == nil {
		g.controllers[index] = seatController{}
	}
	return index, err
}

// RemovePlayer frees an index other than 0, and leaves the rest as they are.
func (g *Game) RemovePlayer(index int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.peer != nil {
		g.peer.RemovePlayer(index)
	}
}
