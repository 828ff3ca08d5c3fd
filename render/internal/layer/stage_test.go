package layer

import (
	"testing"

	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
)

// newStage is stagetest.New, which imports this package and so cannot serve its tests.
func newStage(t *testing.T) *Stage {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	rules := data.BuiltIn()
	w, s := world.New(rules, world.DefaultSettings(rules, 0)), New(sprites)
	s.View = &view.View{World: w, Previous: w, Confirmed: w}
	return s
}
