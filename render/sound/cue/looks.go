package cue

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/look"
	"altair/render/sound"
	"altair/render/sound/bank"
)

// soundLooks is assets/looks/sounds.toml.
type soundLooks struct {
	AutoWeapon  look.AutoWeaponRows[Name]  `toml:"auto_weapon"`
	AimedWeapon look.AimedWeaponRows[Name] `toml:"aimed_weapon"`
	Windup      look.AttackRows[Name]
	Strike      look.AttackRows[Name]
	Music       struct {
		Menu    theme
		Default mapMusic
		Look    map[string]*mapMusic
	}
}

type mapMusic struct{ Run, Boss theme }

// theme names a score.
type theme string

func (t *theme) Resolve(*atlas.Atlas) error {
	sounds, err := bank.Builtin()
	if err != nil {
		return err
	}
	return look.LookUpName(new(sounds.Themes[""]), "score", string(*t), sounds.Themes)
}

func (n *Name) Resolve(*atlas.Atlas) error {
	if !sound.HasCue(string(*n)) {
		return fmt.Errorf("unknown cue %q", *n)
	}
	return nil
}

func loadLooks(files fs.FS) (*soundLooks, error) {
	looks := new(soundLooks)
	return looks, look.Load(files, "sounds", nil, looks)
}

var builtInLooks = sync.OnceValue(func() *soundLooks {
	looks, err := loadLooks(assets.Files())
	if err != nil {
		panic(err) // the files are embedded, and a test loads them
	}
	return looks
})

// cueOrFallback prefers the cue that is named after a row's look.
func cueOrFallback(own string, fallback *Name) Name {
	if sound.HasCue(own) {
		return Name(own)
	}
	return *fallback
}

// ForAutoWeapon is the cue of a weapon, an ability, or an effect that one of them triggers.
func ForAutoWeapon(row *data.AutoWeapon) Name {
	prefix := "ability/"
	if row.IsWeapon {
		prefix = "weapon/"
	}
	return cueOrFallback(prefix+row.Look, builtInLooks().AutoWeapon.For(row.Look, row.Behaviour))
}

func aimedWeaponCue(row *data.AimedWeapon) Name {
	return cueOrFallback("arm/"+row.Look, builtInLooks().AimedWeapon.For(row.Look, look.AimedKindOf(row)))
}

func windupCue(row *data.Attack) Name {
	return cueOrFallback("windup/"+row.Look, builtInLooks().Windup.For(row.Look, row.Behaviour))
}

func attackCue(row *data.Attack) Name {
	switch {
	case row.KeepsMoving: // these are too frequent for two sounds each
		return ""
	case row.Behaviour == data.Blast && row.Damage == 0:
		return curse
	}
	return *builtInLooks().Strike.For(row.Look, row.Behaviour)
}

// restIntensity is the music's intensity in a warm-up or a break between waves.
const restIntensity = 0.1

// MusicFor is the score for a world, which may be nil, and its intensity.
func MusicFor(w *world.World) (score string, intensity float64) {
	all := &builtInLooks().Music
	if w == nil || !w.InRun() {
		return string(all.Menu), 1
	}
	music := cmp.Or(all.Look[w.Rules.Maps[w.Run.Map].Look], &all.Default)
	intensity, isClimax := musicIntensity(w)
	if isClimax {
		return string(music.Boss), 1
	}
	return string(music.Run), intensity
}

// musicIntensity follows the run's progress. The climax is a boss fight, or the last part of a match.
func musicIntensity(w *world.World) (intensity float64, isClimax bool) {
	const opening, finalPhase = 0.5, 0.85 // matches start intense enough for the drums to play
	run := &w.Run
	for i := range run.BossFights {
		if run.BossFights[i].IsActive() {
			return 1, true
		}
	}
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
