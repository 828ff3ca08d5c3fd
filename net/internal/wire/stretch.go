package wire

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// MaxStretch is the most ticks in one packet.
const MaxStretch = 240

// Stretch is consecutive ticks of a stream.
type Stretch struct {
	First   fixed.Ticks
	Entries []Entry
}

// Entry is one tick of a stream.
type Entry struct {
	world.Frame
	Checksum world.Checksum // of the world after it, on the ticks that are checked; otherwise 0
}

// Last is the tick before First if the stretch is empty.
func (s *Stretch) Last() fixed.Ticks { return s.First + fixed.Ticks(len(s.Entries)) - 1 }

// code runs to the end of the packet, as runs: an entry, written as what differs from the one
// before, and then how many ticks follow with the same inputs and nothing else.
func (s *Stretch) code(c *coder) {
	if c.reading {
		s.read(c)
	} else {
		s.write(c)
	}
}

// write returns how many ticks fitted.
func (s *Stretch) write(c *coder) (ticks int) {
	codeTick(c, &s.First)
	var before [data.MaxSeats]world.Input
	for rest := s.Entries[:min(len(s.Entries), MaxStretch)]; len(rest) > 0; {
		entry, repeats, size := rest[0], 0, len(c.bytes)
		for repeats+1 < len(rest) && rest[repeats+1].isMere(&entry.Inputs) {
			repeats++
		}
		if codeRun(c, &before, &entry, &repeats); len(c.bytes) > link.MaxPacket {
			c.bytes = c.bytes[:size]
			break
		}
		before, rest, ticks = entry.Inputs, rest[repeats+1:], ticks+repeats+1
	}
	return ticks
}

func (s *Stretch) read(c *coder) {
	codeTick(c, &s.First)
	var before [data.MaxSeats]world.Input
	for len(c.bytes) > 0 {
		entry, repeats := Entry{Frame: world.Frame{Inputs: before}}, 0
		if codeRun(c, &before, &entry, &repeats); len(s.Entries)+repeats >= MaxStretch {
			c.fail(errLimit)
			return
		}
		s.Entries, before = append(s.Entries, entry), entry.Inputs
		for range repeats {
			s.Entries = append(s.Entries, Entry{Frame: world.Frame{Inputs: before}})
		}
	}
}

func (e *Entry) isMere(inputs *[data.MaxSeats]world.Input) bool {
	return e.Inputs == *inputs && len(e.Commands) == 0 && e.Checksum == 0
}

func codeRun(c *coder, before *[data.MaxSeats]world.Input, entry *Entry, repeats *int) {
	var changed world.SeatSet
	for id := range world.Everyone.All() {
		if entry.Inputs[id] != before[id] {
			changed |= id.Only()
		}
	}
	number(c, &changed)
	for id := range changed.All() {
		codeInput(c, &before[id], &entry.Inputs[id])
	}
	hasCommands, hasChecksum := len(entry.Commands) > 0, entry.Checksum != 0
	if flagged(c, repeats, MaxStretch, &hasCommands, &hasChecksum); hasCommands {
		list(c, &entry.Commands, maxFrameCommands, codeCommand)
	}
	if hasChecksum {
		number(c, &entry.Checksum)
	}
}

// newLag goes with the buttons when Behind has changed. It costs a second byte, which is seldom.
const newLag = 1 << 8

// codeInput leaves out what has not changed. Behind goes only with Shooting, and is otherwise 0.
func codeInput(c *coder, before, input *world.Input) {
	moved, aimed, marks := input.Move != before.Move, input.Aim != before.Aim, int(input.Buttons)
	if input.Buttons&world.Shooting != 0 && input.Behind != before.Behind {
		marks |= newLag
	}
	if flagged(c, &marks, 2*newLag-1, &moved, &aimed); moved {
		octet(c, &input.Move)
	}
	if aimed {
		octet(c, &input.Aim)
	}
	if marks&newLag != 0 {
		octet(c, &input.Behind)
	}
	input.Buttons = world.Buttons(marks)
	if input.Buttons&world.Shooting == 0 {
		input.Behind = 0
	}
}
