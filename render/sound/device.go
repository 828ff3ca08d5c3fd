package sound

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os/exec"
	"strings"
	"time"

	"github.com/ebitengine/oto/v3"

	"altair/render/sound/mix"
)

// State is how a speaker's search for a device stands.
type State uint32

const (
	Searching State = iota
	Playing
	NoDevice
	GaveUp // the device has failed too often to be tried again
)

// Failures counts the device's failures in a row, over relaunches. It is 0 in a first launch.
type Failures int

const (
	maxFailures Failures = 3
	// A device that has worked for this long starts a new count when it fails.
	steadyDuration = 30 * time.Second

	// A device has stalled after this many intervals with no read.
	maxStalls, watchInterval = 3, time.Second

	probeTimeout = 5 * time.Second
	// After a failure, the wait between probes grows from the first to the second, since each starts a process.
	minProbeWait, maxProbeWait = time.Second / 2, 5 * time.Second
)

// CountFailure returns the count to open the next process's speaker with.
func (s *Speaker) CountFailure(now time.Time) Failures {
	if since := s.playingSince.Load(); since != nil && now.Sub(*since) >= steadyDuration {
		return 1
	}
	return s.failures + 1
}

// findDevice probes once in a first launch. After a failure it keeps probing, because a sound server may be restarting, or a headset
// about to be plugged in again.
func (s *Speaker) findDevice(ctx context.Context, probe func(context.Context) error) bool {
	if s.failures >= maxFailures {
		s.goSilent(GaveUp, fmt.Errorf("the device failed %d times in a row", s.failures))
		return false
	}
	for wait := minProbeWait; ; wait = min(wait*5/4, maxProbeWait) {
		err := probe(ctx)
		if err == nil || ctx.Err() != nil {
			return err == nil
		}
		if s.goSilent(NoDevice, err); s.failures == 0 {
			return false
		}
		select {
		case <-ctx.Done():
			return false
		case <-time.After(wait):
		}
	}
}

// errStalled is for a device that has stopped with no error from its driver, as PulseAudio's does after a connection reset or when its
// sink is removed.
var errStalled = errors.New("audio: the device has stopped reading")

// Update must be called in each of the window's ticks. Its error ends the window as the driver's own would.
func (s *Speaker) Update() error {
	if s.ticks.Add(1); s.isReplaceable.Load() {
		return errStalled
	}
	return nil
}

// watchDevice has Update fail if the device stops reading although a new process could play. While none could, the window stays.
func (s *Speaker) watchDevice(ctx context.Context, probe func(context.Context) error) {
	var reads, ticks uint64
	for stalls := 0; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(watchInterval):
		}
		earlierReads, earlierTicks := reads, ticks
		switch reads, ticks = s.reads.Load(), s.ticks.Load(); {
		case reads != earlierReads:
			stalls = 0
			s.state.Store(uint32(Playing))
		case ticks != earlierTicks && reads > 0: // Ebitengine opens the device only in a tick
			stalls++
		}
		if stalls < maxStalls {
			continue
		}
		stalls = 0
		if err := probe(ctx); err != nil && ctx.Err() == nil {
			s.goSilent(NoDevice, err)
		} else if err == nil && s.reads.Load() == reads {
			s.isReplaceable.Store(true)
		}
	}
}

func (s *Speaker) goSilent(state State, reason error) {
	if s.state.Swap(uint32(state)) != uint32(state) {
		slog.Warn("playing without sound", "reason", reason)
	}
}

// ProbeDevice opens the sound device in this process, and reports whether that worked. Call it in a short-lived child
// process: a process can open the device only once, and once Ebitengine has an audio context, a missing device ends
// RunGame.
func ProbeDevice() error {
	if err := checkDeviceExists(); err != nil {
		return err
	}
	// Ebitengine doesn't open the device until its first Update, so this calls its driver directly.
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: mix.SampleRate, ChannelCount: len(mix.Frame{}), Format: oto.FormatFloat32LE,
	})
	if err != nil {
		return err
	}
	<-ready
	return device.Err()
}

// Probe makes a child process that calls ProbeDevice, and that the context kills.
type Probe func(context.Context) *exec.Cmd

func (p Probe) run(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	if err := p(ctx).Run(); err != nil {
		return fmt.Errorf("no sound device answered: %w", cmp.Or(ctx.Err(), err))
	}
	return nil
}

// IsDeviceError reports whether an error from RunGame came from the sound device. Ebitengine has no error type for that, and does not
// wrap the driver's errors on every path.
func IsDeviceError(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "audio: ") || strings.Contains(err.Error(), "oto: "))
}
