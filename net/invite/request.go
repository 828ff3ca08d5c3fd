package invite

import (
	"slices"
	"sync"
	"time"

	"altair/game/world"
	"altair/net/link"
)

const (
	// RequestLasts is how long the leader has to decide. An answer is remembered as long.
	RequestLasts = time.Minute
	// An asker repeats itself twice a second, so one that is quiet this long has given up.
	requestQuiet = 2 * time.Second
	maxWaiting   = 8
	maxRequests  = 64
)

// Request is a machine with no invite code that asks to join.
type Request struct {
	Machine link.Key
	Name    world.Name
}

type decision uint8

const (
	waiting decision = iota
	granted
	declined
	expired
)

// requests are those made under one code. They are safe from any goroutine.
type requests struct {
	mu  sync.Mutex
	all []request // oldest first
}

type request struct {
	Request
	decision     decision
	since, heard time.Time
}

func (r *request) isWaiting() bool {
	return r.decision == waiting && time.Since(r.heard) < requestQuiet
}

// ask notes a request, or its repeat, and says how it stands.
func (rs *requests) ask(asker Request) decision {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.all = slices.DeleteFunc(rs.all, func(r request) bool {
		return r.decision == declined && time.Since(r.since) > RequestLasts || r.decision == waiting && !r.isWaiting()
	})
	i := slices.IndexFunc(rs.all, func(r request) bool { return r.Machine == asker.Machine })
	switch {
	case i >= 0:
	case len(rs.waiting()) >= maxWaiting:
		return expired
	default:
		rs.all = append(rs.all[max(len(rs.all)+1-maxRequests, 0):], request{Request: asker, since: time.Now()})
		i = len(rs.all) - 1
	}
	r := &rs.all[i]
	if r.heard = time.Now(); r.decision == waiting && time.Since(r.since) > RequestLasts {
		rs.all = slices.Delete(rs.all, i, i+1)
		return expired
	}
	return r.decision
}

// waiting needs the lock held.
func (rs *requests) waiting() (open []Request) {
	for i := range rs.all {
		if rs.all[i].isWaiting() {
			open = append(open, rs.all[i].Request)
		}
	}
	return open
}

// Requests returns those who wait for the leader's answer, oldest first.
func (e *Exchange) Requests() []Request {
	if !e.takesRequests() {
		return nil
	}
	rs := &e.venue.Load().requests
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return rs.waiting()
}

// Answer gives the code to a machine that has asked, or declines it.
func (e *Exchange) Answer(machine link.Key, admit bool) {
	rs := &e.venue.Load().requests
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if i := slices.IndexFunc(rs.all, func(r request) bool { return r.Machine == machine }); i >= 0 {
		if rs.all[i].decision, rs.all[i].since = declined, time.Now(); admit {
			rs.all[i].decision = granted
		}
	}
}

// RequestCode is what strangers are told in place of the invite code. It only lets them ask.
func (e *Exchange) RequestCode() Code { return e.venue.Load().requestCode }

func (e *Exchange) takesRequests() bool {
	return e.Hosting() && e.gate.Load().Visibility != world.Private
}

// hearStranger takes a message that was sealed with the request code.
func (e *Exchange) hearStranger(v *venue, m *message, p *private, freshness verdict) {
	switch {
	case freshness == repeated || !e.takesRequests():
	case m.Kind == kindSeek && e.replies.Allow():
		e.send(v.requestSecret(), kindAdvert, recipient{sender: m.sender()}, encode(advertBody{}))
	case m.Kind == kindIntroduce && freshness == fresh && p.Sender != identity{}:
		if name, err := world.NewName(string(p.payload)); err == nil {
			e.hearRequest(v, m, Request{p.Sender.Machine, name})
		}
	}
}

func (e *Exchange) hearRequest(v *venue, m *message, asker Request) {
	gate, in := e.gate.Load(), v.requestSecret()
	reply := func(k kind, payload string) {
		if e.replies.Allow() {
			e.sendPrivate(in, k, recipient{sender: m.sender()}, private{payload: []byte(payload)})
		}
	}
	why, refused := gate.Refuses(asker.Machine, false)
	switch {
	case refused:
	case gate.Public() || gate.InParty(asker.Machine) || e.options.isFriend(asker.Machine):
		reply(kindGrant, v.code.String())
		return
	case !e.options.Attended:
		why = link.NeedsCode
	default:
		switch v.requests.ask(asker) {
		case waiting:
			reply(kindWait, "")
			return
		case granted:
			reply(kindGrant, v.code.String())
			return
		case declined:
			why = link.Declined
		case expired:
			why = link.Unanswered
		}
	}
	e.refuse(in, m, link.Key{}, why)
}

// hearGrant moves a newcomer from a request code to the invite code. That happens once at most.
func (e *Exchange) hearGrant(p *private) {
	gate := e.gate.Load()
	if code, err := ParseCode(string(p.payload)); err == nil && e.sought.recent() && !gate.Returning && !gate.Hosting && !e.granted.Swap(true) {
		e.SetCode(code)
		e.catchUp()
	}
}
