package layer

import (
	"slices"
	"testing"

	"altair/data"
	"altair/game/world"
)

func TestTheLightFailsAtTheFinaleAndReturnsWithTheVictory(t *testing.T) {
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	w := world.New(rules, world.DefaultSettings(rules, 0))
	w.Run.Clock = rules.Director.Finale.At - 1
	before := gloomOf(w)
	w.Run.Clock++
	failing := gloomOf(w)

	isDark := func(p data.Phase) bool { return p.Dark }
	last := slices.IndexFunc(rules.Enemies, func(e data.Enemy) bool { return slices.ContainsFunc(e.Phases, isDark) })
	w.Run.Fights[0] = world.Fight{Boss: 1, Kind: data.EnemyID(last), Began: w.Run.Clock, Phase: uint8(slices.IndexFunc(rules.Enemies[last].Phases, isDark))}
	dark := gloomOf(w)
	w.Run.Fights[0].Won = true
	if after := gloomOf(w); before != 0 || failing <= 0 || dark <= failing || after != 0 {
		t.Errorf("the gloom is %v before the finale, %v in it, %v in a dark phase and %v after", before, failing, dark, after)
	}
}
