package directory

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/topics"
	"altair/net/directory/internal/transport"
)

const (
	roundInterval         = 200 * time.Millisecond
	browserBytesPerSecond = 2 << 20
	browserPingAfter      = 3 * time.Second
)

// Browser keeps a list of the games that may be joined. Its methods are safe from any goroutine.
type Browser struct {
	config  Config
	machine transport.Machine
	latest  atomic.Pointer[findings]
	stop    context.CancelFunc
	worker  sync.WaitGroup
}

type findings struct {
	games  []Listing
	status Status
}

// Open starts to look, and waits for nothing.
func Open(config Config) *Browser { return open(config, transport.Real()) }

func open(config Config, machine transport.Machine) *Browser {
	ctx, stop := context.WithCancel(context.Background())
	b := &Browser{config: config, machine: machine, stop: stop}
	b.latest.Store(&findings{status: Status{Searching: true}})
	b.worker.Go(func() { b.run(ctx) })
	return b
}

// Games is friends' games, then the LAN's, then public ones. It is cheap enough for every frame,
// and the caller must not change it.
func (b *Browser) Games() []Listing { return b.latest.Load().games }

// Status is how the search stands now.
func (b *Browser) Status() Status { return b.latest.Load().status }

// Close returns once every socket is shut.
func (b *Browser) Close() {
	b.stop()
	b.worker.Wait()
}

// watch is some boards and the way that feeds them.
type watch struct {
	way    transport.Way
	boards []*board
}

func (w watch) round() (listings []Listing) {
	for _, board := range w.boards {
		listings = append(listings, board.round(w.way)...)
	}
	return listings
}

func (b *Browser) run(ctx context.Context) {
	everyone := []*board{newBoard(topics.Public(), Public, world.Key{})}
	brokers := b.subscribe(everyone)
	friends := b.config.friends()
	watches := []watch{b.watchFriends(friends, nil), {brokers, everyone}}
	if b.config.LAN {
		watches = append(watches, b.watchLAN())
	}
	defer func() {
		for _, w := range watches {
			w.way.Close()
		}
	}()

	search := newSearch(len(b.config.Brokers) > 0)
	for ticks := time.Tick(roundInterval); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		if latest := b.config.friends(); !slices.Equal(latest, friends) {
			watches[0].way.Close()
			friends, watches[0] = latest, b.watchFriends(latest, watches[0].boards)
		}
		var found []Listing
		for _, w := range watches {
			found = append(found, w.round()...)
		}
		b.latest.Store(&findings{merge(found), search.status(brokers.Reached())})
	}
}

func (b *Browser) watchLAN() watch {
	lan := newBoard(topics.LAN(), LAN, world.Key{})
	return watch{b.machine.LookOnLAN(func() { lan.curious.Store(true) }, lan.hear), []*board{lan}}
}

// watchFriends keeps the earlier boards of those who are still friends.
func (b *Browser) watchFriends(friends []world.Key, earlier []*board) watch {
	var boards []*board
	for friend, c := range b.config.channels(friends, topics.From) {
		if i := slices.IndexFunc(earlier, func(kept *board) bool { return kept.friend == friend }); i >= 0 {
			boards = append(boards, earlier[i])
		} else {
			boards = append(boards, newBoard(c, Friend, friend))
		}
	}
	return watch{b.subscribe(boards), boards}
}

func (b *Browser) subscribe(boards []*board) *transport.Brokers {
	routes := map[string]func([]byte){}
	for _, board := range boards {
		routes[board.channel.Notices] = func(message []byte) { board.hear(message) }
	}
	ready := func() {
		for _, board := range boards {
			board.curious.Store(true)
		}
	}
	return b.machine.Subscribe(transport.Subscription{
		URLs: b.config.Brokers, Routes: routes, Ready: ready, BytesPerSecond: browserBytesPerSecond, PingAfter: browserPingAfter,
	})
}
