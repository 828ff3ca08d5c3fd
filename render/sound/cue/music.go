package cue

import (
	"cmp"
	"slices"

	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/look"
	"altair/render/sound/bank"
)

// musicLooks is the music table of assets/looks/sounds.toml.
type musicLooks struct {
	Menu    theme
	Default mapMusic
	Look    map[string]*mapMusic // by the map's look
	Boss    map[string]*theme    // by the boss's look
}

type mapMusic struct {
	Run, Boss theme
	LastBoss  theme `toml:"last_boss"`
}

// theme names a score.
type theme string

func (t *theme) Resolve(*atlas.Atlas) error {
	sounds, err := bank.Builtin()
	if err != nil {
		return err
	}
	return look.LookUpName(new(sounds.Themes[""]), "score", string(*t), sounds.Themes)
}

// restIntensity is the music's intensity in a warm-up or a break between waves.
const restIntensity = 0.1

// MusicFor is the score for a world, which may be nil, and its intensity.
func MusicFor(w *world.World) (score string, intensity float64) {
	all := &builtInLooks().Music
	if w == nil || !w.InRun() {
		return string(all.Menu), 1
	}
	if w.Run.Dawn.HasBegun() {
		return "", 0 // the sunrise's sting is the music
	}
	music := cmp.Or(all.Look[w.Rules.Maps[w.Run.Map].Look], &all.Default)
	if fight := latestBossFight(w); fight != nil {
		boss := &w.Rules.Enemies[fight.Kind]
		isLast := w.Stage().LastBoss.Key == boss.Key
		return string(all.bossTheme(music, boss.Look, isLast)), phaseIntensity(int(fight.Phase), len(boss.Phases))
	}
	intensity, isClimax := musicIntensity(w)
	if isClimax {
		return string(music.Boss), 1
	}
	return string(music.Run), intensity
}

// latestBossFight is nil if no boss is alive. A boss that arrives during another's fight takes over the music.
func latestBossFight(w *world.World) (latest *world.BossFight) {
	for i := range w.Run.BossFights {
		if fight := &w.Run.BossFights[i]; fight.IsActive() && (latest == nil || fight.StartTick > latest.StartTick) {
			latest = fight
		}
	}
	return latest
}

func (m *musicLooks) bossTheme(music *mapMusic, bossLook string, isLast bool) theme {
	switch own := m.Boss[bossLook]; {
	case own != nil:
		return *own
	case isLast:
		return music.LastBoss
	}
	return music.Boss
}

// phaseIntensity rises from 0 in a boss's first phase to 1 in its last.
func phaseIntensity(phase, phases int) float64 {
	if phases < 2 {
		return 1
	}
	return float64(phase) / float64(phases-1)
}

// musicIntensity follows the run's progress. The climax is the last part of a match.
func musicIntensity(w *world.World) (intensity float64, isClimax bool) {
	const opening, finalPhase = 0.5, 0.85 // matches start intense enough for the drums to play
	run := &w.Run
	switch {
	case !w.Mode().KeepsScore():
		return min(float64(run.Clock)/float64(run.TimeLimit), 1), false
	case run.WarmUpTimer > 0 || run.Wave.BreakTimer > 0:
		return restIntensity, false
	}
	done := float64(run.TimeSinceWarmUp()) / float64(run.TimeLimit)
	if run.ScoreLimit > 0 {
		done = max(done, float64(slices.Max(run.Scores[:]))/float64(run.ScoreLimit))
	}
	if waves := len(w.Mode().Waves.List); w.Mode().HasWaves() && waves > 0 {
		done = max(done, float64(run.Wave.Number)/float64(waves))
	}
	return opening + (1-opening)*done/finalPhase, done >= finalPhase
}
