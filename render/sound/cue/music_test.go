package cue

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound/bank"
	"altair/render/sound/internal/score"
	"altair/render/sound/internal/synth"
)

func scoreOf(t *testing.T, name theme) *score.Score {
	t.Helper()
	sounds, err := bank.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return sounds.Themes[string(name)]
}

func everyMapMusic() []*mapMusic {
	all := &builtInLooks().Music
	return append(slices.Collect(maps.Values(all.Look)), &all.Default)
}

// stageAndBossThemes lists a stage theme once for each stage that plays it, and each boss theme once.
func stageAndBossThemes() (stages, bosses []theme) {
	for _, music := range everyMapMusic() {
		stages, bosses = append(stages, music.Run), append(bosses, music.Boss, music.LastBoss)
	}
	for _, own := range builtInLooks().Music.Boss {
		bosses = append(bosses, *own)
	}
	slices.Sort(bosses)
	return stages, slices.Compact(bosses)
}

func TestStageAndBossThemesDifferInKeyAndTempo(t *testing.T) {
	stages, bosses := stageAndBossThemes()
	if len(stages) < 4 || len(bosses) < 4 {
		t.Fatalf("the stages have %v, and the bosses %v", stages, bosses)
	}
	all := slices.Concat(stages, bosses)
	for i, name := range all {
		for _, other := range all[:i] {
			if a, b := scoreOf(t, name), scoreOf(t, other); a.Key == b.Key || a.Step == b.Step {
				t.Errorf("%s and %s share a key or a tempo", name, other)
			}
		}
	}
	metres := map[int]bool{}
	for _, name := range stages {
		metres[scoreOf(t, name).Beats] = true
		if scoreOf(t, name).Key == scoreOf(t, builtInLooks().Music.Menu).Key {
			t.Errorf("%s is in the menu's key", name)
		}
	}
	if len(metres) != len(stages) {
		t.Errorf("%d stage themes have %d metres", len(stages), len(metres))
	}
}

func TestThemesAreInTheKeysThatTheyName(t *testing.T) {
	stages, bosses := stageAndBossThemes()
	for _, name := range slices.Concat(stages, bosses, []theme{builtInLooks().Music.Menu}) {
		music := scoreOf(t, name)
		var inKey, total synth.Seconds
		for _, note := range slices.Concat(music.Steps...) {
			if !slices.ContainsFunc(note.Patch.Layers, func(l synth.Layer) bool { return l.Sustain }) {
				continue // drums have no key
			}
			if total += note.Params.Length; music.Key.Degree(note.Params.Transpose) >= 0 {
				inKey += note.Params.Length
			}
		}
		lowest := slices.MinFunc(music.Steps[0], func(a, b score.Note) int { return int(a.Params.Transpose - b.Params.Transpose) })
		if inKey < 0.8*total || music.Key.Degree(lowest.Params.Transpose) != 0 {
			t.Errorf("%s is %.0f%% in its key, and opens on degree %d", name, 100*inKey/total, music.Key.Degree(lowest.Params.Transpose))
		}
	}
}

// distinctLength leaves out each phrase of four bars that repeats an earlier one in the parts that always play.
func distinctLength(music *score.Score) synth.Seconds {
	phrases, steps := map[string]bool{}, 4*4*music.Beats
	for phrase := range slices.Chunk(music.Steps, steps) {
		var text []byte
		for at, notes := range phrase {
			for _, note := range notes {
				if note.MinIntensity == 0 {
					text = fmt.Append(text, at, int(note.Params.Transpose), " ")
				}
			}
		}
		phrases[string(text)] = true
	}
	return synth.Seconds(len(phrases)*steps) * music.Step
}

func TestThemesAreLongAndGainParts(t *testing.T) {
	stages, bosses := stageAndBossThemes()
	for least, names := range map[synth.Seconds][]theme{240: stages, 90: bosses} {
		for _, name := range names {
			music := scoreOf(t, name)
			if length := distinctLength(music); length < least {
				t.Errorf("%s has %.0f seconds of distinct material", name, length)
			}
			notes := slices.Concat(music.Steps...)
			for _, from := range []float64{0.1, 0.4, 0.7} {
				if !slices.ContainsFunc(notes, func(n score.Note) bool { return n.MinIntensity > from && n.MinIntensity <= from+0.3 }) {
					t.Errorf("%s gains no part between intensities %.1f and %.1f", name, from, from+0.3)
				}
			}
		}
	}
}

func TestMenuThemeLastsThreeMinutes(t *testing.T) {
	if length := scoreOf(t, builtInLooks().Music.Menu).Length(); length < 180 {
		t.Errorf("it repeats after %.0f seconds", length)
	}
}

func TestEveryStageEndsOnAThemeThatNoEarlierBossHas(t *testing.T) {
	all := &builtInLooks().Music
	for _, music := range everyMapMusic() {
		last := all.bossTheme(music, "unnamed", true)
		for _, bossLook := range append(slices.Collect(maps.Keys(all.Boss)), "unnamed") {
			if all.bossTheme(music, bossLook, false) == last {
				t.Errorf("after %s, %s and the last boss share %s", music.Run, bossLook, last)
			}
		}
	}
}

// newStageRun is a run on a map with the given look.
func newStageRun(t *testing.T, mapLook string) *world.World {
	t.Helper()
	w := newMatch(t, "survival")
	rules := *w.Rules
	rules.Maps, rules.Enemies = slices.Clone(rules.Maps), slices.Clone(rules.Enemies)
	rules.Maps[w.Run.Map].Look, w.Rules = mapLook, &rules
	return w
}

func fightWith(w *world.World, key string, start fixed.Ticks) world.BossFight {
	kind := slices.IndexFunc(w.Rules.Enemies, func(e data.Enemy) bool { return e.Key == key })
	return world.BossFight{Boss: 1, Kind: data.EnemyID(kind), StartTick: start}
}

func TestMusicFollowsTheStageAndTheLatestBoss(t *testing.T) {
	w := newStageRun(t, "fen")
	want := func(when, theme string) {
		t.Helper()
		if got, _ := MusicFor(w); got != theme {
			t.Errorf("%s the music is %s, want %s", when, got, theme)
		}
	}
	want("at the start", "fen")
	w.Run.BossFights[1] = fightWith(w, "crimson-countess", 10)
	want("with a boss that has its own", "boss-waltz")
	w.Run.BossFights[0] = fightWith(w, "hollow-king", 20)
	w.Rules.Enemies[w.Run.BossFights[0].Kind].Look = "unnamed"
	want("when one with none joins her", "boss-ritual")
	w.Run.BossFights[0].StartTick = w.Run.TimeLimit
	want("if it comes late", "boss-ritual")
	w.Stage().LastBoss.Key = "hollow-king"
	want("if that is the last boss", "boss-last")
	w.Run.BossFights[0].Won, w.Run.BossFights[1].Won = true, true
	want("when both are dead", "fen")
}

func TestBossMusicBuildsWithEachPhase(t *testing.T) {
	w := newStageRun(t, "moor")
	w.Run.BossFights[0] = fightWith(w, "crimson-countess", 0)
	fight, before := &w.Run.BossFights[0], -1.0
	for phase := range w.Rules.Enemies[fight.Kind].Phases {
		fight.Phase = uint8(phase)
		_, intensity := MusicFor(w)
		if intensity <= before {
			t.Errorf("phase %d has intensity %v, after %v", phase+1, intensity, before)
		}
		before = intensity
	}
	if before != 1 {
		t.Errorf("the last phase has intensity %v", before)
	}
}
