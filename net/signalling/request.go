package signalling

import (
	"slices"
	"sync"
	"time"

	"altair/game/world"
	"altair/net/link"
)

const (
	// RequestTimeout is how long the leader has to decide. The answer is remembered for the same time.
	RequestTimeout = time.Minute
	// A requester repeats itself twice a second, so one that is quiet this long has given up.
	requestIdleTimeout = 2 * time.Second
	maxPendingRequests = 8
	maxRequests        = 64
)

// JoinRequest is a machine with no invite code that asks to join.
type JoinRequest struct {
	Machine link.Key
	Name    world.Name
}

type decision uint8

const (
	requestPending decision = iota
	requestGranted
	requestDeclined
	requestExpired
)

// requestQueue holds the join requests made under one code. It is safe from any goroutine.
type requestQueue struct {
	mu  sync.Mutex
	all []requestState // oldest first
}

type requestState struct {
	JoinRequest
	decision         decision
	since, lastHeard time.Time
}

func (r *requestState) isPending() bool {
	return r.decision == requestPending && time.Since(r.lastHeard) < requestIdleTimeout
}

// submit records a new or repeated request, and returns its state.
func (q *requestQueue) submit(requester JoinRequest) decision {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.all = slices.DeleteFunc(q.all, func(r requestState) bool {
		return r.decision == requestDeclined && time.Since(r.since) > RequestTimeout || r.decision == requestPending && !r.isPending()
	})
	i := slices.IndexFunc(q.all, func(r requestState) bool { return r.Machine == requester.Machine })
	switch {
	case i >= 0:
	case len(q.pending()) >= maxPendingRequests:
		return requestExpired
	default:
		q.all = append(q.all[max(len(q.all)+1-maxRequests, 0):], requestState{JoinRequest: requester, since: time.Now()})
		i = len(q.all) - 1
	}
	r := &q.all[i]
	if r.lastHeard = time.Now(); r.decision == requestPending && time.Since(r.since) > RequestTimeout {
		q.all = slices.Delete(q.all, i, i+1)
		return requestExpired
	}
	return r.decision
}

// pending needs the lock held.
func (q *requestQueue) pending() (open []JoinRequest) {
	for i := range q.all {
		if q.all[i].isPending() {
			open = append(open, q.all[i].JoinRequest)
		}
	}
	return open
}

// PendingRequests returns the requests that wait for the leader's answer, oldest first.
func (e *Exchange) PendingRequests() []JoinRequest {
	if !e.acceptsJoinRequests() {
		return nil
	}
	q := &e.room.Load().requests
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.pending()
}

// AnswerRequest gives the code to a machine that has asked, or declines it.
func (e *Exchange) AnswerRequest(machine link.Key, admit bool) {
	q := &e.room.Load().requests
	q.mu.Lock()
	defer q.mu.Unlock()
	if i := slices.IndexFunc(q.all, func(r requestState) bool { return r.Machine == machine }); i >= 0 {
		if q.all[i].decision, q.all[i].since = requestDeclined, time.Now(); admit {
			q.all[i].decision = requestGranted
		}
	}
}

// RequestCode is given to strangers in place of the invite code. It only lets them ask to join.
func (e *Exchange) RequestCode() InviteCode { return e.room.Load().requestCode }

func (e *Exchange) acceptsJoinRequests() bool {
	return e.IsHosting() && e.gate.Load().Visibility != world.Private
}

func (e *Exchange) handleRequestCodeMessage(r *room, m *message, p *privateBody, age freshness) {
	switch {
	case age == msgDuplicate || !e.acceptsJoinRequests():
	case m.Kind == kindSeek && e.replyLimiter.Allow():
		e.send(r.requestSecret(), kindAdvert, recipient{sender: m.sender()}, encodeBigEndian(advertBody{}))
	case m.Kind == kindIntroduce && age == msgFresh && p.Sender != identity{}:
		if name, err := world.NewName(string(p.payload)); err == nil {
			e.handleJoinRequest(r, m, JoinRequest{p.Sender.Machine, name})
		}
	}
}

func (e *Exchange) handleJoinRequest(r *room, m *message, requester JoinRequest) {
	gate, keys := e.gate.Load(), r.requestSecret()
	reply := func(k messageKind, payload string) {
		if e.replyLimiter.Allow() {
			e.sendPrivate(keys, k, recipient{sender: m.sender()}, privateBody{payload: []byte(payload)})
		}
	}
	why, refused := gate.Refuses(requester.Machine, false)
	switch {
	case refused:
	case gate.IsPublic() || gate.InParty(requester.Machine) || e.options.isFriend(requester.Machine):
		reply(kindGrant, r.code.String())
		return
	case !e.options.CanAnswerRequests:
		why = link.NeedsCode
	default:
		switch r.requests.submit(requester) {
		case requestPending:
			reply(kindWait, "")
			return
		case requestGranted:
			reply(kindGrant, r.code.String())
			return
		case requestDeclined:
			why = link.Declined
		case requestExpired:
			why = link.Unanswered
		}
	}
	e.sendRefusal(keys, m, link.Key{}, why)
}

// handleCodeGrant switches a newcomer from a request code to the invite code, at most once.
func (e *Exchange) handleCodeGrant(p *privateBody) {
	gate := e.gate.Load()
	isNewcomer := e.lastSeek.isRecent() && !gate.Returning && !gate.Hosting
	if code, err := ParseInviteCode(string(p.payload)); err == nil && isNewcomer && !e.codeGranted.Swap(true) {
		e.SetCode(code)
		e.resendMissed()
	}
}
