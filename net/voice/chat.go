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

// Rate is the number of samples in a second, in and out.
const Rate = 16000

const (
	frameSamples = 2 * link.SpeechBytes
	// A window that has not spoken for this long is stuck or hidden, and its key counts as let go.
	pushLasts = time.Second
	// A speaker's icon outlasts a few lost packets.
	speakingLasts = 200 * time.Millisecond
)

// Chat is one machine's mouth and ears, through any number of sessions. Its methods are safe from
// any goroutine.
type Chat struct {
	mu       sync.Mutex
	mode     Mode
	gate     Level
	pushedAt time.Time
	mouth    mouth
	board    *Switchboard // nil outside an online session
	volumes  map[link.Key]float64
	speakers [data.MaxSeats]speaker
}

// NewChat returns a chat that is off.
func NewChat() *Chat { return &Chat{mouth: newMouth(), gate: UsualGate} }

// Set chooses when to speak. An open microphone sends only what is louder than the gate.
func (c *Chat) Set(mode Mode, gate Level) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if mode == Off && c.mode != Off {
		c.mouth.shut()
	}
	c.mode, c.gate = mode, gate
}

// Mode is as last set.
func (c *Chat) Mode() Mode {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.mode
}

// Push says whether the key to talk is held. Call it on every tick.
func (c *Chat) Push(held bool) {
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
	gate, allowed := c.gate, c.mode == Open
	if c.mode == Push {
		gate, allowed = pushGate, time.Since(c.pushedAt) < pushLasts
	}
	for speech := range c.mouth.feed(samples, gate, allowed) {
		if c.board != nil {
			c.board.send(speech)
		}
	}
}

// Level is how loud the microphone is now, whether or not that is sent.
func (c *Chat) Level() Level {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.mouth.heardAt) > speakingLasts {
		return 0
	}
	return c.mouth.level
}

// Speaking is the seats whose speech is arriving, muted or not, and this machine's while it sends.
func (c *Chat) Speaking() (seats world.SeatSet) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id := range c.speakers {
		if time.Since(c.speakers[id].heardAt) < speakingLasts {
			seats |= world.SeatID(id).Only()
		}
	}
	if c.board != nil && time.Since(c.mouth.spokeAt) < speakingLasts {
		seats |= c.board.party.Load().own
	}
	return seats
}

// Render fills samples with everyone's speech, and reports whether any can be heard.
func (c *Chat) Render(samples []float32) (heard bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(samples)
	for i := range c.speakers {
		if s := &c.speakers[i]; s.sounding() {
			volume := c.volumes[s.machine]
			s.addTo(samples, float32(volume))
			heard = heard || volume > 0
		}
	}
	return heard
}

func (c *Chat) hear(seat world.SeatID, machine link.Key, speech *link.Speech) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.mode == Off {
		return
	}
	s := &c.speakers[seat]
	if s.machine != machine {
		*s = newSpeaker(machine)
	}
	s.heardAt = time.Now()
	s.queue.put(speech.Frame, &speech.Sound)
}

// unplug leaves the chat alone if a later session has it: the last may still be saying goodbye.
func (c *Chat) unplug(board *Switchboard) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.board == board {
		c.board = nil
	}
}

func (c *Chat) plug(board *Switchboard) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.board = board
}
