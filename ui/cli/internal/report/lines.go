package report

import (
	"fmt"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/invite"
)

// Lobby says that this machine has begun to host.
type Lobby struct {
	Event string `json:"event"`
	Code  string `json:"code"`
	Port  int    `json:"port"`
}

func NewLobby(code invite.Code, port int) Lobby { return Lobby{"lobby", code.String(), port} }

func (l Lobby) Text() string {
	return fmt.Sprintf("Invite code: %s (or join this machine's port %d)", l.Code, l.Port)
}

// Checksum is the sum of this machine's confirmed world, to compare with another machine's.
type Checksum struct {
	Event    string      `json:"event"`
	Tick     fixed.Ticks `json:"tick"`
	Checksum string      `json:"checksum"`
}

func NewChecksum(tick fixed.Ticks, sum world.Checksum) Checksum {
	return Checksum{"check", tick, sum.String()}
}

func (Checksum) Text() string { return "" }

// Version names a build.
type Version struct {
	Event    string `json:"event"`
	Version  string `json:"version"`
	Commit   string `json:"commit"`
	Protocol int    `json:"protocol"`
}

func NewVersion(version, commit string, protocol int) Version {
	return Version{"version", version, commit, protocol}
}

func (v Version) Text() string {
	return fmt.Sprintf("altair %s, commit %s, protocol %d", v.Version, v.Commit, v.Protocol)
}
