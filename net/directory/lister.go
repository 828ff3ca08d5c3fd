package directory

import (
	"slices"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/topics"
	"altair/net/directory/internal/transport"
	"altair/net/internal/async"
	"altair/net/signalling"
)

const (
	listerPollInterval = 250 * time.Millisecond
	closeDelay         = 200 * time.Millisecond // lets the last notice get out
	hostBytesPerSecond = 16 << 10
)

// HostedLobby is a lobby, and who may see it. A machine that is not hosting has the zero Lobby and Private.
type HostedLobby struct {
	Lobby             Lobby
	Visibility        world.Visibility
	RequestCode       signalling.InviteCode
	CanAnswerRequests bool // someone is there to answer a request to join
}

// lobbyForLAN hides the invite code from strangers, unless the lobby is public.
func (h *HostedLobby) lobbyForLAN() Lobby {
	lobby := h.Lobby
	if h.Visibility != world.Public {
		lobby.Code, lobby.ByRequest, lobby.Unattended = h.RequestCode, true, !h.CanAnswerRequests
	}
	return lobby
}

// Lister publishes a lobby according to its visibility. It runs on its own goroutines, and opens sockets only for the
// channels that it uses.
type Lister struct {
	config  Config
	stack   transport.NetStack
	signer  *signer
	wakeup  chan struct{}
	workers *async.Group

	lan, public, friendsOnly publisherGroup
	friends                  []world.Key // the friends that friendsOnly publishes to
}

// publisherGroup is the publishers that share a carrier. The zero value is closed.
type publisherGroup struct {
	carrier    transport.Carrier
	publishers map[world.Key]*publisher // by friend, or under the zero key for everyone
}

// StartLister calls hostedLobby a few times a second until Close.
func StartLister(config Config, hostedLobby func() HostedLobby) *Lister {
	return startLister(config, hostedLobby, transport.SystemNetStack())
}

func startLister(config Config, hostedLobby func() HostedLobby, stack transport.NetStack) *Lister {
	l := &Lister{config: config, stack: stack, signer: newSigner(), wakeup: make(chan struct{}, 1), workers: async.NewGroup()}
	l.workers.Go(func() { l.run(hostedLobby) })
	return l
}

// Close removes the lobby from every list, and returns once the sockets are closed.
func (l *Lister) Close() { l.workers.Close() }

func (l *Lister) run(hostedLobby func() HostedLobby) {
	defer l.applyVisibility(world.Private)
	var hosted HostedLobby
	var debouncer visibilityDebouncer
	for ticks := time.Tick(listerPollInterval); ; {
		select {
		case <-ticks:
			hosted = hostedLobby()
			hosted.Visibility = debouncer.update(hosted.Lobby, hosted.Visibility)
			l.applyVisibility(hosted.Visibility) // first, so that nobody who has lost access gets another notice
		case <-l.wakeup:
		case <-l.workers.Ctx.Done():
			return
		}
		l.lan.publishIfDue(hosted.lobbyForLAN(), l.signer)
		l.public.publishIfDue(hosted.Lobby, l.signer)
		l.friendsOnly.publishIfDue(hosted.Lobby, l.signer)
	}
}

func (g publisherGroup) publishIfDue(lobby Lobby, sig *signer) {
	for _, pub := range g.publishers {
		pub.publishIfDue(lobby, sig, g.carrier)
	}
}

func (l *Lister) wake() { async.Notify(l.wakeup) }

// applyVisibility opens and closes the groups to suit a visibility.
func (l *Lister) applyVisibility(visibility world.Visibility) {
	l.setGroupOpen(&l.lan, l.config.LAN && visibility != world.Private, l.openLANGroup)
	l.setGroupOpen(&l.public, visibility == world.Public, l.openPublicGroup)

	var friends []world.Key
	if visibility != world.Private {
		friends = l.config.sortedFriends()
	}
	if !slices.Equal(friends, l.friends) {
		l.friends = friends
		l.closeGroup(&l.friendsOnly, friends)
		l.setGroupOpen(&l.friendsOnly, len(friends) > 0, l.openFriendsGroup)
	}
}

func (l *Lister) setGroupOpen(g *publisherGroup, wanted bool, open func() publisherGroup) {
	if !wanted {
		l.closeGroup(g, nil)
	} else if g.carrier == nil {
		*g = open()
	}
}

// closeGroup announces that the lobby has closed, except to the friends in staying.
func (l *Lister) closeGroup(g *publisherGroup, staying []world.Key) {
	if g.carrier == nil {
		return
	}
	closing, wait := g.carrier, time.Duration(0)
	for key, pub := range g.publishers {
		if !slices.Contains(staying, key) && pub.publishClosed(l.signer, closing) {
			wait = closeDelay
		}
	}
	*g = publisherGroup{}
	l.workers.Go(func() {
		time.Sleep(wait)
		closing.Close()
	})
}

func (l *Lister) openLANGroup() publisherGroup {
	pub := newPublisher(topics.LAN())
	receive := func(message []byte) bool { return pub.handleQuery(message, l.wake) }
	return publisherGroup{l.stack.AdvertiseOnLAN(receive), map[world.Key]*publisher{{}: pub}}
}

func (l *Lister) openPublicGroup() publisherGroup {
	pub := newPublisher(topics.Public())
	pub.alwaysPublish = true // otherwise every browser would have to keep querying every host
	return l.openBrokerGroup(map[world.Key]*publisher{{}: pub})
}

func (l *Lister) openFriendsGroup() publisherGroup {
	publishers := map[world.Key]*publisher{}
	for friend, c := range l.config.friendChannels(l.friends, topics.ToFriend) {
		publishers[friend] = newPublisher(c)
	}
	return l.openBrokerGroup(publishers)
}

func (l *Lister) openBrokerGroup(publishers map[world.Key]*publisher) publisherGroup {
	routes := map[string]func([]byte){}
	for _, pub := range publishers {
		routes[pub.channel.Queries] = func(message []byte) { pub.handleQuery(message, l.wake) }
	}
	ready := func() {
		for _, pub := range publishers {
			pub.needsResend.Store(true)
		}
		l.wake()
	}
	return publisherGroup{l.stack.Subscribe(transport.Subscription{
		URLs: l.config.Brokers, Routes: routes, Ready: ready, BytesPerSecond: hostBytesPerSecond,
	}), publishers}
}

// widenDelay stops the invite code from being published while the leader is only cycling through the visibility options.
const widenDelay = 2 * time.Second

// visibilityDebouncer applies a more private visibility at once, and a more public one after widenDelay.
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
	d.hosting = lobby.Code != signalling.InviteCode{}
	return d.effective
}
