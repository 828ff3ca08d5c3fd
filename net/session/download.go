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
	// snapshotRequestInterval is how long to wait before repeating a snapshot request.
	snapshotRequestInterval = 2 * time.Second
	// A download that is too slow is abandoned, but not before downloadGracePeriod. It must finish while the host's
	// frame log still reaches back to the snapshot.
	downloadGracePeriod = 7 * time.Second
	maxDownloadTime     = (logLength - 2*time.Duration(checksumInterval)) * tickDuration
	// maxLoads limits how often a newcomer downloads the world and then loses the host before it is seated.
	maxLoads = 3
	// maxEarlyPackets limits the Frames packets that are buffered until the snapshot arrives.
	maxEarlyPackets = 32
)

var (
	errTickOverflow      = errors.New("the world's tick is about to overflow")
	errOtherServersLobby = errors.New("the lobby is not this server's")
)

// loader is the part of a guest that downloads the host's world, to join or to resync.
type loader struct {
	loading       bool // this machine's world, if it has one, is not the host's
	loadDeadline  time.Duration
	requestTimer  intervalTimer
	requested     bool // a snapshot is expensive to decode, so unrequested ones are ignored
	download      []byte
	downloadSize  int
	downloadTime  time.Duration  // since the first request
	earlyFrames   []*wire.Frames // packets that overtook the last chunks
	desyncedWorld *world.World   // the world at the first checksum mismatch
}

// requestSnapshot sends the request, unless a download is in progress or the last request was recent.
func (g *guest) requestSnapshot(request wire.Message) {
	if len(g.download) == 0 && g.requestTimer.fireIfDue(g.now, snapshotRequestInterval) {
		g.requested = true
		g.send(g.host, link.Reliable, request)
	}
}

// handleChunk collects the chunks of a requested snapshot, and loads it once it is complete.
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

// checkDownloadSpeed abandons a download that would not finish within maxDownloadTime.
func (g *guest) checkDownloadSpeed(elapsed time.Duration) {
	if !g.requested {
		return
	}
	g.downloadTime += elapsed
	received, total := time.Duration(len(g.download)), time.Duration(g.downloadSize)
	if g.downloadTime < snapshotRequestInterval || received > 0 && g.downloadTime*total <= maxDownloadTime*received {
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
	case g.loading && g.isAliveInRunWipedIn(snapshot.Session, w):
		g.becomeHost(true)
	case g.loading && g.markEndedRun(snapshot.Session, w):
		g.switchToHost(g.host) // the host has to know before it seats anyone, so the request is made again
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
