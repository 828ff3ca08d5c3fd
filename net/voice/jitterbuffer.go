package voice

import "altair/net/link"

const (
	bufferFrames = 16
	// Playback starts after 15 ms. The delay grows only once a packet is late.
	initialDelaySamples = frameSamples * 3 / 4
	// After this many frames with an empty buffer, the speaker is taken to have finished.
	maxStallFrames = 3
	// A frame is skipped, to cut the delay, once this many playouts have had one spare frame. See shouldSkipFrame.
	surplusThreshold = 100
)

// jitterBuffer is an adaptive jitter buffer. It has no clock: the sound device sets the pace by taking frames. The
// delay grows when a packet is late, and shrinks while there are spare frames.
type jitterBuffer struct {
	slots     [bufferFrames]slot // a ring buffer, by frame number
	playing   bool
	next, end uint32 // the frame that is due, and the one after the newest
	started   bool   // the initial delay has been played
	stalled   int    // playouts in a row with an empty buffer

	minSurplus, surplusFrames int // the fewest spare frames seen, and the number of playouts measured
}

type slot struct {
	filled bool
	audio  link.EncodedAudio
}

// playoutKind is what to play next.
type playoutKind uint8

const (
	playSilence   playoutKind = iota // for initialDelaySamples
	playNext                         // the frame that follows the last
	playAfterSkip                    // a frame after a skipped one
	playMissing                      // the frame is lost or late, so conceal it
)

// put stores a frame, unless it is too late to play. A frame far outside the buffer restarts playback.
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
	// Skip lost frames, which were concealed during the stall. If they were only late, they play now and the delay
	// grows.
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

// shouldSkipFrame counts a playout, and reports whether to skip a frame to reduce the delay. That takes
// surplusThreshold playouts with one spare frame throughout, a quarter as many with two, and so on.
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
