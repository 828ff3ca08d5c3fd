package walledmap

import (
	"image"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/paint"
)

// worldOn is a match of the crystal's game type, on a built-in map.
func worldOn(t testing.TB, key string) *world.World {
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

func TestWhatIsPaintedAsFloorIsWhereABodyCanBe(t *testing.T) {
	for key := range themes {
		site := SiteOf(worldOn(t, key), nil)
		for x := -1000.0; x < 1000; x += 7 {
			for y := -600.0; y < 600; y += 7 {
				at := paint.XY(x, y)
				if solid := site.floor.Solid(site.floor.CellOf(at.Fixed())); solid == (site.partAt(site.pixelAt(at), 0, 0) == open) {
					t.Fatalf("%s misleads at %v", key, at)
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
	for key, look := range themes {
		site, picture := Site{plan: newPlan(bare), theme: look}, image.NewRGBA(image.Rect(0, 0, 200, 160))
		site.PaintOver(picture, image.Pt(-100, -80))
		if site.partAt(image.Point{}, -1, 0) != wall || !picture.Opaque() {
			t.Errorf("%s leaves it open", key)
		}
	}
}

func TestEveryThemeAndGameTypeHasItsSprites(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, look := range themes {
		names = append(append(names, look.litter...), look.cover, look.ornament, look.sconce, look.post)
	}
	for _, m := range data.BuiltIn().Maps {
		if names = append(names, "icon/"+m.Look); m.Floor != nil && themes[m.Look] == nil {
			t.Errorf("%s has no theme", m.Key)
		}
	}
	for _, mode := range data.BuiltIn().Modes {
		names = append(names, "icon/"+mode.Look)
	}
	for _, name := range names {
		if sprites.Sprite(name) == nil {
			t.Errorf("%s is not drawn", name)
		}
	}
}

func TestEachSideFliesItsOwnColours(t *testing.T) {
	for key := range themes {
		var flown [2]int
		for _, f := range SiteOf(worldOn(t, key), nil).fittings {
			if f.kind == banner || f.kind == flag {
				if flown[f.team]++; (f.at.X < 0) != (f.team == 0) {
					t.Errorf("%s has team %d's colours at %v", key, f.team, f.at)
				}
			}
		}
		if min(flown[0], flown[1]) < 3 {
			t.Errorf("%s flies %v", key, flown)
		}
	}
}

func TestGatesGlowOnlyForAWaveThatComes(t *testing.T) {
	w := worldOn(t, "cloister")
	last := int32(len(w.Mode().Waves.List))
	for wave, want := range map[world.Wave]float64{
		{Number: 1, RestLeft: 6 * fixed.Second}: 0, {Number: 1, RestLeft: 2 * fixed.Second}: 0.5,
		{Number: 2, ToCome: 3}: 1, {Number: 2}: 0, {Number: last, RestLeft: 1}: 0,
	} {
		if w.Run.Wave = wave; gateHeat(w) != want {
			t.Errorf("%+v glows by %v, want %v", wave, gateHeat(w), want)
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

// BenchmarkPaintingAView is what the first frame of a match adds.
func BenchmarkPaintingAView(b *testing.B) {
	site, picture := SiteOf(worldOn(b, "ramparts"), nil), image.NewRGBA(image.Rect(0, 0, 640, 360))
	for b.Loop() {
		site.PaintOver(picture, image.Pt(-320, -180))
	}
}
