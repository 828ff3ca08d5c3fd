package rtc

import (
	"crypto/ed25519"
	"errors"
	"time"

	"github.com/pion/webrtc/v4"

	"altair/game/world"
	"altair/net/internal/impair"
	"altair/net/invite"
	"altair/net/link"
	"altair/net/serverlist"
)

// Config says who a machine is and whom it wants to meet.
type Config struct {
	Identity   ed25519.PrivateKey
	Code       invite.Code // if zero, the one told at Address, or without an Address a new one
	Address    string      // HOST:PORT to join through, or ""
	Port       int         // the TCP signalling port when hosting; 0 for any that is free
	Services   serverlist.Services
	Impairment Impairment

	// These are as in invite.Options.
	Name              world.Name
	CanAnswerRequests bool
	Friends           func() []link.Key
}

// Impairment worsens this machine's UDP packets, beneath WebRTC. The two ends of a link add up.
type Impairment struct {
	Lag, Jitter time.Duration // added to the round trip: Lag, plus or minus Jitter
	LossPercent float64       // in each direction
}

func (c Config) validate() error {
	if len(c.Identity) != ed25519.PrivateKeySize {
		return errors.New("the identity is not an Ed25519 private key")
	}
	if i := c.Impairment; i.Lag < 0 || i.Jitter < 0 || i.LossPercent < 0 || i.LossPercent > 100 {
		return errors.New("lag and jitter cannot be negative, and loss is from 0 to 100 percent")
	}
	return c.Services.Validate()
}

func (i Impairment) oneWayPath() impair.Path {
	return impair.Path{Delay: i.Lag / 2, Jitter: i.Jitter / 2, Loss: i.LossPercent / 100}
}

func iceServers(s serverlist.Services) (servers []webrtc.ICEServer, err error) {
	for _, url := range s.STUN {
		servers = append(servers, webrtc.ICEServer{URLs: []string{url}})
	}
	for _, url := range s.TURN {
		server, user, password := serverlist.SplitTURN(url)
		servers = append(servers, webrtc.ICEServer{URLs: []string{server}, Username: user, Credential: password})
	}
	return servers, s.Validate()
}
