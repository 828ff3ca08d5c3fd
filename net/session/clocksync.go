package session

import (
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
)

const (
	// inputMargin is how early an input should reach the host.
	inputMargin = 2 * tickDuration
	// Small clock errors are corrected gradually (slewed), by 1/20 of the elapsed time. An error above maxSlewError is
	// corrected at once.
	slewDivisor  = 20
	maxSlewError = 500 * time.Millisecond
	// Beyond this many predicted ticks, a guest adds input delay instead of predicting further.
	targetPredictionDepth = 20
)

// clockSync keeps a guest's clock far enough ahead of the host's for its inputs to arrive in time.
type clockSync struct {
	synced bool
	lead   time.Duration // local time + lead is the stream time of the tick to sample now
	// A packet sent at local time t arrives at stream time t + arrival, give or take jitter. Clock corrections don't
	// affect this estimate, so there is no feedback loop that could oscillate.
	arrival, jitter time.Duration
	sendWait        time.Duration // the longest that an input waits for the next packet
	hostSlow        bool          // the host's clock is slipping faster than slewing can follow
	lastEcho        time.Duration
	correctedAt     time.Duration

	depth, ticksPerUpdate fixed.Num // moving averages: prediction depth, and ticks due per update
	inputDelay            fixed.Ticks
}

// addEchoSample updates the estimates from the host's report of when a packet arrived.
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

// advanceClock corrects the clock, and returns the latest tick whose input is due.
func (c *clockSync) advanceClock(now time.Duration) fixed.Ticks {
	off, limit := c.targetLead()-c.lead, min(now-c.correctedAt, sleepThreshold)/slewDivisor
	if off.Abs() <= maxSlewError && !c.hostSlow {
		off = min(max(off, -limit), limit)
	}
	c.lead, c.correctedAt = c.lead+off, now
	return tickAt(now + c.lead)
}

// localTimeOf returns the local time at which a tick's input is due.
func (c *clockSync) localTimeOf(tick fixed.Ticks) time.Duration {
	return ticksToDuration(tick) - c.lead
}

// adjustInputDelay changes the input delay by at most one tick, four times a second. A machine that has several ticks
// due per update is falling behind, so its prediction limit shrinks in proportion.
func (c *clockSync) adjustInputDelay(inputTick, confirmed, due fixed.Ticks) {
	const everyTicks, slack = fixed.Second / 4, 3 * fixed.One
	c.depth += (fixed.FromInt(int32(min(inputTick-confirmed, maxInputLead))) - c.depth) / 32
	c.ticksPerUpdate += (fixed.FromInt(int32(min(due, 4))) - c.ticksPerUpdate) / 64
	if inputTick/everyTicks == (inputTick-due)/everyTicks {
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
