package wire

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// MaxBatchTicks is the most ticks in one packet.
const MaxBatchTicks = 240

// FrameBatch is a run of consecutive ticks.
type FrameBatch struct {
	FirstTick fixed.Ticks
	Entries   []Entry
}

// Entry is one tick of the stream.
type Entry struct {
	world.Frame
	Checksum world.Checksum // of the world after the frame; 0 on ticks without a checksum
}

// LastTick returns FirstTick - 1 for an empty batch.
func (b *FrameBatch) LastTick() fixed.Ticks { return b.FirstTick + fixed.Ticks(len(b.Entries)) - 1 }

// serialise takes up the rest of the packet. Each entry is delta-coded against the one before, and followed by a count
// of the ticks that repeat its inputs with no commands or checksum (run-length encoding).
func (b *FrameBatch) serialise(c *coder) {
	if c.reading {
		b.read(c)
	} else {
		b.write(c)
	}
}

// write returns how many ticks fitted.
func (b *FrameBatch) write(c *coder) (ticks int) {
	codeTick(c, &b.FirstTick)
	var before [data.MaxSeats]world.Input
	for rest := b.Entries[:min(len(b.Entries), MaxBatchTicks)]; len(rest) > 0; {
		entry, repeats, size := rest[0], 0, len(c.bytes)
		for repeats+1 < len(rest) && rest[repeats+1].isPlainRepeatOf(&entry.Inputs) {
			repeats++
		}
		codeRepeatedEntry(c, &before, &entry, &repeats)
		if len(c.bytes) > link.MaxPacket {
			c.bytes = c.bytes[:size]
			break
		}
		before, rest, ticks = entry.Inputs, rest[repeats+1:], ticks+repeats+1
	}
	return ticks
}

func (b *FrameBatch) read(c *coder) {
	codeTick(c, &b.FirstTick)
	var before [data.MaxSeats]world.Input
	for len(c.bytes) > 0 {
		entry, repeats := Entry{Frame: world.Frame{Inputs: before}}, 0
		codeRepeatedEntry(c, &before, &entry, &repeats)
		if len(b.Entries)+repeats >= MaxBatchTicks {
			c.fail(errOverLimit)
			return
		}
		b.Entries, before = append(b.Entries, entry), entry.Inputs
		for range repeats {
			b.Entries = append(b.Entries, Entry{Frame: world.Frame{Inputs: before}})
		}
	}
}

func (e *Entry) isPlainRepeatOf(inputs *[data.MaxSeats]world.Input) bool {
	return e.Inputs == *inputs && len(e.Commands) == 0 && e.Checksum == 0
}

func codeRepeatedEntry(c *coder, before *[data.MaxSeats]world.Input, entry *Entry, repeats *int) {
	var changed world.SeatSet
	for id := range world.AllSeats.All() {
		if entry.Inputs[id] != before[id] {
			changed |= id.AsSet()
		}
	}
	codeUvarint(c, &changed)
	for id := range changed.All() {
		codeInput(c, &before[id], &entry.Inputs[id])
	}
	hasCommands, hasChecksum := len(entry.Commands) > 0, entry.Checksum != 0
	codeBoundedWithFlags(c, repeats, MaxBatchTicks, &hasCommands, &hasChecksum)
	if hasCommands {
		codeList(c, &entry.Commands, maxFrameCommands, codeCommand)
	}
	if hasChecksum {
		codeUvarint(c, &entry.Checksum)
	}
}

// lagChangedBit is sent with the buttons when LagTicks has changed. It costs an extra byte, but is rare.
const lagChangedBit = 1 << 8

// codeInput codes only the fields that have changed. LagTicks is sent only with Shooting, and is otherwise 0.
func codeInput(c *coder, before, input *world.Input) {
	moved, aimed, bits := input.Move != before.Move, input.Aim != before.Aim, int(input.Buttons)
	if input.Buttons&world.Shooting != 0 && input.LagTicks != before.LagTicks {
		bits |= lagChangedBit
	}
	codeBoundedWithFlags(c, &bits, 2*lagChangedBit-1, &moved, &aimed)
	if moved {
		codeByte(c, &input.Move)
	}
	if aimed {
		codeByte(c, &input.Aim)
	}
	if bits&lagChangedBit != 0 {
		codeByte(c, &input.LagTicks)
	}
	input.Buttons = world.Buttons(bits)
	if input.Buttons&world.Shooting == 0 {
		input.LagTicks = 0
	}
}
