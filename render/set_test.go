package render

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

// set is a scene of two heroes and nothing else, whose triangles a test can read. Seat 0 is one's own.
type set struct {
	*Scene
	view   view.View
	focus  Focus
	screen *ebiten.Image
}

func newSet(t *testing.T) *set {
	t.Helper()
	sprites, rules := load(t)
	match, err := bot.NewMatch(rules, world.DefaultSettings(rules, 0), bot.Entrant{}, bot.Entrant{})
	if err != nil {
		t.Fatal(err)
	}
	w := match.World
	s := &set{
		Scene: NewScene(sprites), view: view.View{World: w, Previous: w, Confirmed: w},
		focus: Focus{Own: 1}, screen: ebiten.NewImage(1280, 720),
	}
	s.frame(time.Second)
	s.frame(time.Second) // the heroes have faded in
	return s
}

// picture is the vertices of one frame.
type picture struct{ friendly, bodies, hostile, marks []ebiten.Vertex }

func (s *set) frame(elapsed time.Duration, events ...world.EventKey) picture {
	s.view.Events = nil
	for _, key := range events {
		s.view.Events = append(s.view.Events, world.Event{EventKey: key, Reach: 100 * fixed.One, Pos: fixed.Vec{X: 150 * fixed.One}})
	}
	s.compose(s.screen, &s.view, s.focus, elapsed)
	defer s.stage.Present(s.screen)
	both := func(c *paint.Canvas) []ebiten.Vertex { return slices.Concat(c.Sprites.Vertices, c.Shapes.Vertices) }
	return picture{
		friendly: slices.Concat(s.stage.Floor.Shapes.Vertices, both(s.stage.Air)), hostile: both(s.stage.Danger),
		bodies: slices.Clone(s.stage.Bodies.Sprites.Vertices), marks: slices.Clone(s.stage.Marks.Sprites.Vertices),
	}
}

func (s *set) power(t *testing.T, behaviour data.PowerBehaviour) data.PowerID {
	t.Helper()
	id := slices.IndexFunc(s.view.World.Rules.Powers, func(p data.Power) bool { return p.Behaviour == behaviour })
	if id < 0 {
		t.Fatalf("no power has behaviour %v", behaviour)
	}
	return data.PowerID(id)
}

// keyedEntity is something a little to the right of the heroes.
func keyedEntity() world.Entity { return world.Entity{ID: 7, Pos: fixed.Vec{X: 200 * fixed.One}} }

func shotOf(power data.PowerID, owner world.SeatID) world.Shot {
	return world.Shot{Entity: keyedEntity(), Power: power, Owner: owner, Radius: 20 * fixed.One, Life: 50, Span: 100}
}

func hazardOf(shape world.Shape) world.Hazard {
	return world.Hazard{Entity: keyedEntity(), Shape: shape, Radius: 10 * fixed.One, Reach: 300 * fixed.One, Life: 50, Span: 100}
}

// ink is how much colour some vertices carry.
func ink(vertices []ebiten.Vertex) (sum float64) {
	for _, v := range vertices {
		sum += float64(v.ColorR + v.ColorG + v.ColorB + v.ColorA)
	}
	return sum
}
