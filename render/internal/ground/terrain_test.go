package ground

import (
	"image"
	"slices"
	"testing"

	"altair/render/internal/layer/layertest"
	"altair/render/internal/paint"
)

func builtInLand(t *testing.T) *Land { return &layertest.Looks[Looks](t, "ground").Default }

func tilePixelData(l terrain, tile image.Point) string {
	picture := image.NewRGBA(image.Rect(0, 0, tilePixels, tilePixels))
	l.paintTile(tile, picture)
	return string(picture.Pix)
}

func TestTerrainDependsOnlyOnSeedAndPosition(t *testing.T) {
	land, seen := builtInLand(t), map[string]bool{}
	for _, l := range []terrain{{1, land}, {2, land}} {
		for x := -100; x < 100; x++ {
			tile := image.Pt(x*cacheColumns, -3)
			pixels, props := tilePixelData(l, tile), l.appendProps(nil, tile)
			if pixels != tilePixelData(l, tile) || !slices.Equal(props, l.appendProps(nil, tile)) {
				t.Fatalf("tile %v of seed %v changes", tile, l.seed)
			}
			if seen[pixels] {
				t.Fatalf("tile %v of seed %v repeats another", tile, l.seed)
			}
			seen[pixels] = true
		}
	}
}

func TestNothingStandsOnAPath(t *testing.T) {
	l := terrain{7, builtInLand(t)}
	for i := range 10000 {
		for _, p := range l.appendProps(nil, image.Pt(i%100-50, i/100-50)) {
			if p.tall && l.soilAt(p.foot).pathDistance < pathWidth {
				t.Fatalf("a prop blocks the path at %v", p.foot)
			}
		}
	}
}

func TestARunBeginsInTheGraveyardWithTheOtherRegionsNear(t *testing.T) {
	const screen, halfAMinute = 730, 6000
	looks := layertest.Looks[Looks](t, "ground")
	for seed := range paint.Seed(50) {
		met := map[*Region]bool{}
		for step := range 1000 {
			pos := paint.Polar(2.4*float64(step), float64(step)/1000*halfAMinute)
			l := terrain{seed, &looks.Default}
			here := l.pickRegion(l.soilAt(pos), 0.5)
			if met[here] = true; here != looks.Region["graveyard"] && pos.Len() < screen {
				t.Fatalf("seed %d has another region at %v", seed, pos)
			}
		}
		if len(met) != len(looks.Default.Regions) {
			t.Errorf("seed %d has %d regions near its start", seed, len(met))
		}
	}
}
