package sessionrunner

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"altair/game/world"
	"altair/net/directory"
	"altair/net/internal/async"
	"altair/net/rtc"
	"altair/net/signalling"
	"altair/net/voice"
)

const (
	codePollInterval = 50 * time.Millisecond
	// Code changes are rate limited: each costs a key derivation and a call to every broker, and they come from a peer.
	codeChangeInterval = 2 * time.Second
	codeChangeBurst    = 4
)

// syncInviteCode keeps the network on the confirmed world's code, so that any machine can take over as host. It has its
// own goroutine because deriving a code's key takes about 50 ms.
func (g *Game) syncInviteCode(ctx context.Context, network *rtc.Network) {
	limiter := rate.NewLimiter(rate.Every(codeChangeInterval), codeChangeBurst)
	for async.Sleep(ctx, codePollInterval) {
		var stored world.InviteCode
		g.WithConfirmedWorld(func(w *world.World) { stored = w.Admission.Code })
		if code, ok := signalling.InviteCodeFromWorld(stored); ok && code != network.Code() && limiter.Allow() {
			network.SetCode(code)
		}
	}
}

// startLister lists the lobby, according to its visibility, whenever this machine hosts it.
func (g *Game) startLister() *directory.Lister {
	network := &g.options.Network
	return directory.StartLister(directory.Config{
		Identity: network.Identity, Brokers: network.Services.Brokers, LAN: true, Friends: network.Friends,
	}, g.lobbyListing)
}

// lobbyListing reads the code and the visibility under one lock, so that a private lobby's new code is never listed under
// the earlier visibility.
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

// voiceResendInterval is how long to wait for the host to confirm a SetVoice command before sending it again.
const voiceResendInterval = time.Second

// voiceState ties a machine's voice chat to its session.
type voiceState struct {
	router   *voice.Router // nil offline
	resendAt time.Duration
}

func (g *Game) connectVoice(network *rtc.Network) *voice.Router {
	router := voice.NewRouter(g.options.Voice, network)
	network.OnSpeech(router.Receive)
	g.withLock(func() { g.voice.router = router })
	return router
}

// updateVoice tells the voice router who is in the party, and the party whether this machine has voice on.
func (g *Game) updateVoice(w *world.World) {
	state := &g.voice
	if w == nil || state.router == nil {
		return
	}
	self := g.network.Key()
	state.router.UpdateParty(w, self)
	own := w.OccupiedSeats() & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == self })
	on := g.options.Voice != nil && g.options.Voice.Mode() != voice.Off
	if own == 0 || w.Seats[own.Nth(0)].HasVoice == on {
		state.resendAt = 0
	} else if g.now() >= state.resendAt && g.peer.SendCommand(0, world.Command{Kind: world.SetVoice, Value: world.BoolToByte(on)}) {
		state.resendAt = g.now() + voiceResendInterval
	}
}
