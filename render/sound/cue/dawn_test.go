package cue

import (
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/render/sound"
)

func TestAVictorysSunriseHasAStingOfItsOwnAndNoMusicUnderIt(t *testing.T) {
	w := world.New(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0))
	w.Run.Outcome = world.InProgress
	for outcome, want := range map[world.Outcome]Name{world.Victory: sunrise, world.Cleared: "sting/dawn"} {
		w.Run.Dawn.Outcome = outcome
		got := eventCue(w, &world.Event{EventKey: world.EventKey{Kind: world.DawnBroke}})
		if score, _ := MusicFor(w); got != want || !sound.HasCue(string(got)) || score != "" {
			t.Errorf("outcome %d plays %q over %q", outcome, got, score)
		}
	}
}
