package session

import (
	"altair/data/fixed"
	"altair/game"
	"altair/game/world"
	"altair/net/internal/wire"
)

// logLength is how many past frames a machine keeps. It covers more than guestDropTimeout.
const logLength = 1024

// frameLog holds the confirmed world and the latest frames that led to it. Every machine keeps one, and needs nothing
// else to become the host.
type frameLog struct {
	world     *world.World
	entries   [logLength]wire.Entry // a ring buffer, by tick
	firstTick fixed.Ticks           // the earliest tick that was ever logged

	checkpoint *world.World // the world at the latest checksum
	snapshot   []byte       // the encoded checkpoint; nil until it is requested
}

func newFrameLog(w *world.World) *frameLog {
	return &frameLog{world: w, firstTick: w.Tick + 1, checkpoint: w.Clone()}
}

// confirmFrame steps the world, and returns the logged entry, which has this machine's own checksum.
func (l *frameLog) confirmFrame(frame *world.Frame) *wire.Entry {
	game.Step(l.world, frame)
	entry := l.entryAt(l.world.Tick)
	*entry = wire.Entry{Frame: *frame}
	if l.world.Tick.IsMultipleOf(checksumInterval) {
		entry.Checksum = l.world.Checksum()
		l.checkpoint.CopyFrom(l.world)
		l.snapshot = nil
	}
	return entry
}

func (l *frameLog) entryAt(tick fixed.Ticks) *wire.Entry { return &l.entries[tick%logLength] }

// hasFramesAfter reports whether the log has every frame after a tick.
func (l *frameLog) hasFramesAfter(after fixed.Ticks) bool {
	return after >= max(l.firstTick-1, l.world.Tick-logLength) && after <= l.world.Tick
}

// batchAfter returns up to MaxBatchTicks frames after a tick, or none if the log doesn't reach back that far.
func (l *frameLog) batchAfter(after fixed.Ticks) wire.FrameBatch {
	batch := wire.FrameBatch{FirstTick: after + 1}
	if l.hasFramesAfter(after) {
		batch.Entries = make([]wire.Entry, min(l.world.Tick-after, wire.MaxBatchTicks))
	}
	for i := range batch.Entries {
		batch.Entries[i] = *l.entryAt(batch.FirstTick + fixed.Ticks(i))
	}
	return batch
}

// replayOnto steps an earlier world up to a tick, as far as the log allows.
func (l *frameLog) replayOnto(w *world.World, to fixed.Ticks) {
	for w.Tick < min(to, l.world.Tick) && l.hasFramesAfter(w.Tick) {
		game.Step(w, &l.entryAt(w.Tick+1).Frame)
	}
}

// resyncFrom replaces the world with the host's from an earlier tick, and replays the frames since then.
func (l *frameLog) resyncFrom(hostWorld *world.World) {
	latest := l.world.Tick
	if !l.hasFramesAfter(hostWorld.Tick) {
		*l = *newFrameLog(hostWorld)
		return
	}
	l.world, l.snapshot = hostWorld, nil
	l.checkpoint.CopyFrom(hostWorld)
	for l.world.Tick < latest {
		frame := l.entryAt(l.world.Tick + 1).Frame
		l.confirmFrame(&frame)
	}
}

// checkpointSnapshot returns the encoded checkpoint, which is cached.
func (l *frameLog) checkpointSnapshot() []byte {
	if l.snapshot == nil {
		l.snapshot = l.checkpoint.Snapshot()
	}
	return l.snapshot
}
