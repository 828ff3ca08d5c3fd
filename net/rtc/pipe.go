package rtc

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"

	"github.com/pion/webrtc/v4"

	"altair/net/internal/impair"
)

var errGone = errors.New("the peer is gone")

// pipe is a pion PeerConnection, with its callbacks turned into channels.
type pipe struct {
	connection *webrtc.PeerConnection
	lanes      [laneCount]lane

	described chan struct{} // there is news for local
	opened    chan struct{} // every lane is open
	drained   chan struct{} // the Sure lane has emptied
	broken    context.Context
	fail      context.CancelCauseFunc
	close     func()

	sdp    string
	learnt int // how many of the peer's candidates

	mu         sync.Mutex
	candidates []string
	openLanes  int
}

func newPipe(c Config, m machine) (*pipe, error) {
	servers, err := c.Services.iceServers()
	if err != nil {
		return nil, err
	}
	udp, err := m.udp()
	if err != nil {
		return nil, err
	}
	api := newAPI(impair.Wrap(udp, c.Impairment.eachWay()))
	connection, err := api.NewPeerConnection(webrtc.Configuration{ICEServers: servers})
	if err != nil {
		return nil, err
	}
	p := &pipe{
		connection: connection,
		described:  make(chan struct{}, 1), opened: make(chan struct{}), drained: make(chan struct{}, 1),
	}
	p.broken, p.fail = context.WithCancelCause(context.Background())
	p.close = sync.OnceFunc(func() {
		p.fail(nil)
		if err := connection.GracefulClose(); err != nil {
			slog.Debug("closing a link", "error", err)
		}
	})
	connection.OnICECandidate(p.gathered)
	connection.OnConnectionStateChange(func(state webrtc.PeerConnectionState) {
		if state == webrtc.PeerConnectionStateFailed || state == webrtc.PeerConnectionStateClosed {
			p.fail(errGone)
		}
	})
	if err := p.createLanes(); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func (p *pipe) offer() error { return p.setLocal(p.connection.CreateOffer(nil)) }

// learn takes in what is new in the peer's description, and answers if it is the first of an offer.
func (p *pipe) learn(theirs description) error {
	if p.connection.RemoteDescription() == nil {
		if err := p.setRemote(theirs); err != nil {
			return err
		}
	}
	for ; p.learnt < len(theirs.Candidates); p.learnt++ {
		if err := p.connection.AddICECandidate(webrtc.ICECandidateInit{Candidate: theirs.Candidates[p.learnt]}); err != nil {
			slog.Debug("unusable candidate", "error", err)
		}
	}
	return nil
}

func (p *pipe) setRemote(theirs description) error {
	if theirs.Role == answerer {
		return p.connection.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeAnswer, SDP: theirs.SDP})
	}
	if err := p.connection.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: theirs.SDP}); err != nil {
		return err
	}
	return p.setLocal(p.connection.CreateAnswer(nil))
}

func (p *pipe) setLocal(ours webrtc.SessionDescription, err error) error {
	if err != nil {
		return err
	}
	p.sdp = ours.SDP
	nudge(p.described)
	return p.connection.SetLocalDescription(ours)
}

// local returns this end's SDP, or "" before there is one, and its candidates so far.
func (p *pipe) local() (string, []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.sdp, slices.Clone(p.candidates)
}

func (p *pipe) gathered(candidate *webrtc.ICECandidate) {
	if candidate == nil { // the end of gathering
		return
	}
	room := maxCandidates
	if candidate.Typ == webrtc.ICECandidateTypeHost {
		room = maxHostCandidates
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.candidates) < room {
		p.candidates = append(p.candidates, candidate.ToJSON().Candidate)
		nudge(p.described)
	}
}
