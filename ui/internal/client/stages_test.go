package client

import (
	"slices"
	"testing"

	"altair/data"
	"altair/game/profile"
)

func TestTheChosenStageIsRememberedOnlyForTheMenus(t *testing.T) {
	options := newOptions(t)
	stages := options.Game.Rules.Stages()
	c := Open(options)
	c.Player.UpdateProgress(func(p *profile.Progress) { p.Stages = []string{"fen"} })
	c.Player.ChooseStage(c.Rules, stages[1])
	c.Player.ChooseStage(c.Rules, stages[2]) // locked
	if got := play(t, c).World().Run.Map; got != stages[1] {
		t.Errorf("Play went to map %d", got)
	}
	c.Close()
	for _, options.UseSavedStage = range []bool{true, false} {
		c = Open(options)
		if c.Close(); (c.Map == stages[1]) != options.UseSavedStage {
			t.Errorf("with UseSavedStage %v, the map is %d", options.UseSavedStage, c.Map)
		}
	}
}

func TestALockedStageIsOnlyForPractice(t *testing.T) {
	c := open(t, newOptions(t))
	c.Map = c.Rules.Stages()[1]
	if c.CheckUnlocks() == nil || c.PlayCustom(c.GameSettings(), 0) == nil || c.Selection().Map != c.Rules.Stages()[0] {
		t.Error("a locked stage was allowed")
	}
	must(t, c.Practise(c.GameSettings(), 0))
}

func TestAModsLockIsOpenedByABestTimeAndNeverWaitsForAModsStage(t *testing.T) {
	rules, err := data.Load([]data.File{{Name: "maps.toml", Text: `
[yard]
name = "Yard"
edge = 5000
unlock = { stage = "moor", alive_at = "3:00" }
[shed]
name = "Shed"
edge = 5000
unlock = { stage = "yard", alive_at = "3:00" }`}, {Name: "stages/pass.toml", Text: "unlock = {}"}})
	must(t, err)
	c := open(t, newOptions(t))
	expectLocked := func(want ...string) {
		t.Helper()
		var keys []string
		for id := range c.Player.LockedStages(rules) {
			keys = append(keys, rules.Maps[id].Key)
		}
		if slices.Sort(keys); !slices.Equal(keys, want) {
			t.Errorf("%q are locked, want %q", keys, want)
		}
	}
	expectLocked("cathedral", "fen", "yard")
	c.Player.UpdateProgress(func(p *profile.Progress) { p.RecordTimeOn("moor", 180) })
	expectLocked("cathedral", "fen")
}
