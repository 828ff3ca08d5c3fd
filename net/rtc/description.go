package rtc

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"slices"

	"github.com/pion/webrtc/v4"
)

// These keep a description well inside invite.MaxSealed.
const (
	maxCandidates     = 32
	maxHostCandidates = 20 // a machine with many adapters must leave room for STUN and TURN
)

// maxDescription bounds what a description inflates to.
const maxDescription = 8 << 10

type role uint8

const (
	offerer role = iota
	answerer
)

// description is one end of a link, as far as it is known. Candidates trickle by sending it again
// with more, so a lost or overtaken copy does no harm.
//
// The SDP holds the fingerprint that pion demands of the DTLS certificate, and the Exchange signs
// the description. That is how a link proves the key at each end.
type description struct {
	Attempt    uint64   `json:"attempt"` // chosen by the offerer
	Role       role     `json:"role"`
	SDP        string   `json:"sdp"`
	Candidates []string `json:"candidates"`
	ByPort     bool     `json:"by_port,omitempty"` // the sender joined by HOST:PORT, and tries UDP there too
}

// encode deflates a description, which halves it. Each is sent several times and by every way, and
// the copies of a few dials can fill a slow link.
func (d description) encode() []byte {
	var body bytes.Buffer
	packer, _ := flate.NewWriter(&body, flate.DefaultCompression) // fails only on a bad level
	_ = json.NewEncoder(packer).Encode(d)                         // a buffer takes everything
	packer.Close()
	return body.Bytes()
}

func decodeDescription(body []byte) (description, error) {
	var d description
	if err := json.NewDecoder(io.LimitReader(flate.NewReader(bytes.NewReader(body)), maxDescription)).Decode(&d); err != nil {
		return description{}, err
	}
	if d.Role > answerer || len(d.Candidates) > maxCandidates {
		return description{}, errors.New("description is out of bounds")
	}
	return d, nil
}

func (p *pipe) offer() error { return p.setLocal(p.connection.CreateOffer(nil)) }

// learn takes in what is new in the peer's description, and answers if it is the first of an offer.
func (p *pipe) learn(theirs description) error {
	if p.connection.RemoteDescription() == nil {
		if err := p.setRemote(theirs); err != nil {
			return err
		}
		if candidate, err := candidateAt(p.called); err == nil {
			p.try(candidate)
		}
	}
	for ; p.learnt < len(theirs.Candidates); p.learnt++ {
		p.try(theirs.Candidates[p.learnt])
	}
	return nil
}

func (p *pipe) try(candidate string) {
	if err := p.connection.AddICECandidate(webrtc.ICECandidateInit{Candidate: candidate}); err != nil {
		slog.Debug("unusable candidate", "error", err)
	}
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
