package mix

import (
	"math/rand/v2"
	"slices"

	"altair/render/sound/bank"
	"altair/render/sound/internal/synth"
)

const (
	// climbResetTime is the silence after which a cue with a Climb goes back to its first pitch.
	climbResetTime synth.Seconds = 0.7
	// maxPan leaves a little in the other ear, since a sound in one ear alone is tiring.
	maxPan = 0.8
)

// effectPlayer plays cues.
type effectPlayer struct {
	cues      map[string]*cueState
	active    []*cueState
	rng       *rand.Rand
	now       synth.Seconds
	duckUntil synth.Seconds
}

// cueState is an effect and when it last played.
type cueState struct {
	*bank.Effect
	playing    []*synth.Voice // oldest first
	lastAt     synth.Seconds
	lastGain   float64
	climbIndex int
}

func newEffectPlayer(table map[string]*bank.Effect, rng *rand.Rand) effectPlayer {
	cues := map[string]*cueState{}
	for name, effect := range table {
		cues[name] = &cueState{Effect: effect}
	}
	return effectPlayer{cues: cues, rng: rng}
}

func (e *effectPlayer) play(name string, pan, gain float64) {
	c := e.cues[name]
	if c == nil || gain == 0 || c.isTooSoon(e.now, gain) {
		return
	}
	if len(c.playing) == 0 {
		e.active = append(e.active, c)
	}
	if len(c.playing) >= c.Voices {
		c.playing[len(c.playing)-c.Voices].Stop()
	}
	pitch := c.nextRisingPitch(e.now) + c.Vary*synth.Semitones(2*e.rng.Float64()-1)
	params := synth.PlayParams{Transpose: pitch, Gain: gain, Pan: pan * maxPan}
	c.playing = append(c.playing, c.NewVoice(params, e.rng))
	c.lastAt, c.lastGain = e.now, gain
	e.duckUntil = max(e.duckUntil, e.now+c.Duck)
}

// isTooSoon lets a much louder repeat through, so that a distant hit never hides a near one.
func (c *cueState) isTooSoon(now synth.Seconds, gain float64) bool {
	return now-c.lastAt < c.Gap && gain < 2*c.lastGain
}

func (c *cueState) nextRisingPitch(now synth.Seconds) synth.Semitones {
	if len(c.Climb) == 0 {
		return 0
	}
	if now-c.lastAt > climbResetTime {
		c.climbIndex = 0
	}
	pitch := c.Climb[c.climbIndex]
	c.climbIndex = (c.climbIndex + 1) % len(c.Climb)
	return pitch
}

func (e *effectPlayer) isDucking() bool {
	return e.now < e.duckUntil
}

func (e *effectPlayer) render(bus *synth.Bus, gain float64) {
	for _, c := range e.active {
		c.playing = synth.RenderVoices(c.playing, bus, gain)
	}
	e.active = slices.DeleteFunc(e.active, func(c *cueState) bool { return len(c.playing) == 0 })
	e.now += synth.BlockTime
}
