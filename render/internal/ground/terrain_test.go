package ground

import (
	"image"
	"slices"
	"testing"

	"altair/render/atlas"
	"altair/render/internal/paint"
)

func tilePixelData(l terrain, tile image.Point) string {
	picture := image.NewRGBA(image.Rect(0, 0, tilePixels, tilePixels))
	l.paintTile(tile, picture)
	return string(picture.Pix)
}

func TestTerrainDependsOnlyOnSeedAndPosition(t *testing.T) {
	seen := map[string]bool{}
	for _, l := range []terrain{{1}, {2}} {
		for x := -100; x < 100; x++ {
			tile := image.Pt(x*cacheColumns, -3)
			pixels, props := tilePixelData(l, tile), l.appendProps(nil, tile)
			if pixels != tilePixelData(l, tile) || !slices.Equal(props, l.appendProps(nil, tile)) {
				t.Fatalf("tile %v of land %v changes", tile, l)
			}
			if seen[pixels] {
				t.Fatalf("tile %v of land %v repeats another", tile, l)
			}
			seen[pixels] = true
		}
	}
}

func TestNothingStandsOnAPath(t *testing.T) {
	l := terrain{7}
	for i := range 10000 {
		for _, p := range l.appendProps(nil, image.Pt(i%100-50, i/100-50)) {
			if p.tall && l.soilAt(p.foot).pathDistance < pathWidth {
				t.Fatalf("%s blocks the path at %v", p.name, p.foot)
			}
		}
	}
}

func TestARunBeginsInTheGraveyardWithTheOtherRegionsNear(t *testing.T) {
	const screen, halfAMinute = 730, 6000
	for seed := range paint.Seed(50) {
		met := map[*region]bool{}
		for step := range 1000 {
			pos := paint.Polar(2.4*float64(step), float64(step)/1000*halfAMinute)
			here := terrain{seed}.soilAt(pos).pickRegion(0.5)
			if met[here] = true; here != &graveyard && pos.Len() < screen {
				t.Fatalf("land %d has another region at %v", seed, pos)
			}
		}
		if len(met) != len(regions) {
			t.Errorf("land %d has %d regions near its start", seed, len(met))
		}
	}
}

func TestEveryPropHasItsSprite(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range regions {
		for _, name := range slices.Concat(r.plants, r.litter, r.clusteredProps, r.loneProps, []string{r.fence, r.lamp}) {
			if sprites.Sprite(name) == nil {
				t.Errorf("%s is not drawn", name)
			}
		}
	}
}
