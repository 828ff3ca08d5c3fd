// Package voice implements voice chat from microphone samples to speaker samples: the noise gate, the codec, routing,
// the jitter buffer and packet loss concealment. It uses no device and no socket.
//
// Outgoing speech goes from [Chat.Capture] through capture.go to router.go. Incoming speech goes from [Router.Receive]
// into jitterbuffer.go, and [Chat.Render] plays it through playback.go, which also conceals the gaps.
package voice

import (
	"errors"
	"slices"
	"sync"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
)

// SampleRate is the sample rate of both capture and playback, in Hz.
const SampleRate = 16000

const (
	frameSamples = 2 * link.SpeechBytes
	// If SetTalkKeyHeld isn't called for this long, the window is stuck or hidden, and the key counts as released.
	pushToTalkTimeout = time.Second
	// The speaking indicator stays on through a few lost packets.
	speakingTimeout = 200 * time.Millisecond
)

// Chat is one machine's voice capture and playback. It outlives sessions, and is safe for concurrent use.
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

// SetMode sets when speech is sent. OpenMic sends only what is louder than the gate.
func (c *Chat) SetMode(mode Mode, gate Level) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if mode == Off && c.mode != Off {
		c.mic.closeGate()
	}
	c.mode, c.gate = mode, gate
}

func (c *Chat) Mode() Mode {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.mode
}

// SetTalkKeyHeld sets whether the push-to-talk key is held. Call it on every tick.
func (c *Chat) SetTalkKeyHeld(held bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pushedAt = time.Time{}
	if held {
		c.pushedAt = time.Now()
	}
}

// SetVolumes sets each machine's playback gain, where 1 is unchanged. Unlisted machines are muted. The chat keeps the
// map.
func (c *Chat) SetVolumes(volumes map[link.Key]float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.volumes = volumes
}

// Capture takes the microphone's samples since the last call.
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

// MicLevel returns the microphone's current level, whether or not it is being sent.
func (c *Chat) MicLevel() Level {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.mic.capturedAt) > speakingTimeout {
		return 0
	}
	return c.mic.level
}

// SpeakingSeats returns the seats whose speech is arriving, muted or not, and this machine's while it sends.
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

// Render fills samples with the mix of everyone's speech, and reports whether any of it is audible.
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

// detachRouter does nothing if a newer router is attached, since the old session may still be shutting down.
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

// Mode is when a player's speech is sent.
type Mode uint8

const (
	Off        Mode = iota // never, and they hear nobody
	PushToTalk             // while a key is held
	OpenMic                // whenever they are louder than the gate
)

// ModeKeys are the modes' names in flags and settings.
var ModeKeys = [...]string{"off", "push", "open"}

func (m *Mode) UnmarshalText(text []byte) error {
	i := slices.Index(ModeKeys[:], string(text))
	if i < 0 {
		return errors.New("want off, push or open")
	}
	*m = Mode(i)
	return nil
}
