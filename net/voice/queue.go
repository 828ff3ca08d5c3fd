package voice

import "altair/net/link"

const (
	queueFrames = 16
	// Speech waits 15 ms before it begins, and longer only once a packet has come late.
	leadSamples = frameSamples * 3 / 4
	// After this many frames with nothing to play, the speaker has finished.
	longestStall = 3
	// A frame that has been to spare for this many turns is skipped, and more of them much sooner.
	spareTurns = 100
)

// queue is a jitter buffer. It has no clock: the sound device sets the pace by taking frames. The
// delay grows when a packet is late, and shrinks while frames are to spare.
type queue struct {
	slots     [queueFrames]slot // by frame, going round
	playing   bool
	next, end uint32 // the frame that is due, and the one after the newest
	begun     bool   // the lead has been taken
	stalled   int    // turns taken with nothing waiting

	spare, spareFor int // the fewest frames left over, in so many turns
}

type slot struct {
	filled bool
	sound  link.Sound
}

// turn is what to play for one frame's time.
type turn uint8

const (
	rest    turn = iota // silence, for leadSamples
	follow              // a sound, which follows the last
	skipTo              // a sound, after one that was skipped
	missing             // it was lost, or is late
)

// put drops a frame whose turn has passed. One that is far from the turn begins afresh.
func (q *queue) put(frame uint32, sound *link.Sound) {
	switch ahead := int32(frame - q.next); {
	case !q.playing || ahead >= queueFrames || ahead < -queueFrames:
		*q = queue{playing: true, next: frame, end: frame}
	case ahead < 0:
		return
	}
	q.slots[frame%queueFrames] = slot{true, *sound}
	if int32(frame-q.end) >= 0 {
		q.end = frame + 1
	}
}

func (q *queue) waiting() int { return int(q.end - q.next) }

func (q *queue) due() *slot { return &q.slots[q.next%queueFrames] }

func (q *queue) pop() slot {
	taken := *q.due()
	*q.due() = slot{}
	q.next++
	return taken
}

// take is called once for each frame that is played.
func (q *queue) take() (link.Sound, turn) {
	if !q.playing || !q.begun {
		q.begun = true
		return link.Sound{}, rest
	}
	if q.waiting() == 0 {
		q.stalled++
		q.playing = q.stalled < longestStall
		return link.Sound{}, missing
	}
	// Frames that prove lost have been made up already. If they were only late, the delay has grown.
	for ; q.stalled > 0 && !q.due().filled; q.stalled-- {
		q.pop()
	}
	q.stalled = 0
	kind := follow
	if q.hasTooMuch() {
		q.pop()
		kind = skipTo
	}
	taken := q.pop()
	if !taken.filled {
		kind = missing
	}
	return taken.sound, kind
}

// hasTooMuch counts a turn, and reports whether to skip a frame. That takes spareTurns with one frame
// to spare throughout, a quarter of them with two, and so on.
func (q *queue) hasTooMuch() bool {
	if left := q.waiting() - 1; q.spareFor == 0 || left < q.spare {
		q.spare = left
	}
	q.spareFor++
	tooMuch := q.spare*q.spare*q.spareFor >= spareTurns
	if tooMuch || q.spare == 0 {
		q.spareFor = 0
	}
	return tooMuch
}
