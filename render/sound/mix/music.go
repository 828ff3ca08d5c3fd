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
	// partFadeRange is the range of intensity over which a part fades in.
	partFadeRange = 0.1
)

// musicPlayer plays the chosen theme, and others until they have faded out. A theme resumes where it left
// off, or every boss would send the run's theme back to its opening.
type musicPlayer struct {
	themes  map[string]*track
	rng     *rand.Rand
	current *track // nil for silence
	playing []*track
	ducked  float64
}

// track is a theme in progress.
type track struct {
	score           *score.Score
	intensity, fade float64
	step            int
	untilStep       synth.Seconds
	voices          []*synth.Voice
}

func newMusicPlayer(scores map[string]*score.Score, rng *rand.Rand) musicPlayer {
	themes := map[string]*track{}
	for name, score := range scores {
		themes[name] = &track{score: score}
	}
	return musicPlayer{themes: themes, rng: rng}
}

func (m *musicPlayer) setTheme(theme string, intensity float64) {
	if m.current = m.themes[theme]; m.current == nil {
		return
	}
	m.current.intensity = intensity
	if !slices.Contains(m.playing, m.current) {
		m.playing = append(m.playing, m.current)
	}
}

func (m *musicPlayer) render(bus *synth.Bus, gain float64, duck bool) {
	m.ducked = stepFade(m.ducked, duck, duckTime)
	gain *= 1 - m.ducked*(1-duckedGain)
	for _, tr := range m.playing {
		tr.fade = stepFade(tr.fade, tr == m.current, crossFadeTime)
		tr.advance(m.rng)
		// The sine makes this a constant-power crossfade.
		tr.voices = synth.RenderVoices(tr.voices, bus, gain*math.Sin(tr.fade*math.Pi/2))
	}
	m.playing = slices.DeleteFunc(m.playing, func(tr *track) bool { return tr.fade == 0 })
}

// stepFade moves a level one block's worth towards 1 or towards 0.
func stepFade(level float64, up bool, over synth.Seconds) float64 {
	step := float64(synth.BlockTime / over)
	if up {
		return min(1, level+step)
	}
	return max(0, level-step)
}

func (tr *track) advance(rng *rand.Rand) {
	tr.untilStep -= synth.BlockTime
	if tr.untilStep > 0 {
		return
	}
	for _, note := range tr.score.Steps[tr.step] {
		if presence := min(1, 1+(tr.intensity-note.MinIntensity)/partFadeRange); presence > 0 {
			// Vary the gain a little, or the parts would sound mechanical.
			note.Params.Gain *= presence * (1 - 0.15*rng.Float64())
			tr.voices = append(tr.voices, note.Patch.NewVoice(note.Params, rng))
		}
	}
	tr.step = (tr.step + 1) % len(tr.score.Steps)
	tr.untilStep += tr.score.Step
}
