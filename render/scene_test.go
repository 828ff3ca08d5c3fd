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
	"altair/render/atlas"
)

// With no display Ebitengine only queues what is drawn, which still runs all of the scene's code.

func load(t testing.TB) (*atlas.Atlas, *data.Rules) {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	return sprites, rules
}

// watch draws a second of a late match between bots, and returns its last world.
func watch(t *testing.T, scene *Scene, rules *data.Rules) *world.World {
	t.Helper()
	settings := world.DefaultSettings(rules, 0)
	settings.StartAt, settings.Invulnerable = 15*fixed.Minute, true
	match, err := bot.NewMatch(rules, settings, bot.Entrant{Class: 0}, bot.Entrant{Class: 1}, bot.Entrant{Class: 2})
	if err != nil {
		t.Fatal(err)
	}
	for range 15 * fixed.Second {
		match.Step()
	}
	w, previous, screen := match.World, match.World.Clone(), ebiten.NewImage(800, 600)
	for range fixed.Second {
		previous.CopyFrom(w)
		match.Step()
		before := w.Checksum()
		v := view.View{World: w, Previous: previous, Confirmed: w, Events: w.Events, Blend: fixed.One}
		scene.Draw(screen, &v, Focus{Own: 1, Highlight: world.Everyone}, time.Second/60)
		if w.Checksum() != before {
			t.Fatal("drawing changed the world")
		}
	}
	return w
}

func TestEveryBuiltInRowHasItsSprite(t *testing.T) {
	sprites, rules := load(t)
	var names []string
	for _, enemy := range rules.Enemies {
		names = append(names, "enemy/"+enemy.Look)
	}
	for _, class := range rules.Classes {
		names = append(names, "hero/"+class.Look, "hero/"+class.Look+"/down")
	}
	for _, name := range names {
		if sprites.Frames(name) == nil {
			t.Errorf("%s is not drawn", name)
		}
	}
}

func TestTheFollowedHeroIsInTheMiddle(t *testing.T) {
	sprites, rules := load(t)
	scene := NewScene(sprites)
	scene.Shake = false
	hero := watch(t, scene, rules).Heroes[0].Pos
	if middle := scene.ToWorld(400, 300); !middle.Near(hero, fixed.One) {
		t.Errorf("the middle is %v, and the hero at %v", middle, hero)
	}
}

func TestARoamingCameraLooksWhereItIsTold(t *testing.T) {
	sprites, rules := load(t)
	scene := NewScene(sprites)
	scene.Shake = false
	w, place := watch(t, scene, rules), fixed.Vec{X: 5000 * fixed.One, Y: -300 * fixed.One}
	scene.Draw(ebiten.NewImage(800, 600), &view.View{World: w, Previous: w, Confirmed: w}, Focus{Roam: &place}, 0)
	if middle := scene.ToWorld(400, 300); !middle.Near(place, fixed.One) {
		t.Errorf("the middle is %v, want %v", middle, place)
	}
}

func TestNewRulesWithUndrawnRowsStillShow(t *testing.T) {
	sprites, rules := load(t)
	scene := NewScene(sprites)
	scene.PickupCircles = true
	watch(t, scene, rules)

	_, undrawn := load(t)
	for i := range undrawn.Enemies {
		undrawn.Enemies[i].Look = "undrawn"
	}
	for i := range undrawn.Classes {
		undrawn.Classes[i].Look = "undrawn"
	}
	for i := range undrawn.Powers {
		undrawn.Powers[i].Look = "undrawn"
	}
	for i := range undrawn.Attacks {
		undrawn.Attacks[i].Look = "undrawn"
	}
	watch(t, scene, undrawn)
}

func TestEveryEventPlaysToItsEnd(t *testing.T) {
	sprites, rules := load(t)
	scene := NewScene(sprites)
	w := watch(t, scene, rules)
	v := view.View{World: w, Previous: w, Confirmed: w}
	add := func(key world.EventKey) {
		v.Events = append(v.Events, world.Event{EventKey: key, Pos: w.Heroes[0].Pos, Reach: 100 * fixed.One})
	}
	for kind := range cues {
		add(world.EventKey{Kind: kind})
	}
	for pickup := range finds {
		add(world.EventKey{Kind: world.Collected, Pickup: pickup})
	}
	for kind := range data.EnemyID(len(rules.Enemies)) {
		if rules.Enemies[kind].IsBoss() {
			for _, moment := range []world.EventKind{world.BossArrived, world.BossEnraged, world.BossSlain} {
				add(world.EventKey{Kind: moment, Enemy: kind})
			}
		}
	}
	for power := range data.PowerID(len(rules.Powers)) {
		add(world.EventKey{Kind: world.PowerFired, Power: power})
		add(world.EventKey{Kind: world.PowerLanded, Power: power})
	}
	screen := ebiten.NewImage(800, 600)
	for range 40 {
		scene.Draw(screen, &v, Focus{Own: 1}, longestFrame)
		v.Events = nil
	}
}

func TestAVastRadiusInEditedRulesCostsFewTriangles(t *testing.T) {
	const vast, mostVertices = 500_000 * fixed.One, 20_000
	s := newSet(t)
	w := s.view.World
	for id := range data.AttackID(len(w.Rules.Attacks)) {
		w.Rules.Attacks[id].Radius = vast
		h := hazardOf(world.Circle)
		h.Attack, h.Radius, h.Delay, h.Warning = id, vast, 10, 20
		w.Hazards = append(w.Hazards[:0], h)
		if counts := s.frame(0, world.EventKey{Kind: world.EnemyStruck, Attack: id}).all(); slices.Max(counts) > mostVertices {
			t.Fatalf("%s puts %v vertices on the layers", w.Rules.Attacks[id].Key, counts)
		}
	}
}
