// Package stagetest sets a stage for the tests of what draws on one.
package stagetest

import (
	"testing"

	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/stage"
)

// New is a stage with the built-in sprites, on an empty world of the built-in rules.
func New(t *testing.T) *stage.Stage {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	rules := data.BuiltIn()
	w, s := world.New(rules, world.DefaultSettings(rules, 0)), stage.New(sprites)
	s.View = &view.View{World: w, Previous: w, Confirmed: w}
	return s
}
