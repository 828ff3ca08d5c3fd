package render

import (
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/paint"
)

// coverage is how opaque the danger layer's shapes make each art pixel of a view round the world's origin.
type coverage [360][640]float32

// dangerCoverage fills the triangles in software, since a test has no display.
func (s *fixture) dangerCoverage() *coverage {
	s.drawLayers(s.screen, &s.view, s.focus, 0)
	defer s.context.Present(s.screen)
	batch, covered := s.context.Danger.Shapes, new(coverage)
	indices := reflect.ValueOf(batch).Elem().FieldByName("indices")
	s.context.Danger.Dot(paint.Vec{}, 0, paint.Transparent) // shows where the world's origin falls on the layer's image
	origin := batch.Vertices[len(batch.Vertices)-1]
	corner := func(i int) ebiten.Vertex {
		v := batch.Vertices[indices.Index(i).Uint()]
		v.DstX, v.DstY = v.DstX-origin.DstX+320, v.DstY-origin.DstY+180
		return v
	}
	for i := 0; i < indices.Len(); i += 3 {
		covered.fill(corner(i), corner(i+1), corner(i+2))
	}
	return covered
}

// fill leaves out dark shapes, which are only there for contrast.
func (c *coverage) fill(p, q, r ebiten.Vertex) {
	side := func(a, b ebiten.Vertex, x, y float32) float32 {
		return (b.DstX-a.DstX)*(y-a.DstY) - (b.DstY-a.DstY)*(x-a.DstX)
	}
	area := side(p, q, r.DstX, r.DstY)
	for y := max(int(min(p.DstY, q.DstY, r.DstY)), 0); y <= min(int(max(p.DstY, q.DstY, r.DstY)), len(c)-1) && area != 0; y++ {
		for x := max(int(min(p.DstX, q.DstX, r.DstX)), 0); x <= min(int(max(p.DstX, q.DstX, r.DstX)), len(c[0])-1); x++ {
			px, py := float32(x)+0.501, float32(y)+0.502
			if u, v, w := side(q, r, px, py)/area, side(r, p, px, py)/area, side(p, q, px, py)/area; min(u, v, w) >= 0 {
				if red := u*p.ColorR + v*q.ColorR + w*r.ColorR; red > 0.05 {
					c[y][x] += (1 - c[y][x]) * red
				}
			}
		}
	}
}

// share is the part of a square, round the middle of the view, that is noticeably tinted.
func (c *coverage) share(half int) (share float64) {
	for y := 180 - half; y < 180+half; y++ {
		for _, opacity := range c[y][320-half : 320+half] {
			if opacity > 0.15 {
				share += 1 / float64(4*half*half)
			}
		}
	}
	return share
}

func (s *fixture) warningOf(t *testing.T, attack string, shape world.HazardShape) world.Hazard {
	t.Helper()
	id, err := s.view.World.Rules.FindAttack(attack)
	if err != nil {
		t.Fatal(err)
	}
	hazard := newHazard(shape)
	hazard.Attack, hazard.Pos, hazard.Radius, hazard.Reach, hazard.Arc = id, fixed.Vec{}, 120*fixed.One, 140*fixed.One, 270*fixed.One
	if hazard.Delay, hazard.TotalDelay = 10, 100; shape == world.Lane {
		hazard.Pos.X, hazard.Radius, hazard.Reach = -150*fixed.One, 40*fixed.One, 300*fixed.One
	}
	return hazard
}

var attackKinds = map[string]world.HazardShape{
	"slam": world.Circle, "bone-spikes": world.Circle, "void-zones": world.Circle, "cleave": world.Fan,
	"lunge": world.Lane, "laser": world.Lane, "orb": world.Missile, "bone-fan": world.Missile,
}

func TestOverlappingTelegraphsLeaveMostOfTheGroundClear(t *testing.T) {
	s := newFixture(t)
	for attack, shape := range attackKinds {
		s.view.World.Hazards = nil
		for i := range int32(3) {
			hazard := s.warningOf(t, attack, shape)
			hazard.ID += world.ID(i)
			hazard.Pos = hazard.Pos.Add(fixed.TurnFraction(i, 3).Vec(17 * fixed.One))
			s.view.World.Hazards = append(s.view.World.Hazards, hazard)
		}
		if share := s.dangerCoverage().share(35); shape != world.Missile && (share < 0.01 || share > 0.5) {
			t.Errorf("three warnings of %s tint %.0f%% of the ground", attack, 100*share)
		}
	}
}

func TestEachKindOfAttackHasAShapeOfItsOwn(t *testing.T) {
	s, seen := newFixture(t), map[string]*coverage{}
	for attack, shape := range attackKinds {
		hazard := s.warningOf(t, attack, shape)
		if shape == world.Missile {
			hazard.Delay, hazard.Radius = 0, 10*fixed.One
		}
		s.view.World.Hazards = []world.Hazard{hazard}
		own := s.dangerCoverage()
		for other, theirs := range seen {
			var both, either int
			for y := range own {
				for x := range own[y] {
					tinted := []bool{own[y][x] > 0.15, theirs[y][x] > 0.15}
					both, either = both+int(world.BoolToByte(!slices.Contains(tinted, false))), either+int(world.BoolToByte(slices.Contains(tinted, true)))
				}
			}
			if 2*both >= either {
				t.Errorf("%s and %s share %d of %d pixels", attack, other, both, either)
			}
		}
		seen[attack] = own
	}
}
