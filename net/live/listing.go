package live

import (
	"altair/game/world"
	"altair/net/directory"
)

// list shows the lobby to those whom its visibility allows, whenever this machine is its host.
func (g *Game) list() *directory.Lister {
	network := &g.options.Network
	return directory.List(directory.Config{
		Identity: network.Identity, Brokers: network.Services.Brokers, LAN: true, Friends: g.options.Friends,
	}, g.listing)
}

// listing reads the code and the visibility under one lock, so that a code which was made for a
// private lobby is never listed by an earlier visibility.
func (g *Game) listing() directory.Hosted {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	w := g.peer.Confirmed()
	if w == nil || g.peer.Ended() || !g.peer.Status().Hosting {
		return directory.Hosted{Visibility: world.Private}
	}
	return directory.Hosted{
		Lobby: directory.Describe(w, g.network.Code()), Visibility: w.Settings.Visibility,
		RequestCode: g.network.RequestCode(), Attended: g.options.Network.Attended,
	}
}
