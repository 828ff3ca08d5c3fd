package session

import (
	"time"

	"altair/data/fixed"
	"altair/net/internal/wire"
)

const (
	// An input should reach the host two ticks early.
	earlyBy = 2 * tickTime
	// A guest's clock is corrected by a twentieth of the time that passes, unless it is this far off.
	slewShare = 20
	jumpPast  = 500 * time.Millisecond
	// Past this depth, a guest delays its own inputs instead of predicting further.
	comfortableDepth = 20
)

// pace is a guest's clock. It runs far enough ahead of the host's for inputs to arrive in time.
type pace struct {
	known bool
	lead  time.Duration // the stream's time less the local time, for the tick to steer now
	// A packet sent at local time t arrives at stream time t + arrival, give or take jitter. The
	// guest's corrections do not change that, so there is no loop to oscillate.
	arrival, jitter time.Duration
	wait            time.Duration // the longest that an input waits for its packet
	slipping        bool          // the host's clock runs slow, by more than a slew could follow
	lastEcho        time.Duration
	correctedAt     time.Duration

	depth, strain fixed.Num // smoothed: ticks ahead of the confirmed world, and ticks due at each wake
	delay         fixed.Ticks
}

// learn takes the host's word on when a packet came.
func (p *pace) learn(echo wire.Echo, slipping bool) {
	p.slipping = slipping
	arrival := echo.Arrived - echo.SentAt
	switch {
	case echo.SentAt <= p.lastEcho:
		return
	case !p.known:
		p.arrival, p.jitter, p.wait = arrival, tickTime/2, timeOf(newsEvery)
	default:
		p.jitter += (min((arrival-p.arrival).Abs(), 4*tickTime) - p.jitter) / 16
		p.arrival += (arrival - p.arrival) / 8
	}
	p.lastEcho = echo.SentAt
	if !p.known {
		p.known, p.lead = true, p.wanted()
	}
}

func (p *pace) wanted() time.Duration { return p.arrival + p.wait + earlyBy + 2*p.jitter }

// tick corrects the clock, and returns the latest tick that should have been steered.
func (p *pace) tick(now time.Duration) fixed.Ticks {
	off, most := p.wanted()-p.lead, min(now-p.correctedAt, longestHiccup)/slewShare
	if off.Abs() <= jumpPast && !p.slipping {
		off = min(max(off, -most), most)
	}
	p.lead, p.correctedAt = p.lead+off, now
	return tickAt(now + p.lead)
}

// localTime is when a tick is to be steered.
func (p *pace) localTime(tick fixed.Ticks) time.Duration { return timeOf(tick) - p.lead }

// weigh adjusts the input delay, a tick at a time. A machine that finds several ticks due at each
// wake cannot keep up, and may predict that much less.
func (p *pace) weigh(steered, confirmed, due fixed.Ticks) {
	const everyTicks, slack = fixed.Second / 4, 3 * fixed.One
	p.depth += (fixed.Whole(int32(min(steered-confirmed, furthestInput))) - p.depth) / 32
	p.strain += (fixed.Whole(int32(min(due, 4))) - p.strain) / 64
	if steered/everyTicks == (steered-due)/everyTicks {
		return
	}
	limit := (comfortableDepth * fixed.One).Div(max(p.strain-fixed.Half/2, fixed.One))
	switch depth := p.depth - fixed.Whole(int32(p.delay)); {
	case depth > limit+fixed.One:
		p.delay++
	case depth < limit-slack && p.delay > 0, depth < limit-fixed.One && p.delay == 1:
		p.delay--
	}
}
