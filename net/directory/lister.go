package directory

import (
	"context"
	"slices"
	"sync"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/topics"
	"altair/net/directory/internal/transport"
	"altair/net/invite"
)

const (
	lookInterval       = 250 * time.Millisecond
	linger             = 200 * time.Millisecond // for a last notice to get out
	hostBytesPerSecond = 16 << 10
)

// Look tells a Lister what to list. A machine that does not host gives the zero Lobby, and Private.
type Look func() Hosted

// Hosted is a lobby, and who may see it.
type Hosted struct {
	Lobby       Lobby
	Visibility  world.Visibility
	RequestCode invite.Code
	Attended    bool // someone is there to answer a request to join
}

// forLAN keeps the invite code from strangers, unless the lobby is public.
func (h *Hosted) forLAN() Lobby {
	lobby := h.Lobby
	if h.Visibility != world.Public {
		lobby.Code, lobby.ByRequest, lobby.Unattended = h.RequestCode, true, !h.Attended
	}
	return lobby
}

// Lister shows a lobby to those whom its visibility allows. It works on goroutines of its own, and
// holds sockets only where it has something to show.
type Lister struct {
	config  Config
	machine transport.Machine
	author  *author
	asked   chan struct{}
	stop    context.CancelFunc
	workers sync.WaitGroup

	lan, public, friendly stand
	friends               []world.Key // those at the friendly stand
}

// stand is some audiences and the way to them. The zero stand is shut.
type stand struct {
	way       transport.Way
	audiences map[world.Key]*audience // by friend, or under the zero key for everyone
}

// List calls look a few times a second until Close.
func List(config Config, look Look) *Lister { return list(config, look, transport.Real()) }

func list(config Config, look Look, machine transport.Machine) *Lister {
	ctx, stop := context.WithCancel(context.Background())
	l := &Lister{config: config, machine: machine, author: newAuthor(), asked: make(chan struct{}, 1), stop: stop}
	l.workers.Go(func() { l.run(ctx, look) })
	return l
}

// Close takes the lobby off every list, and returns once the sockets are shut.
func (l *Lister) Close() {
	l.stop()
	l.workers.Wait()
}

func (l *Lister) run(ctx context.Context, look Look) {
	defer l.arrange(world.Private)
	var hosted Hosted
	var exposure exposure
	for ticks := time.Tick(lookInterval); ; {
		select {
		case <-ticks:
			hosted = look()
			hosted.Visibility = exposure.follow(hosted.Lobby, hosted.Visibility)
			l.arrange(hosted.Visibility) // first, so that none are told who have lost the right
		case <-l.asked:
		case <-ctx.Done():
			return
		}
		l.lan.tell(hosted.forLAN(), l.author)
		l.public.tell(hosted.Lobby, l.author)
		l.friendly.tell(hosted.Lobby, l.author)
	}
}

func (s stand) tell(lobby Lobby, by *author) {
	for _, a := range s.audiences {
		a.tell(lobby, by, s.way)
	}
}

func (l *Lister) wake() {
	select {
	case l.asked <- struct{}{}:
	default:
	}
}

// arrange opens and shuts the stands to suit a visibility.
func (l *Lister) arrange(visibility world.Visibility) {
	l.keep(&l.lan, l.config.LAN && visibility != world.Private, l.openLAN)
	l.keep(&l.public, visibility == world.Public, l.openPublic)

	var friends []world.Key
	if visibility != world.Private {
		friends = l.config.friends()
	}
	if !slices.Equal(friends, l.friends) {
		l.friends = friends
		l.shut(&l.friendly, friends)
		l.keep(&l.friendly, len(friends) > 0, l.openFriendly)
	}
}

func (l *Lister) keep(s *stand, wanted bool, open func() stand) {
	if !wanted {
		l.shut(s, nil)
	} else if s.way == nil {
		*s = open()
	}
}

// shut dismisses all but those who will be at the next stand.
func (l *Lister) shut(s *stand, staying []world.Key) {
	if s.way == nil {
		return
	}
	closing, wait := s.way, time.Duration(0)
	for key, a := range s.audiences {
		if !slices.Contains(staying, key) && a.dismiss(l.author, closing) {
			wait = linger
		}
	}
	*s = stand{}
	l.workers.Go(func() {
		time.Sleep(wait)
		closing.Close()
	})
}

func (l *Lister) openLAN() stand {
	a := newAudience(topics.LAN())
	hear := func(message []byte) bool { return a.hear(message, l.wake) }
	return stand{l.machine.ShowOnLAN(hear), map[world.Key]*audience{{}: a}}
}

func (l *Lister) openPublic() stand {
	a := newAudience(topics.Public())
	a.always = true // or every browser would have to keep asking every host
	return l.subscribe(map[world.Key]*audience{{}: a})
}

func (l *Lister) openFriendly() stand {
	audiences := map[world.Key]*audience{}
	for friend, c := range l.config.channels(l.friends, topics.To) {
		audiences[friend] = newAudience(c)
	}
	return l.subscribe(audiences)
}

func (l *Lister) subscribe(audiences map[world.Key]*audience) stand {
	routes := map[string]func([]byte){}
	for _, a := range audiences {
		routes[a.channel.Asks] = func(message []byte) { a.hear(message, l.wake) }
	}
	ready := func() {
		for _, a := range audiences {
			a.missed.Store(true)
		}
		l.wake()
	}
	return stand{l.machine.Subscribe(transport.Subscription{
		URLs: l.config.Brokers, Routes: routes, Ready: ready, BytesPerSecond: hostBytesPerSecond,
	}), audiences}
}
