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

	"altair/net/internal/async"
)

// These limits keep a description well under signalling.MaxSealedSize.
const (
	maxCandidates     = 32
	maxHostCandidates = 20 // a machine with many adapters must leave room for STUN and TURN
)

// maxDescriptionSize limits a description's decompressed size.
const maxDescriptionSize = 8 << 10

type role uint8

const (
	offerer role = iota
	answerer
)

// description is one end's SDP and its candidates so far. Candidates trickle by sending it again with more, so a lost or
// reordered copy does no harm.
//
// The SDP holds the fingerprint that pion requires of the DTLS certificate, and the Exchange signs the description. That is
// how a link authenticates the key at each end.
type description struct {
	Attempt    uint64   `json:"attempt"` // chosen by the offerer
	Role       role     `json:"role"`
	SDP        string   `json:"sdp"`
	Candidates []string `json:"candidates"`
	ByPort     bool     `json:"by_port,omitempty"` // the sender joined by HOST:PORT, and tries UDP there too
}

// encode deflates a description, which halves it. Each is sent several times on every transport, so a few dials could
// otherwise fill a slow link.
func (d description) encode() []byte {
	var body bytes.Buffer
	compressor, _ := flate.NewWriter(&body, flate.DefaultCompression) // fails only on a bad level
	_ = json.NewEncoder(compressor).Encode(d)                         // writing to a buffer cannot fail
	compressor.Close()
	return body.Bytes()
}

func decodeDescription(body []byte) (description, error) {
	var d description
	if err := json.NewDecoder(io.LimitReader(flate.NewReader(bytes.NewReader(body)), maxDescriptionSize)).Decode(&d); err != nil {
		return description{}, err
	}
	if d.Role > answerer || len(d.Candidates) > maxCandidates {
		return description{}, errors.New("description is out of bounds")
	}
	return d, nil
}

func (p *peerConn) createOffer() error { return p.setLocalSDP(p.connection.CreateOffer(nil)) }

// applyRemoteDescription applies what is new in the peer's description, and answers the first copy of an offer.
func (p *peerConn) applyRemoteDescription(remote description) error {
	if p.connection.RemoteDescription() == nil {
		if err := p.setRemoteSDP(remote); err != nil {
			return err
		}
		if candidate, err := hostCandidateAt(p.hostAddr); err == nil {
			p.addRemoteCandidate(candidate)
		}
	}
	for ; p.remoteCandidateCount < len(remote.Candidates); p.remoteCandidateCount++ {
		p.addRemoteCandidate(remote.Candidates[p.remoteCandidateCount])
	}
	return nil
}

func (p *peerConn) addRemoteCandidate(candidate string) {
	if err := p.connection.AddICECandidate(webrtc.ICECandidateInit{Candidate: candidate}); err != nil {
		slog.Debug("unusable candidate", "error", err)
	}
}

func (p *peerConn) setRemoteSDP(remote description) error {
	if remote.Role == answerer {
		return p.connection.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeAnswer, SDP: remote.SDP})
	}
	if err := p.connection.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: remote.SDP}); err != nil {
		return err
	}
	return p.setLocalSDP(p.connection.CreateAnswer(nil))
}

func (p *peerConn) setLocalSDP(local webrtc.SessionDescription, err error) error {
	if err != nil {
		return err
	}
	p.sdp = local.SDP
	async.Notify(p.localChanged)
	return p.connection.SetLocalDescription(local)
}

// localDescription returns this end's SDP, or "" before there is one, and its candidates so far.
func (p *peerConn) localDescription() (string, []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.sdp, slices.Clone(p.candidates)
}

func (p *peerConn) addLocalCandidate(candidate *webrtc.ICECandidate) {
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
		async.Notify(p.localChanged)
	}
}
