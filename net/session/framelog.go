package session

import (
	"altair/data/fixed"
	"altair/game"
	"altair/game/world"
	"altair/net/internal/wire"
)

// logLength is how many ticks a machine can pass on: longer than anyone stays undropped.
const logLength = 1024

// frameLog is the confirmed world and the stream that made it. Every machine keeps one, which is all
// that it takes to become the host.
type frameLog struct {
	world     *world.World
	entries   [logLength]wire.Entry // by tick
	firstTick fixed.Ticks           // the earliest tick that was ever logged

	checkpoint *world.World // the world at the latest checked tick
	snapshot   []byte       // the checkpoint as it is sent, once someone has asked
}

func newFrameLog(w *world.World) *frameLog {
	return &frameLog{world: w, firstTick: w.Tick + 1, checkpoint: w.Clone()}
}

// confirmFrame steps the world, and returns the entry as logged: with this machine's own checksum.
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

// hasFramesAfter reports whether the log holds all that follows a tick.
func (l *frameLog) hasFramesAfter(after fixed.Ticks) bool {
	return after >= max(l.firstTick-1, l.world.Tick-logLength) && after <= l.world.Tick
}

// batchAfter is the start of what follows a tick, and empty if the log does not reach it.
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

// resyncFrom replaces the world with the host's of an earlier tick, and confirms all since then again.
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

// checkpointSnapshot is the checkpoint's snapshot, made once however many ask.
func (l *frameLog) checkpointSnapshot() []byte {
	if l.snapshot == nil {
		l.snapshot = l.checkpoint.Snapshot()
	}
	return l.snapshot
}
