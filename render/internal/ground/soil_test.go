package ground

import (
	"fmt"
	"image"
	"testing"

	"altair/render/internal/paint"
)

func TestTheGroundDependsOnlyOnSeedAndPosition(t *testing.T) {
	f, seen := newFixture(t), map[string]bool{}
	describe := func(l landscape, patch image.Point) string {
		f.cells.update(nil, l, cellsAffecting(image.Rectangle{Min: patch, Max: patch.Add(image.Pt(1, 1))}), 0)
		f.painter.paint(l, &f.cells, patch, f.scratch)
		return fmt.Sprint(l.appendLitter(nil, patch, &f.cells), l.decoration(patch)) + string(f.scratch.Pix)
	}
	for seed := range paint.Seed(2) {
		for x := -100; x < 100; x++ {
			l, patch := landscape{seed: seed, Land: &f.looks.Default}, image.Pt(x*cacheColumns, -3)
			if first := describe(l, patch); first != describe(l, patch) {
				t.Fatalf("patch %v of seed %v changes", patch, l.seed)
			}
			if seen[string(f.scratch.Pix)] {
				t.Fatalf("patch %v of seed %v repeats another", patch, l.seed)
			}
			seen[string(f.scratch.Pix)] = true
		}
	}
}

func TestNoDecorationStandsOnAPath(t *testing.T) {
	l := landscape{seed: 7, Land: &newFixture(t).looks.Default}
	for i := range 10000 {
		if p := l.decoration(image.Pt(i%100-50, i/100-50)); p.sprite != nil && l.soilAt(p.foot).pathDistance < pathWidth {
			t.Fatalf("a prop blocks the path at %v", p.foot)
		}
	}
}

func TestARunBeginsInTheGraveyardWithTheOtherRegionsNear(t *testing.T) {
	const screen, halfAMinute = 730, 6000
	looks := newFixture(t).looks
	for seed := range paint.Seed(50) {
		met := map[*Region]bool{}
		for step := range 1000 {
			pos := paint.Polar(2.4*float64(step), float64(step)/1000*halfAMinute)
			l := landscape{seed: seed, Land: &looks.Default}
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
