package session

import (
	"errors"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	// snapshotRequestInterval is how long a request for the world is given to be answered.
	snapshotRequestInterval = 2 * time.Second
	// A download is judged by its speed after downloadGracePeriod. It must end while the host's log
	// still reaches back to the snapshot.
	downloadGracePeriod = 7 * time.Second
	maxDownloadTime     = (logLength - 2*time.Duration(checksumInterval)) * tickDuration
	// maxLoads is how often a newcomer fetches the world, only to lose the host before it is seated.
	maxLoads = 3
	// maxEarlyPackets bounds the packets of frames that are kept for a world which has not yet come.
	maxEarlyPackets = 32
)

var (
	errTickOverflow      = errors.New("the world's tick is about to overflow")
	errOtherServersLobby = errors.New("the lobby is not this server's")
)

// loader is the part of a guest that fetches the host's world: to join, or to mend its own.
type loader struct {
	loading       bool // this machine's world, if it has one, is not the host's
	loadDeadline  time.Duration
	requestTimer  intervalTimer
	requested     bool // a parcel is costly to open, so each needs a request
	download      []byte
	downloadSize  int
	downloadTime  time.Duration  // since the first request
	earlyFrames   []*wire.Frames // those that have overtaken the last pieces
	desyncedWorld *world.World   // the world as it was when a checksum differed
}

// requestSnapshot requests a parcel, unless one is on its way.
func (g *guest) requestSnapshot(request wire.Message) {
	if len(g.download) == 0 && g.requestTimer.fireIfDue(g.now, snapshotRequestInterval) {
		g.requested = true
		g.send(g.host, link.Reliable, request)
	}
}

// handleChunk gathers the pieces of a parcel that was asked for, and opens it once it is whole.
func (g *guest) handleChunk(chunk *wire.Chunk) {
	if !g.requested {
		return
	}
	if chunk.Offset == 0 {
		g.download, g.downloadSize = nil, chunk.Total
	}
	if chunk.Offset != len(g.download) || chunk.Total != g.downloadSize {
		return
	}
	if g.loading {
		g.heardAt = g.now
	}
	g.download, g.pacer.hasChanges = append(g.download, chunk.Bytes...), true
	if len(g.download) < g.downloadSize {
		return
	}
	encoded := g.download
	g.download, g.requested = nil, false
	if err := g.loadJoinSnapshot(encoded); err != nil {
		g.endOrCancelSwitch(Refused)
	}
}

func (g *guest) bufferEarlyFrames(m *wire.Frames) {
	if len(m.Batch.Entries) > 0 && len(g.earlyFrames) < maxEarlyPackets {
		g.earlyFrames = append(g.earlyFrames, m)
	}
}

// checkDownloadSpeed gives up on a world that would come too late to be of use.
func (g *guest) checkDownloadSpeed(elapsed time.Duration) {
	if !g.requested {
		return
	}
	g.downloadTime += elapsed
	if g.downloadTime < snapshotRequestInterval || len(g.download) > 0 && g.downloadTime*time.Duration(g.downloadSize) <= maxDownloadTime*time.Duration(len(g.download)) {
		return
	}
	g.symptoms.slowLink.record(g.now)
	switch {
	case g.downloadTime < downloadGracePeriod:
	case g.isNewcomer():
		g.endSession(LinkTooSlow)
	default:
		g.cancelHostSwitch()
	}
}

func (g *guest) loadProgress() fixed.Num {
	if !g.loading {
		return fixed.One
	}
	return fixed.One.MulDiv(int32(len(g.download)), int32(g.downloadSize))
}

func (g *guest) loadJoinSnapshot(encoded []byte) error {
	snapshot, err := wire.DecodeJoinSnapshot(encoded)
	if err != nil {
		return err
	}
	rules := g.rules.Rules
	if len(snapshot.Rules) > 0 && g.loading {
		if rules, err = wire.UnpackRules(snapshot.Rules); err != nil {
			return err
		}
	}
	w, err := world.Restore(rules, snapshot.World)
	switch {
	case err != nil:
		return err
	case w.Tick > wire.MaxTick:
		return errTickOverflow
	case g.server != nil && w.Server != g.self:
		return errOtherServersLobby
	case g.isNewcomer() && g.config.AcceptWorld != nil && !g.config.AcceptWorld(w):
		g.endSession(Left)
	case g.loading && g.survivesWipeIn(snapshot.Session, w):
		g.becomeHost(true)
	case g.isNewcomer() && g.loading && g.loadCount == maxLoads:
		g.endSession(LinkTooSlow)
	case g.loading:
		g.loadCount++
		g.congestion.onSnapshotDownloaded(g.now, len(encoded), g.downloadTime)
		g.mesh.getOrAdd(g.host).switchBackoff = backoff{}
		g.saveClassesAndUpgrades()
		g.session, g.term, g.loading, g.requestTimer = snapshot.Session, snapshot.Term, false, intervalTimer{}
		g.resetToWorld(w)
		for _, m := range g.earlyFrames {
			if m.Term == g.term.ID() {
				g.appendToBacklog(&m.Batch)
			}
		}
		g.earlyFrames = nil
		g.sendInputs()
	case g.desyncedWorld != nil && snapshot.Term == g.term:
		g.applyResync(w)
	}
	return nil
}
