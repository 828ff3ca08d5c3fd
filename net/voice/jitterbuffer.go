package voice

import "altair/net/link"

const (
	bufferFrames = 16
	// Speech waits 15 ms before it begins, and longer only once a packet has come late.
	initialDelaySamples = frameSamples * 3 / 4
	// After this many frames with nothing to play, the speaker has finished.
	maxStallFrames = 3
	// A frame that has been to spare for this many turns is skipped, and more of them much sooner.
	surplusThreshold = 100
)

// jitterBuffer is a jitter buffer. It has no clock: the sound device sets the pace by taking frames. The
// delay grows when a packet is late, and shrinks while frames are to spare.
type jitterBuffer struct {
	slots     [bufferFrames]slot // by frame, going round
	playing   bool
	next, end uint32 // the frame that is due, and the one after the newest
	started   bool   // the lead has been taken
	stalled   int    // turns taken with nothing waiting

	minSurplus, surplusFrames int // the fewest frames left over, in so many turns
}

type slot struct {
	filled bool
	audio  link.EncodedAudio
}

// playoutKind is what to play for one frame's time.
type playoutKind uint8

const (
	playSilence   playoutKind = iota // silence, for initialDelaySamples
	playNext                         // a sound, which follows the last
	playAfterSkip                    // a sound, after one that was skipped
	playMissing                      // it was lost, or is late
)

// put drops a frame whose turn has passed. One that is far from the turn begins afresh.
func (b *jitterBuffer) put(frame uint32, audio *link.EncodedAudio) {
	switch ahead := int32(frame - b.next); {
	case !b.playing || ahead >= bufferFrames || ahead < -bufferFrames:
		*b = jitterBuffer{playing: true, next: frame, end: frame}
	case ahead < 0:
		return
	}
	b.slots[frame%bufferFrames] = slot{true, *audio}
	if int32(frame-b.end) >= 0 {
		b.end = frame + 1
	}
}

func (b *jitterBuffer) bufferedFrames() int { return int(b.end - b.next) }

func (b *jitterBuffer) nextSlot() *slot { return &b.slots[b.next%bufferFrames] }

func (b *jitterBuffer) pop() slot {
	taken := *b.nextSlot()
	*b.nextSlot() = slot{}
	b.next++
	return taken
}

// nextPlayout is called once for each frame that is played.
func (b *jitterBuffer) nextPlayout() (link.EncodedAudio, playoutKind) {
	if !b.playing || !b.started {
		b.started = true
		return link.EncodedAudio{}, playSilence
	}
	if b.bufferedFrames() == 0 {
		b.stalled++
		b.playing = b.stalled < maxStallFrames
		return link.EncodedAudio{}, playMissing
	}
	// Frames that prove lost have been made up already. If they were only late, the delay has grown.
	for ; b.stalled > 0 && !b.nextSlot().filled; b.stalled-- {
		b.pop()
	}
	b.stalled = 0
	kind := playNext
	if b.shouldSkipFrame() {
		b.pop()
		kind = playAfterSkip
	}
	taken := b.pop()
	if !taken.filled {
		kind = playMissing
	}
	return taken.audio, kind
}

// shouldSkipFrame counts a turn, and reports whether to skip a frame. That takes surplusThreshold with one frame
// to spare throughout, a quarter of them with two, and so on.
func (b *jitterBuffer) shouldSkipFrame() bool {
	if left := b.bufferedFrames() - 1; b.surplusFrames == 0 || left < b.minSurplus {
		b.minSurplus = left
	}
	b.surplusFrames++
	tooMuch := b.minSurplus*b.minSurplus*b.surplusFrames >= surplusThreshold
	if tooMuch || b.minSurplus == 0 {
		b.surplusFrames = 0
	}
	return tooMuch
}
