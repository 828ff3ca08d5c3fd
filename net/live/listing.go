package live

import (
	"altair/game/world"
	"altair/net/directory"
)

// startLister shows the lobby to those whom its visibility allows, whenever this machine is its host.
func (g *Game) startLister() *directory.Lister {
	network := &g.options.Network
	return directory.StartLister(directory.Config{
		Identity: network.Identity, Brokers: network.Services.Brokers, LAN: true, Friends: network.Friends,
	}, g.lobbyListing)
}

// lobbyListing reads the code and the visibility under one lock, so that a code which was made for a
// private lobby is never listed by an earlier visibility.
func (g *Game) lobbyListing() directory.HostedLobby {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	w := g.peer.ConfirmedWorld()
	if w == nil || g.peer.Ended() || !g.peer.Status().Hosting {
		return directory.HostedLobby{Visibility: world.Private}
	}
	return directory.HostedLobby{
		Lobby: directory.DescribeLobby(w, g.network.Code()), Visibility: w.Settings.Visibility,
		RequestCode: g.network.RequestCode(), CanAnswerRequests: g.options.Network.CanAnswerRequests,
	}
}
