package session

import (
	"altair/data/fixed"
	"altair/game"
	"altair/game/world"
	"altair/net/internal/wire"
)

// logLength is how many ticks a machine can pass on: longer than anyone stays undropped.
const logLength = 1024

// record is the confirmed world and the stream that made it. Every machine keeps one, which is all
// that it takes to become the host.
type record struct {
	world *world.World
	log   [logLength]wire.Entry // by tick
	first fixed.Ticks           // the earliest tick that was ever logged

	checkpoint *world.World // the world at the latest checked tick
	snapshot   []byte       // the checkpoint as it is sent, once someone has asked
}

func newRecord(w *world.World) *record {
	return &record{world: w, first: w.Tick + 1, checkpoint: w.Clone()}
}

// confirm steps the world, and returns the entry as logged: with this machine's own checksum.
func (r *record) confirm(frame *world.Frame) *wire.Entry {
	game.Step(r.world, frame)
	entry := r.entry(r.world.Tick)
	*entry = wire.Entry{Frame: *frame}
	if r.world.Tick.Every(checkEvery) {
		entry.Checksum = r.world.Checksum()
		r.checkpoint.CopyFrom(r.world)
		r.snapshot = nil
	}
	return entry
}

func (r *record) entry(tick fixed.Ticks) *wire.Entry { return &r.log[tick%logLength] }

// reaches reports whether the log holds all that follows a tick.
func (r *record) reaches(after fixed.Ticks) bool {
	return after >= max(r.first-1, r.world.Tick-logLength) && after <= r.world.Tick
}

// since is the start of what follows a tick, and empty if the log does not reach it.
func (r *record) since(after fixed.Ticks) wire.Stretch {
	stretch := wire.Stretch{First: after + 1}
	if r.reaches(after) {
		stretch.Entries = make([]wire.Entry, min(r.world.Tick-after, wire.MaxStretch))
	}
	for i := range stretch.Entries {
		stretch.Entries[i] = *r.entry(stretch.First + fixed.Ticks(i))
	}
	return stretch
}

// replay steps an earlier world up to a tick, as far as the log allows.
func (r *record) replay(w *world.World, to fixed.Ticks) {
	for w.Tick < min(to, r.world.Tick) && r.reaches(w.Tick) {
		game.Step(w, &r.entry(w.Tick+1).Frame)
	}
}

// mend replaces the world with the host's of an earlier tick, and confirms all since then again.
func (r *record) mend(sound *world.World) {
	latest := r.world.Tick
	if !r.reaches(sound.Tick) {
		*r = *newRecord(sound)
		return
	}
	r.world, r.snapshot = sound, nil
	r.checkpoint.CopyFrom(sound)
	for r.world.Tick < latest {
		frame := r.entry(r.world.Tick + 1).Frame
		r.confirm(&frame)
	}
}

// packed is the checkpoint's snapshot, made once however many ask.
func (r *record) packed() []byte {
	if r.snapshot == nil {
		r.snapshot = r.checkpoint.Snapshot()
	}
	return r.snapshot
}
