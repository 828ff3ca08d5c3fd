package session

import (
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
)

const (
	// An input should reach the host two ticks early.
	inputMargin = 2 * tickDuration
	// A guest's clock is corrected by a twentieth of the time that passes, unless it is this far off.
	slewDivisor  = 20
	maxSlewError = 500 * time.Millisecond
	// Past this depth, a guest delays its own inputs instead of predicting further.
	targetPredictionDepth = 20
)

// clockSync is a guest's clock. It runs far enough ahead of the host's for inputs to arrive in time.
type clockSync struct {
	synced bool
	lead   time.Duration // the stream's time less the local time, for the tick to steer now
	// A packet sent at local time t arrives at stream time t + arrival, give or take jitter. The
	// guest's corrections do not change that, so there is no loop to oscillate.
	arrival, jitter time.Duration
	sendWait        time.Duration // the longest that an input waits for its packet
	hostSlow        bool          // the host's clock runs slow, by more than a slew could follow
	lastEcho        time.Duration
	correctedAt     time.Duration

	depth, ticksPerUpdate fixed.Num // smoothed: ticks ahead of the confirmed world, and ticks due at each wake
	inputDelay            fixed.Ticks
}

// addEchoSample takes the host's word on when a packet came.
func (c *clockSync) addEchoSample(echo wire.Echo, hostSlow bool) {
	c.hostSlow = hostSlow
	arrival := echo.ArrivedAt - echo.SentAt
	switch {
	case echo.SentAt <= c.lastEcho:
		return
	case !c.synced:
		c.arrival, c.jitter, c.sendWait = arrival, tickDuration/2, ticksToDuration(minPacketSpacing)
	default:
		c.jitter += (min((arrival-c.arrival).Abs(), 4*tickDuration) - c.jitter) / 16
		c.arrival += (arrival - c.arrival) / 8
	}
	c.lastEcho = echo.SentAt
	if !c.synced {
		c.synced, c.lead = true, c.targetLead()
	}
}

func (c *clockSync) targetLead() time.Duration {
	return c.arrival + c.sendWait + inputMargin + 2*c.jitter
}

// advanceClock corrects the clock, and returns the latest tick that should have been steered.
func (c *clockSync) advanceClock(now time.Duration) fixed.Ticks {
	off, limit := c.targetLead()-c.lead, min(now-c.correctedAt, sleepThreshold)/slewDivisor
	if off.Abs() <= maxSlewError && !c.hostSlow {
		off = min(max(off, -limit), limit)
	}
	c.lead, c.correctedAt = c.lead+off, now
	return tickAt(now + c.lead)
}

// localTimeOf is when a tick is to be steered.
func (c *clockSync) localTimeOf(tick fixed.Ticks) time.Duration {
	return ticksToDuration(tick) - c.lead
}

// adjustInputDelay adjusts the input delay, a tick at a time. A machine that finds several ticks due at each
// wake cannot keep up, and may predict that much less.
func (c *clockSync) adjustInputDelay(steered, confirmed, due fixed.Ticks) {
	const everyTicks, slack = fixed.Second / 4, 3 * fixed.One
	c.depth += (fixed.FromInt(int32(min(steered-confirmed, maxInputLead))) - c.depth) / 32
	c.ticksPerUpdate += (fixed.FromInt(int32(min(due, 4))) - c.ticksPerUpdate) / 64
	if steered/everyTicks == (steered-due)/everyTicks {
		return
	}
	limit := (targetPredictionDepth * fixed.One).Div(max(c.ticksPerUpdate-fixed.Half/2, fixed.One))
	switch depth := c.depth - fixed.FromInt(int32(c.inputDelay)); {
	case depth > limit+fixed.One:
		c.inputDelay++
	case depth < limit-slack && c.inputDelay > 0, depth < limit-fixed.One && c.inputDelay == 1:
		c.inputDelay--
	}
}
