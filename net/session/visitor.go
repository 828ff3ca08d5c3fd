package session

import (
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// visitor is what the host knows of one guest.
type visitor struct {
	came, heard time.Duration
	inTerm      bool        // it holds this term's world
	confirmed   fixed.Ticks // the latest tick that it holds
	echo        wire.Echo
	quality     link.Quality

	application *wire.Hello // to be granted once it has the world
	upload      upload

	sent       fixed.Ticks   // the latest tick that has gone to it
	progressAt time.Duration // when confirmed last changed
	spacing    fixed.Ticks   // between packets, as it asks

	inputs   [2 * furthestInput]timedInputs // by tick
	taken    fixed.Ticks                    // the latest of them
	last     timedInputs                    // the latest that went into a frame
	lastUsed fixed.Ticks                    // when it first did; a late input still moves the hero, who is then not idle
	late     uint32
	orders   []wire.Order
	commands ration

	packets uint8
	cadence cadence
}

type timedInputs struct {
	tick  fixed.Ticks
	seats [data.MaxSeats]world.Input
}

func newVisitor(now time.Duration, confirmed fixed.Ticks) *visitor {
	return &visitor{came: now, heard: now, confirmed: confirmed}
}

func (v *visitor) inputsAt(tick fixed.Ticks) *timedInputs { return &v.inputs[int(tick)%len(v.inputs)] }

// hear takes a packet, unless a later one has overtaken it.
func (v *visitor) hear(m *wire.Inputs, now, streamTime time.Duration, closed fixed.Ticks) {
	if m.SentAt < v.echo.SentAt {
		return
	}
	v.heard, v.quality, v.echo = now, m.Quality, wire.Echo{SentAt: m.SentAt, Arrived: streamTime}
	v.spacing = m.Spacing
	v.upload.acknowledge(now, m.Loaded)
	if m.Term == 0 {
		return
	}
	v.acknowledge(now, min(m.Confirmed, closed))
	v.inTerm, v.orders = true, m.Orders
	for i := range m.Stretch.Entries {
		inputs := timedInputs{tick: m.Stretch.First + fixed.Ticks(i), seats: m.Stretch.Entries[i].Inputs}
		switch {
		case inputs.tick > closed+furthestInput:
			return
		case inputs.tick > closed:
			*v.inputsAt(inputs.tick) = inputs
		case inputs.tick > v.last.tick: // too late for its own tick, but the best guess for the next
			v.last, v.lastUsed = inputs, closed
		}
		v.taken = inputs.tick
	}
}

// downloading reports whether the guest has no use for frames yet.
func (v *visitor) downloading() bool { return v.upload.unsent() > 0 && !v.inTerm }

// caughtUp reports whether the guest is near enough to the present to steer a hero. After a quick
// download it is so at once.
func (v *visitor) caughtUp(now fixed.Ticks) bool {
	return v.inTerm && now-v.confirmed <= 3*fixed.Second
}

// packetDue leaves the link to a snapshot while one is on its way.
func (v *visitor) packetDue(now time.Duration) bool {
	if v.downloading() {
		return v.cadence.due(now, wire.MaxSpacing)
	}
	return v.cadence.due(now, v.spacing)
}

// silent reports whether its heroes are out of the fight.
func (v *visitor) silent(now time.Duration) bool {
	return now-v.heard >= guestSilent || v.application != nil
}

// contribute puts the guest's inputs and its next command into a frame, for its own seats only.
// Inputs that it sent far ahead do not move it while it is silent.
func (v *visitor) contribute(frame *world.Frame, w *world.World, machine world.Key, now time.Duration) {
	tick := w.Tick + 1
	if due := v.inputsAt(tick); due.tick == tick {
		v.last, v.lastUsed = *due, tick
	} else if v.last.tick > 0 {
		v.late++
	}
	if tick-v.lastUsed <= holdInput && !v.silent(now) {
		for id := range w.SeatsOf(machine).All() {
			frame.Inputs[id] = v.last.seats[id]
		}
	}
	if order := nextOrder(v.orders, w, machine); order != nil && v.commands.take(now, commandRate) {
		frame.Commands = append(frame.Commands, *order)
	}
}
