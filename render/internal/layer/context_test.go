package layer

import (
	"testing"

	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
)

// newTestContext duplicates layertest.NewContext, which imports this package and so can't be used here.
func newTestContext(t *testing.T) *Context {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	rules := data.BuiltIn()
	w, dc := world.New(rules, world.DefaultSettings(rules, 0)), NewContext(sprites)
	dc.View = &view.View{World: w, Previous: w, Confirmed: w}
	return dc
}
