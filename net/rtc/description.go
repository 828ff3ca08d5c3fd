package rtc

import (
	"encoding/json"
	"errors"
)

// These keep a description well inside invite.MaxSealed.
const (
	maxCandidates     = 32
	maxHostCandidates = 20 // a machine with many adapters must leave room for STUN and TURN
)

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
}

func decodeDescription(body []byte) (description, error) {
	var d description
	if err := json.Unmarshal(body, &d); err != nil {
		return description{}, err
	}
	if d.Role > answerer || len(d.Candidates) > maxCandidates {
		return description{}, errors.New("description is out of bounds")
	}
	return d, nil
}
