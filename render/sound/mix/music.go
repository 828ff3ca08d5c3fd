package mix

import (
	"math"
	"math/rand/v2"
	"slices"

	"altair/render/sound/internal/score"
	"altair/render/sound/internal/synth"
)

const (
	crossFadeTime synth.Seconds = 1.5
	duckTime      synth.Seconds = 0.25
	duckedGain                  = 0.35
	// entry is the span of intensity over which a part swells in.
	entry = 0.1
)

// music plays the chosen theme, and others until they have faded out. A theme resumes where it left
// off, or every boss would send the run's theme back to its opening.
type music struct {
	themes  map[string]*performance
	dice    *rand.Rand
	chosen  *performance // nil for silence
	playing []*performance
	ducked  float64
}

// performance is a theme in progress.
type performance struct {
	score           *score.Score
	intensity, fade float64
	step            int
	untilStep       synth.Seconds
	voices          []*synth.Voice
}

func newMusic(scores map[string]*score.Score, dice *rand.Rand) music {
	themes := map[string]*performance{}
	for name, score := range scores {
		themes[name] = &performance{score: score}
	}
	return music{themes: themes, dice: dice}
}

func (m *music) choose(theme string, intensity float64) {
	if m.chosen = m.themes[theme]; m.chosen == nil {
		return
	}
	m.chosen.intensity = intensity
	if !slices.Contains(m.playing, m.chosen) {
		m.playing = append(m.playing, m.chosen)
	}
}

func (m *music) render(bus *synth.Bus, gain float64, duck bool) {
	m.ducked = fade(m.ducked, duck, duckTime)
	gain *= 1 - m.ducked*(1-duckedGain)
	for _, p := range m.playing {
		p.fade = fade(p.fade, p == m.chosen, crossFadeTime)
		p.advance(m.dice)
		// The sine keeps the power of two themes even while they cross.
		p.voices = synth.Render(p.voices, bus, gain*math.Sin(p.fade*math.Pi/2))
	}
	m.playing = slices.DeleteFunc(m.playing, func(p *performance) bool { return p.fade == 0 })
}

// fade moves a level one block's worth towards 1 or towards 0.
func fade(level float64, up bool, over synth.Seconds) float64 {
	step := float64(synth.BlockTime / over)
	if up {
		return min(1, level+step)
	}
	return max(0, level-step)
}

func (p *performance) advance(dice *rand.Rand) {
	p.untilStep -= synth.BlockTime
	if p.untilStep > 0 {
		return
	}
	for _, note := range p.score.Steps[p.step] {
		if presence := min(1, 1+(p.intensity-note.From)/entry); presence > 0 {
			// No two notes are struck quite alike, or the parts would sound mechanical.
			note.Touch.Gain *= presence * (1 - 0.15*dice.Float64())
			p.voices = append(p.voices, note.Patch.Start(note.Touch, dice))
		}
	}
	p.step = (p.step + 1) % len(p.score.Steps)
	p.untilStep += p.score.Step
}
