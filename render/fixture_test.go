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

// fixture is a scene with two heroes and nothing else, whose vertices a test can read. Seat 0 is the local player.
type fixture struct {
	*Scene
	view     view.View
	focus    Focus
	eventPos fixed.Vec
	screen   *ebiten.Image
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	_, rules := loadBuiltIn(t)
	match, err := bot.NewSimulation(rules, world.DefaultSettings(rules, 0), bot.Player{}, bot.Player{})
	if err != nil {
		t.Fatal(err)
	}
	w := match.World
	s := &fixture{
		Scene: NewScene(sharedLooks()), view: view.View{World: w, Previous: w, Confirmed: w},
		focus: Focus{Own: 1}, eventPos: fixed.Vec{X: 150 * fixed.One}, screen: ebiten.NewImage(1280, 720),
	}
	s.drawFrame(time.Second)
	s.drawFrame(time.Second) // the heroes have faded in
	return s
}

type frameVertices struct{ friendly, bodies, hostile, marks []ebiten.Vertex }

func (s *fixture) drawFrame(elapsed time.Duration, events ...world.EventKey) frameVertices {
	s.view.Events = nil
	for _, key := range events {
		s.view.Events = append(s.view.Events, world.Event{EventKey: key, Reach: 100 * fixed.One, Pos: s.eventPos})
	}
	s.drawLayers(s.screen, &s.view, s.focus, elapsed)
	defer s.context.Present(s.screen)
	return s.readVertices()
}

func (p frameVertices) vertices() []ebiten.Vertex {
	return slices.Concat(p.friendly, p.bodies, p.hostile, p.marks)
}

func (s *fixture) readVertices() frameVertices {
	both := func(c *paint.Canvas) []ebiten.Vertex { return slices.Concat(c.Sprites.Vertices, c.Shapes.Vertices) }
	return frameVertices{
		friendly: slices.Concat(s.context.Floor.Shapes.Vertices, both(s.context.Air)), hostile: both(s.context.Danger),
		bodies: slices.Clone(s.context.Bodies.Sprites.Vertices), marks: slices.Clone(s.context.Marks.Sprites.Vertices),
	}
}

func (s *fixture) autoWeaponWith(t *testing.T, behaviour data.AutoWeaponBehaviour) data.AutoWeaponID {
	t.Helper()
	id := slices.IndexFunc(s.view.World.Rules.AutoWeapons, func(p data.AutoWeapon) bool { return p.Behaviour == behaviour })
	if id < 0 {
		t.Fatalf("no auto weapon has behaviour %v", behaviour)
	}
	return data.AutoWeaponID(id)
}

// testEntity is something a little to the right of the heroes.
func testEntity() world.Entity { return world.Entity{ID: 7, Pos: fixed.Vec{X: 200 * fixed.One}} }

func newShot(weapon data.AutoWeaponID, owner world.SeatID) world.Shot {
	return world.Shot{Entity: testEntity(), Source: world.Source{Weapon: weapon, Owner: owner}, Radius: 20 * fixed.One, Life: 50, TotalLife: 100}
}

func findEnemy(w *world.World, is func(*data.Enemy) bool) data.EnemyID {
	return data.EnemyID(slices.IndexFunc(w.Rules.Enemies, func(e data.Enemy) bool { return is(&e) }))
}

func newEnemy(kind data.EnemyID) world.Enemy {
	return world.Enemy{Entity: testEntity(), Kind: kind, HP: fixed.One, MaxHP: fixed.One, Age: fixed.Minute}
}

func newHazard(shape world.HazardShape) world.Hazard {
	return world.Hazard{Entity: testEntity(), Shape: shape, Radius: 10 * fixed.One, Reach: 300 * fixed.One, Life: 50, TotalLife: 100}
}

// totalColor is the sum of the vertices' colours.
func totalColor(vertices []ebiten.Vertex) (sum float64) {
	for _, v := range vertices {
		sum += float64(v.ColorR + v.ColorG + v.ColorB + v.ColorA)
	}
	return sum
}
