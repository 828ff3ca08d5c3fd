package directory

import (
	"slices"
	"sync/atomic"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/topics"
	"altair/net/directory/internal/transport"
	"altair/net/internal/async"
)

const (
	browserPollInterval   = 200 * time.Millisecond
	browserBytesPerSecond = 2 << 20
	browserPingAfter      = 3 * time.Second

	// A search counts as unfinished for brokerWait, or until answerWait after the first broker connects.
	answerWait = 1500 * time.Millisecond
	brokerWait = 5 * time.Second
)

// Browser keeps a list of the games that may be joined. Its methods are safe from any goroutine.
type Browser struct {
	config Config
	stack  transport.NetStack
	latest atomic.Pointer[searchResults]
	worker *async.Group
}

// Status is the progress of a search.
type Status struct {
	Searching      bool // it is too early to say that there are no games
	BrokersReached int
}

type searchResults struct {
	games  []Listing
	status Status
}

// OpenBrowser starts searching in the background.
func OpenBrowser(config Config) *Browser { return openBrowser(config, transport.SystemNetStack()) }

func openBrowser(config Config, stack transport.NetStack) *Browser {
	b := &Browser{config: config, stack: stack, worker: async.NewGroup()}
	b.latest.Store(&searchResults{status: Status{Searching: true}})
	b.worker.Go(b.run)
	return b
}

// Games returns friends' games, then the LAN's, then public ones. It is cheap enough for every frame. The caller must not
// modify the slice.
func (b *Browser) Games() []Listing { return b.latest.Load().games }

func (b *Browser) Status() Status { return b.latest.Load().status }

// Close returns once every socket is closed.
func (b *Browser) Close() { b.worker.Close() }

// subscriberGroup is the subscribers that share a carrier.
type subscriberGroup struct {
	carrier     transport.Carrier
	subscribers []*subscriber
}

func (g subscriberGroup) poll() (listings []Listing) {
	for _, sub := range g.subscribers {
		listings = append(listings, sub.poll(g.carrier)...)
	}
	return listings
}

func (b *Browser) run() {
	everyone := []*subscriber{newSubscriber(topics.Public(), Public, world.Key{})}
	brokers := b.subscribeBrokers(everyone)
	friends := b.config.sortedFriends()
	groups := []subscriberGroup{b.subscribeFriends(friends, nil), {brokers, everyone}}
	if b.config.LAN {
		groups = append(groups, b.subscribeLAN())
	}
	defer func() {
		for _, g := range groups {
			g.carrier.Close()
		}
	}()

	awaitsBroker, searchEnd := len(b.config.Brokers) > 0, time.Now().Add(answerWait)
	if awaitsBroker {
		searchEnd = time.Now().Add(brokerWait)
	}
	for async.Sleep(b.worker.Ctx, browserPollInterval) {
		if latest := b.config.sortedFriends(); !slices.Equal(latest, friends) {
			groups[0].carrier.Close()
			friends, groups[0] = latest, b.subscribeFriends(latest, groups[0].subscribers)
		}
		var found []Listing
		for _, g := range groups {
			found = append(found, g.poll()...)
		}
		reached := brokers.ConnectedCount()
		if awaitsBroker && reached > 0 {
			awaitsBroker, searchEnd = false, time.Now().Add(answerWait)
		}
		b.latest.Store(&searchResults{mergeListings(found), Status{time.Now().Before(searchEnd), reached}})
	}
}

func (b *Browser) subscribeLAN() subscriberGroup {
	lan := newSubscriber(topics.LAN(), LAN, world.Key{})
	return subscriberGroup{b.stack.BrowseLAN(func() { lan.needsQuery.Store(true) }, lan.handleNotice), []*subscriber{lan}}
}

// subscribeFriends reuses the earlier subscribers of those who are still friends.
func (b *Browser) subscribeFriends(friends []world.Key, earlier []*subscriber) subscriberGroup {
	var subs []*subscriber
	for friend, c := range b.config.friendChannels(friends, topics.FromFriend) {
		if i := slices.IndexFunc(earlier, func(kept *subscriber) bool { return kept.friend == friend }); i >= 0 {
			subs = append(subs, earlier[i])
		} else {
			subs = append(subs, newSubscriber(c, Friend, friend))
		}
	}
	return subscriberGroup{b.subscribeBrokers(subs), subs}
}

func (b *Browser) subscribeBrokers(subs []*subscriber) *transport.Brokers {
	subscription := b.subscriptionFor(subs)
	subscription.BytesPerSecond, subscription.PingAfter = browserBytesPerSecond, browserPingAfter
	return b.stack.Subscribe(subscription)
}

func (b *Browser) subscriptionFor(subs []*subscriber) transport.Subscription {
	routes := map[string]func([]byte){}
	for _, sub := range subs {
		routes[sub.channel.Notices] = func(message []byte) { sub.handleNotice(message) }
	}
	ready := func() {
		for _, sub := range subs {
			sub.needsQuery.Store(true)
		}
	}
	return transport.Subscription{URLs: b.config.Brokers, Routes: routes, Ready: ready}
}
