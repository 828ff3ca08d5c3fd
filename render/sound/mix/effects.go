package mix

import (
	"math/rand/v2"
	"slices"

	"altair/render/sound/bank"
	"altair/render/sound/internal/synth"
)

const (
	// climbPause is the silence after which a climbing cue starts from the bottom again.
	climbPause synth.Seconds = 0.7
	// widestPan leaves a little in the far ear, since a sound in one ear alone is tiring.
	widestPan = 0.8
)

// effects plays cues.
type effects struct {
	cues      map[string]*cue
	sounding  []*cue
	dice      *rand.Rand
	now       synth.Seconds
	duckUntil synth.Seconds
}

// cue is an effect and its recent past.
type cue struct {
	*bank.Effect
	playing  []*synth.Voice // oldest first
	lastAt   synth.Seconds
	lastGain float64
	rung     int
}

func newEffects(table map[string]*bank.Effect, dice *rand.Rand) effects {
	cues := map[string]*cue{}
	for name, effect := range table {
		cues[name] = &cue{Effect: effect}
	}
	return effects{cues: cues, dice: dice}
}

func (e *effects) play(name string, pan, gain float64) {
	c := e.cues[name]
	if c == nil || gain == 0 || c.tooSoon(e.now, gain) {
		return
	}
	if len(c.playing) == 0 {
		e.sounding = append(e.sounding, c)
	}
	if len(c.playing) >= c.Voices {
		c.playing[len(c.playing)-c.Voices].Stop()
	}
	pitch := c.climb(e.now) + c.Vary*synth.Semitones(2*e.dice.Float64()-1)
	touch := synth.Touch{Transpose: pitch, Gain: gain, Pan: pan * widestPan}
	c.playing = append(c.playing, c.Start(touch, e.dice))
	c.lastAt, c.lastGain = e.now, gain
	e.duckUntil = max(e.duckUntil, e.now+c.Duck)
}

// tooSoon lets a much louder repeat through, so that a distant blow never hides a near one.
func (c *cue) tooSoon(now synth.Seconds, gain float64) bool {
	return now-c.lastAt < c.Gap && gain < 2*c.lastGain
}

func (c *cue) climb(now synth.Seconds) synth.Semitones {
	if len(c.Climb) == 0 {
		return 0
	}
	if now-c.lastAt > climbPause {
		c.rung = 0
	}
	pitch := c.Climb[c.rung]
	c.rung = (c.rung + 1) % len(c.Climb)
	return pitch
}

func (e *effects) ducking() bool {
	return e.now < e.duckUntil
}

func (e *effects) render(bus *synth.Bus, gain float64) {
	for _, c := range e.sounding {
		c.playing = synth.Render(c.playing, bus, gain)
	}
	e.sounding = slices.DeleteFunc(e.sounding, func(c *cue) bool { return len(c.playing) == 0 })
	e.now += synth.BlockTime
}
