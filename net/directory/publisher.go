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

// signer signs one listing's notices, with a key that says nothing of the player.
type signer struct {
	key       ed25519.PrivateKey
	createdAt time.Time
	age       time.Duration // in the last notice
}

func newSigner() *signer {
	_, key, _ := ed25519.GenerateKey(nil) // the system's randomness cannot fail
	return &signer{key: key, createdAt: time.Now()}
}

func (a *signer) sign(n notice.Notice, topic string) []byte {
	a.age = max(time.Since(a.createdAt), a.age+1) // some clocks are coarse
	n.Age = a.age
	return n.Sign(a.key, topic)
}

// publisher is those who may hear a host on one channel. Only hear and the flag are for other goroutines.
type publisher struct {
	channel       topics.Channel
	alwaysPublish bool // it is taken to be watching, whether it asks or not
	queries       *reservoir.Sampler[notice.Query]
	limiter       *rate.Limiter
	needsResend   atomic.Bool // a way has come up, which the last notice did not take

	lastQueried, lastPublished time.Time
	lobby                      Lobby          // as last told
	answered                   []notice.Query // the latest first
	token                      notice.Token
}

func newPublisher(c topics.Channel) *publisher {
	return &publisher{
		channel: c, queries: reservoir.New[notice.Query](notice.MaxEchoes), limiter: rate.NewLimiter(sendsPerSecond, sendBurst),
	}
}

// handleQuery takes a message from the channel, and calls wake if an answer has come due.
func (a *publisher) handleQuery(sealed []byte, wake func()) bool {
	query, ok := notice.ParseQuery(a.channel.Open(a.channel.Queries, sealed))
	if ok && a.queries.Add(query) {
		wake()
	}
	return ok
}

// publishIfDue sends a notice if one is due. Nobody is sent beats and changes who has not asked of late.
func (a *publisher) publishIfDue(lobby Lobby, sig *signer, carrier transport.Carrier) {
	if a.limiter.Tokens() < 1 {
		return
	}
	var echoes []notice.Query
	for _, query := range a.queries.Drain() {
		if !slices.Contains(a.answered, query.Value) { // else a slower broker's copy
			echoes = append(echoes, query.Value)
		}
	}
	if len(echoes) > 0 {
		a.lastQueried, a.answered = time.Now(), slices.Concat(echoes, a.answered[:min(len(a.answered), notice.MaxEchoes)])
	}
	a.lobby.Clock = lobby.Clock // browsers run the clock themselves
	watched := a.alwaysPublish || time.Since(a.lastQueried) < publishAfterQuery
	stale := lobby != a.lobby || time.Since(a.lastPublished) >= heartbeatInterval
	if missed := a.needsResend.Swap(false); (missed || len(echoes) > 0 || watched && stale) && a.limiter.Allow() {
		a.lobby, a.lastPublished = lobby, time.Now()
		a.sendNotice(notice.Notice{Echoes: echoes, Body: lobby.encode()}, sig, carrier)
	}
}

// publishClosed says that the lobby has closed, and reports whether there was anyone to tell.
func (a *publisher) publishClosed(sig *signer, carrier transport.Carrier) bool {
	if a.lastPublished.IsZero() {
		return false
	}
	a.sendNotice(notice.Notice{}, sig, carrier)
	return true
}

func (a *publisher) sendNotice(n notice.Notice, sig *signer, carrier transport.Carrier) {
	n.Token, a.token = a.token, notice.NewToken()
	n.NextTokenHash = a.token.Hash()
	topic := a.channel.Notices
	carrier.Send(topic, a.channel.Seal(topic, sig.sign(n, topic)))
}
