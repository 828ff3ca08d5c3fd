// Package layertest sets a stage for the tests of what draws on one.
package layertest

import (
	"testing"

	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
)

// NewContext is a stage with the built-in sprites, on an empty world of the built-in rules.
func NewContext(t *testing.T) *layer.Context {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	rules := data.BuiltIn()
	w, dc := world.New(rules, world.DefaultSettings(rules, 0)), layer.NewContext(sprites)
	dc.View = &view.View{World: w, Previous: w, Confirmed: w}
	return dc
}
