package directory

import (
	"crypto/ed25519"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"altair/net/directory/internal/notice"
	"altair/net/directory/internal/reservoir"
	"altair/net/directory/internal/topics"
	"altair/net/directory/internal/transport"
)

// author signs one listing's notices, with a key that says nothing of the player.
type author struct {
	key  ed25519.PrivateKey
	made time.Time
	age  time.Duration // in the last notice
}

func newAuthor() *author {
	_, key, _ := ed25519.GenerateKey(nil) // the system's randomness cannot fail
	return &author{key: key, made: time.Now()}
}

func (a *author) sign(n notice.Notice, topic string) []byte {
	a.age = max(time.Since(a.made), a.age+1) // some clocks are coarse
	n.Age = a.age
	return n.Sign(a.key, topic)
}

// audience is those who may hear a host on one channel. Only hear and the flag are for other goroutines.
type audience struct {
	channel topics.Channel
	always  bool // it is taken to be watching, whether it asks or not
	asks    *reservoir.Drum[notice.Ask]
	ration  *rate.Limiter
	missed  atomic.Bool // a way has come up, which the last notice did not take

	asked, told time.Time
	lobby       Lobby        // as last told
	answered    []notice.Ask // the latest first
	pass        notice.Pass
}

func newAudience(c topics.Channel) *audience {
	return &audience{
		channel: c, asks: reservoir.New[notice.Ask](notice.MaxEchoes), ration: rate.NewLimiter(sendsPerSecond, sendBurst),
	}
}

// hear takes a message from the channel, and calls wake if an answer has come due.
func (a *audience) hear(sealed []byte, wake func()) bool {
	ask, ok := notice.ParseAsk(a.channel.Open(a.channel.Asks, sealed))
	if ok && a.asks.Enter(ask) {
		wake()
	}
	return ok
}

// tell sends a notice if one is due. Nobody is sent beats and changes who has not asked of late.
func (a *audience) tell(lobby Lobby, by *author, over transport.Way) {
	if a.ration.Tokens() < 1 {
		return
	}
	var echoes []notice.Ask
	for _, ask := range a.asks.Draw() {
		if !slices.Contains(a.answered, ask.Entry) { // else a slower broker's copy
			echoes = append(echoes, ask.Entry)
		}
	}
	if len(echoes) > 0 {
		a.asked, a.answered = time.Now(), slices.Concat(echoes, a.answered[:min(len(a.answered), notice.MaxEchoes)])
	}
	a.lobby.Clock = lobby.Clock // browsers run the clock themselves
	watched := a.always || time.Since(a.asked) < watchedFor
	stale := lobby != a.lobby || time.Since(a.told) >= beatInterval
	if missed := a.missed.Swap(false); (missed || len(echoes) > 0 || watched && stale) && a.ration.Allow() {
		a.lobby, a.told = lobby, time.Now()
		a.post(notice.Notice{Echoes: echoes, Body: lobby.encode()}, by, over)
	}
}

// dismiss says that the lobby has closed, and reports whether there was anyone to tell.
func (a *audience) dismiss(by *author, over transport.Way) bool {
	if a.told.IsZero() {
		return false
	}
	a.post(notice.Notice{}, by, over)
	return true
}

func (a *audience) post(n notice.Notice, by *author, over transport.Way) {
	n.Pass, a.pass = a.pass, notice.NewPass()
	n.NextPass = a.pass.Hash()
	topic := a.channel.Notices
	over.Send(topic, a.channel.Seal(topic, by.sign(n, topic)))
}
