package directory

import (
	"slices"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/topics"
	"altair/net/directory/internal/transport"
	"altair/net/internal/async"
)

const (
	// idleQueryInterval is only a safety net. A host announces itself when it connects, which prompts a query.
	idleQueryInterval = 5 * time.Minute
	watcherRetryDelay = time.Minute
)

// WatchFriends opens a Browser that lists only friends' lobbies, and costs a broker little enough to stay open for hours.
// It never uses the public list or the LAN, and with no friends it opens no socket.
func WatchFriends(config Config) *Browser { return watchFriends(config, transport.SystemNetStack()) }

func watchFriends(config Config, stack transport.NetStack) *Browser {
	b := &Browser{config: config, stack: stack, worker: async.NewGroup()}
	b.latest.Store(&searchResults{})
	b.worker.Go(func() {
		for b.worker.Ctx.Err() == nil {
			b.watch(config.sortedFriends())
		}
	})
	return b
}

// watch returns when the friends change or the Browser closes.
func (b *Browser) watch(friends []world.Key) {
	var subs []*subscriber
	for friend, c := range b.config.friendChannels(friends, topics.FromFriend) {
		sub := newSubscriber(c, Friend, friend)
		sub.isPassive = true
		subs = append(subs, sub)
	}
	subscription := b.subscriptionFor(subs)
	subscription.BytesPerSecond, subscription.MaxRetryDelay = hostBytesPerSecond, watcherRetryDelay
	brokers := b.stack.Subscribe(subscription)
	defer brokers.Close()
	for async.Sleep(b.worker.Ctx, browserPollInterval) && slices.Equal(b.config.sortedFriends(), friends) {
		found := subscriberGroup{brokers, subs}.poll()
		b.latest.Store(&searchResults{mergeListings(found), Status{BrokersReached: brokers.ConnectedCount()}})
	}
}
