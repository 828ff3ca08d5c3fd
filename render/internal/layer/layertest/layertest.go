// Package layertest sets up tests of the code that draws on a layer.Context.
package layertest

import (
	"errors"
	"sync"
	"testing"

	"altair/assets"
	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
)

var loadSprites = sync.OnceValues(atlas.Load)

// NewContext has the built-in sprites and an empty world of the built-in rules.
func NewContext(t testing.TB) *layer.Context {
	t.Helper()
	sprites, err := loadSprites()
	if err != nil {
		t.Fatal(err)
	}
	rules := data.BuiltIn()
	w, dc := world.New(rules, world.DefaultSettings(rules, 0)), layer.NewContext(sprites)
	dc.View = &view.View{World: w, Previous: w, Confirmed: w}
	return dc
}

// Looks loads one of the built-in look files.
func Looks[T any](t testing.TB, name string) *T {
	t.Helper()
	library, err := fx.NewLibrary(assets.Files(), NewContext(t).Atlas)
	looks := new(T)
	if err := errors.Join(err, library.Load(name, looks)); err != nil {
		t.Fatal(err)
	}
	return looks
}
