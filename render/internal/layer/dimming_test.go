package layer

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestLightDimsAtTheFinaleAndReturnsAtDawn(t *testing.T) {
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	w := world.New(rules, world.DefaultSettings(rules, 0))
	w.Run.Clock = rules.Director.Finale.At - 1
	before := targetDimming(w)
	w.Run.Clock++
	failing := targetDimming(w)

	isDark := func(p data.Phase) bool { return p.Dark }
	last := slices.IndexFunc(rules.Enemies, func(e data.Enemy) bool { return slices.ContainsFunc(e.Phases, isDark) })
	phase := uint8(slices.IndexFunc(rules.Enemies[last].Phases, isDark))
	w.Run.BossFights[0] = world.BossFight{Boss: 1, Kind: data.EnemyID(last), StartTick: w.Run.Clock, Phase: phase}
	dark := targetDimming(w)
	w.Run.Dawn = world.Dawn{Outcome: world.Victory, Age: fixed.Minute}
	if after := targetDimming(w); before != 0 || failing <= 0 || dark <= failing || after != 0 {
		t.Errorf("the dimming is %v before the finale, %v in it, %v in a dark phase and %v after", before, failing, dark, after)
	}
}
