package walledmap

import (
	"image"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer/layertest"
	"altair/render/internal/paint"
)

func builtInLooks(t testing.TB) *Looks { return layertest.Looks[Looks](t, "walls") }

// newWorldOnMap is a crystal defence match on a built-in map.
func newWorldOnMap(t testing.TB, key string) *world.World {
	t.Helper()
	rules := data.BuiltIn()
	mode, err := rules.FindMode("crystal")
	if err != nil {
		t.Fatal(err)
	}
	w := world.New(rules, world.DefaultSettings(rules, mode))
	w.Run.Settings = w.Settings
	if w.Run.Map, err = rules.FindMap(key); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestPaintedFloorMatchesTheWalkableArea(t *testing.T) {
	looks := builtInLooks(t)
	for key := range looks.Look {
		r := RendererFor(newWorldOnMap(t, key), looks, nil)
		for x := -1000.0; x < 1000; x += 7 {
			for y := -600.0; y < 600; y += 7 {
				pos := paint.XY(x, y)
				if solid := r.tileMap.IsSolid(r.tileMap.CellOf(pos.Fixed())); solid == (r.kindAt(r.pixelAt(pos), 0, 0) == tileOpen) {
					t.Fatalf("%s: the painted floor and the walkable area differ at %v", key, pos)
				}
			}
		}
	}
}

func TestEveryThemeCanBuildAGridWithNoOuterWall(t *testing.T) {
	bare, err := tilemap.Parse([]string{"1234", "5678"})
	if err != nil {
		t.Fatal(err)
	}
	for key, theme := range builtInLooks(t).Look {
		r, picture := Renderer{layout: newLayout(bare), theme: theme}, image.NewRGBA(image.Rect(0, 0, 200, 160))
		r.PaintOntoGround(picture, image.Pt(-100, -80))
		if r.kindAt(image.Point{}, -1, 0) != tileWall || !picture.Opaque() {
			t.Errorf("%s paints no outer wall", key)
		}
	}
}

func TestEveryMapAndGameTypeHasAnIconAndEveryWalledMapATheme(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	themes := builtInLooks(t).Look
	for _, m := range data.BuiltIn().Maps {
		if names = append(names, "icon/"+m.Look); m.TileMap != nil && themes[m.Look] == nil {
			t.Errorf("%s has no theme", m.Key)
		}
	}
	for _, mode := range data.BuiltIn().Modes {
		names = append(names, "icon/"+mode.Look)
	}
	for _, name := range names {
		if sprites.Sprite(name) == nil {
			t.Errorf("there is no sprite %s", name)
		}
	}
}

func TestBannersUseTheNearestTeamsColor(t *testing.T) {
	looks := builtInLooks(t)
	for key := range looks.Look {
		var flown [2]int
		for _, f := range RendererFor(newWorldOnMap(t, key), looks, nil).decorations {
			if f.kind == banner || f.kind == flag {
				if flown[f.team]++; (f.pos.X < 0) != (f.team == 0) {
					t.Errorf("%s has team %d's colours at %v", key, f.team, f.pos)
				}
			}
		}
		if min(flown[0], flown[1]) < 3 {
			t.Errorf("%s has %v banners for each team", key, flown)
		}
	}
}

func TestGatesGlowOnlyForAnIncomingWave(t *testing.T) {
	w := newWorldOnMap(t, "cloister")
	last := int32(len(w.Mode().Waves.List))
	for wave, want := range map[world.Wave]float64{
		{Number: 1, BreakTimer: 6 * fixed.Second}: 0, {Number: 1, BreakTimer: 2 * fixed.Second}: 0.5,
		{Number: 2, RemainingSpawns: 3}: 1, {Number: 2}: 0, {Number: last, BreakTimer: 1}: 0,
	} {
		if w.Run.Wave = wave; gateGlow(w) != want {
			t.Errorf("%+v glows by %v, want %v", wave, gateGlow(w), want)
		}
	}
}

func TestTheCrystalBreaksOnlyWithItsLastHP(t *testing.T) {
	for health, want := range map[float64]int{1: 0, 0.6: 1, 0.3: 2, 0.001: 3, 0: 4} {
		if got := crackFrame(health); got != want {
			t.Errorf("at %v it shows frame %d, want %d", health, got, want)
		}
	}
}

// BenchmarkPaintingAView measures the extra cost of a match's first frame.
func BenchmarkPaintingAView(b *testing.B) {
	r, picture := RendererFor(newWorldOnMap(b, "ramparts"), builtInLooks(b), nil), image.NewRGBA(image.Rect(0, 0, 640, 360))
	for b.Loop() {
		r.PaintOntoGround(picture, image.Pt(-320, -180))
	}
}
