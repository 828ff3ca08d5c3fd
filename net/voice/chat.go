// Package voice is voice chat between a microphone's samples and a speaker's: the gate, the codec,
// who hears whom, and the mending of late and lost packets. It touches no device and no socket.
//
// Speech leaves by Chat.Capture, mouth.go and switchboard.go. It arrives by Switchboard.Receive, waits
// in queue.go, and is played by Chat.Render through speaker.go, with patch.go to fill the gaps.
package voice

import (
	"sync"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
)

// SampleRate is the number of samples in a second, in and out.
const SampleRate = 16000

const (
	frameSamples = 2 * link.SpeechBytes
	// A window that has not spoken for this long is stuck or hidden, and its key counts as let go.
	pushToTalkTimeout = time.Second
	// A speaker's icon outlasts a few lost packets.
	speakingTimeout = 200 * time.Millisecond
)

// Chat is one machine's mouth and ears, through any number of sessions. Its methods are safe from
// any goroutine.
type Chat struct {
	mu       sync.Mutex
	mode     Mode
	gate     Level
	pushedAt time.Time
	mic      micEncoder
	router   *Router // nil outside an online session
	volumes  map[link.Key]float64
	streams  [data.MaxSeats]playbackStream
}

// NewChat returns a chat that is off.
func NewChat() *Chat { return &Chat{mic: newMicEncoder(), gate: DefaultGate} }

// SetMode chooses when to speak. An open microphone sends only what is louder than the gate.
func (c *Chat) SetMode(mode Mode, gate Level) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if mode == Off && c.mode != Off {
		c.mic.closeGate()
	}
	c.mode, c.gate = mode, gate
}

// Mode is as last set.
func (c *Chat) Mode() Mode {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.mode
}

// SetTalkKeyHeld says whether the key to talk is held. Call it on every tick.
func (c *Chat) SetTalkKeyHeld(held bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pushedAt = time.Time{}
	if held {
		c.pushedAt = time.Now()
	}
}

// SetVolumes says how loudly to play each machine, where 1 is as it was spoken. Any other is muted.
// The chat keeps the map.
func (c *Chat) SetVolumes(volumes map[link.Key]float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.volumes = volumes
}

// Capture takes what the microphone has heard since the last call.
func (c *Chat) Capture(samples []int16) {
	c.mu.Lock()
	defer c.mu.Unlock()
	gate, allowed := c.gate, c.mode == OpenMic
	if c.mode == PushToTalk {
		gate, allowed = pushToTalkGate, time.Since(c.pushedAt) < pushToTalkTimeout
	}
	for speech := range c.mic.encodeSamples(samples, gate, allowed) {
		if c.router != nil {
			c.router.broadcast(speech)
		}
	}
}

// MicLevel is how loud the microphone is now, whether or not that is sent.
func (c *Chat) MicLevel() Level {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.mic.capturedAt) > speakingTimeout {
		return 0
	}
	return c.mic.level
}

// SpeakingSeats is the seats whose speech is arriving, muted or not, and this machine's while it sends.
func (c *Chat) SpeakingSeats() (seats world.SeatSet) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id := range c.streams {
		if time.Since(c.streams[id].heardAt) < speakingTimeout {
			seats |= world.SeatID(id).AsSet()
		}
	}
	if c.router != nil && time.Since(c.mic.sentAt) < speakingTimeout {
		seats |= c.router.party.Load().ownSeat
	}
	return seats
}

// Render fills samples with everyone's speech, and reports whether any can be heard.
func (c *Chat) Render(samples []float32) (heard bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(samples)
	for i := range c.streams {
		if s := &c.streams[i]; s.isPlaying() {
			volume := c.volumes[s.machine]
			s.mixInto(samples, float32(volume))
			heard = heard || volume > 0
		}
	}
	return heard
}

func (c *Chat) enqueueSpeech(seat world.SeatID, machine link.Key, speech *link.Speech) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.mode == Off {
		return
	}
	s := &c.streams[seat]
	if s.machine != machine {
		*s = newPlaybackStream(machine)
	}
	s.heardAt = time.Now()
	s.buffer.put(speech.Frame, &speech.Audio)
}

// detachRouter leaves the chat alone if a later session has it: the last may still be saying goodbye.
func (c *Chat) detachRouter(router *Router) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.router == router {
		c.router = nil
	}
}

func (c *Chat) attachRouter(router *Router) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.router = router
}
