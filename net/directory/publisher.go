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

// signer signs one listing's notices, with a key that is unrelated to the player's.
type signer struct {
	key       ed25519.PrivateKey
	createdAt time.Time
	age       time.Duration // as sent in the last notice
}

func newSigner() *signer {
	_, key, _ := ed25519.GenerateKey(nil) // the system's randomness cannot fail
	return &signer{key: key, createdAt: time.Now()}
}

func (s *signer) sign(n notice.Notice, topic string) []byte {
	s.age = max(time.Since(s.createdAt), s.age+1) // some clocks are coarse
	n.Age = s.age
	return n.Sign(s.key, topic)
}

// publisher sends a host's notices on one channel. Only handleQuery and needsResend are safe from other goroutines.
type publisher struct {
	channel       topics.Channel
	alwaysPublish bool // even with no recent query
	queries       *reservoir.Sampler[notice.Query]
	limiter       *rate.Limiter
	needsResend   atomic.Bool // a broker has connected since the last notice

	lastQueried, lastPublished time.Time
	lobby                      Lobby          // as last published
	answered                   []notice.Query // the latest first
	token                      notice.Token
}

func newPublisher(c topics.Channel) *publisher {
	return &publisher{
		channel: c, queries: reservoir.New[notice.Query](notice.MaxEchoes), limiter: rate.NewLimiter(sendsPerSecond, sendBurst),
	}
}

// handleQuery queues a query, calls wake if the queue was empty, and reports whether the query was valid.
func (p *publisher) handleQuery(sealed []byte, wake func()) bool {
	query, ok := notice.ParseQuery(p.channel.Open(p.channel.Queries, sealed))
	if ok && p.queries.Add(query) {
		wake()
	}
	return ok
}

// publishIfDue sends a notice if one is due. Heartbeats and changes are sent only after a recent query.
func (p *publisher) publishIfDue(lobby Lobby, sig *signer, carrier transport.Carrier) {
	if p.limiter.Tokens() < 1 {
		return
	}
	var echoes []notice.Query
	for _, query := range p.queries.Drain() {
		if !slices.Contains(p.answered, query.Value) { // otherwise it is a duplicate from a slower broker
			echoes = append(echoes, query.Value)
		}
	}
	if len(echoes) > 0 {
		p.lastQueried, p.answered = time.Now(), slices.Concat(echoes, p.answered[:min(len(p.answered), notice.MaxEchoes)])
	}
	p.lobby.Clock = lobby.Clock // browsers run the clock themselves
	watched := p.alwaysPublish || time.Since(p.lastQueried) < publishAfterQuery
	stale := lobby != p.lobby || time.Since(p.lastPublished) >= heartbeatInterval
	if missed := p.needsResend.Swap(false); (missed || len(echoes) > 0 || watched && stale) && p.limiter.Allow() {
		p.lobby, p.lastPublished = lobby, time.Now()
		p.sendNotice(notice.Notice{Echoes: echoes, Body: lobby.encode()}, sig, carrier)
	}
}

// publishClosed announces that the lobby has closed, unless it was never published. It reports whether it did.
func (p *publisher) publishClosed(sig *signer, carrier transport.Carrier) bool {
	if p.lastPublished.IsZero() {
		return false
	}
	p.sendNotice(notice.Notice{}, sig, carrier)
	return true
}

func (p *publisher) sendNotice(n notice.Notice, sig *signer, carrier transport.Carrier) {
	n.Token, p.token = p.token, notice.NewToken()
	n.NextTokenHash = p.token.Hash()
	topic := p.channel.Notices
	carrier.Send(topic, p.channel.Seal(topic, sig.sign(n, topic)))
}
