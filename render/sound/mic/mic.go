// Package mic records from a microphone: through PulseAudio or PipeWire on Linux, and through
// miniaudio on Windows and macOS if the build has cgo.
package mic

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"altair/data/msg"
)

const (
	// fragment is how much audio a device buffers before it delivers any.
	fragment   = 10 * time.Millisecond
	retryAfter = time.Second
)

// Reasons why recording fails.
const (
	errNoSoundSystem msg.ID = "mic.no_sound_system"
	errNoMicrophone  msg.ID = "mic.none"
	errUnplugged     msg.ID = "mic.unplugged"
	errWouldNotOpen  msg.ID = "mic.would_not_open"
	// ErrNotBuiltIn is the error on Windows and macOS in a build without cgo.
	ErrNotBuiltIn msg.ID = "mic.not_built_in"
)

// logCause returns reason, and logs the library's error, which would mean nothing to a player.
func logCause(reason msg.ID, cause error) error {
	slog.Debug("the microphone failed", "reason", reason, "cause", cause)
	return reason
}

// Device is something that can be recorded.
type Device struct {
	ID   string // stays the same from one launch to the next
	Name string
}

// Microphone keeps a device open while it is on, and retries one that is unplugged. Only Err is safe to call from other goroutines.
type Microphone struct {
	rate      int
	onSamples func([]int16)

	device  string
	stop    context.CancelFunc // nil while off
	stopped chan struct{}      // closed once the latest recording is over

	mu  sync.Mutex
	err error
}

// New returns a microphone that is off. onSamples gets mono samples on another goroutine, and must not keep the slice.
func New(rate int, onSamples func([]int16)) *Microphone {
	m := &Microphone{rate: rate, onSamples: onSamples, stopped: make(chan struct{})}
	close(m.stopped)
	return m
}

// SetRecording turns it on or off without waiting, and is cheap enough for every tick. A device of "" is the system's.
func (m *Microphone) SetRecording(on bool, device string) {
	if m.stop != nil && (!on || device != m.device) {
		m.stop()
		m.stop = nil
	}
	if m.stop != nil || !on {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	earlier, stopped := m.stopped, make(chan struct{})
	m.device, m.stop, m.stopped = device, stop, stopped
	go func() {
		defer close(stopped)
		<-earlier
		m.keepRecording(ctx, device)
	}()
}

func (m *Microphone) keepRecording(ctx context.Context, device string) {
	defer m.setError(nil)
	for ctx.Err() == nil {
		m.setError(record(ctx, device, m.rate, func(samples []int16) {
			m.setError(nil)
			m.onSamples(samples)
		}))
		select {
		case <-ctx.Done():
		case <-time.After(retryAfter):
		}
	}
}

func (m *Microphone) setError(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err != nil && m.err == nil {
		slog.Warn("you can hear the others, but cannot speak", "reason", err)
	}
	m.err = err
}

// Err says why nothing is being recorded. It wraps a msg.ID, and is nil while the microphone is off.
func (m *Microphone) Err() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.err
}

// Close returns once the device is free.
func (m *Microphone) Close() {
	m.SetRecording(false, "")
	<-m.stopped
}
