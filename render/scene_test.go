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

func loadBuiltIn(t testing.TB) (*atlas.Atlas, *data.Rules) {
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

// drawBotMatch draws a second of a late match between bots, and returns its last world.
func drawBotMatch(t *testing.T, scene *Scene, rules *data.Rules) *world.World {
	t.Helper()
	settings := world.DefaultSettings(rules, 0)
	settings.StartAt, settings.Invulnerable = 15*fixed.Minute, true
	match, err := bot.NewSimulation(rules, settings, bot.Player{Class: 0}, bot.Player{Class: 1}, bot.Player{Class: 2})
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
		scene.Draw(screen, &v, Focus{Own: 1, Highlight: world.AllSeats}, time.Second/60)
		if w.Checksum() != before {
			t.Fatal("drawing changed the world")
		}
	}
	return w
}

func TestEveryBuiltInRowHasItsSprite(t *testing.T) {
	sprites, rules := loadBuiltIn(t)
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
	sprites, rules := loadBuiltIn(t)
	scene := NewScene(sprites)
	scene.Shake = false
	hero := drawBotMatch(t, scene, rules).Heroes[0].Pos
	if middle := scene.ToWorld(400, 300); !middle.IsWithin(hero, fixed.One) {
		t.Errorf("the middle is %v, and the hero at %v", middle, hero)
	}
}

func TestFreeCameraCentersOnItsTarget(t *testing.T) {
	sprites, rules := loadBuiltIn(t)
	scene := NewScene(sprites)
	scene.Shake = false
	w, place := drawBotMatch(t, scene, rules), fixed.Vec{X: 5000 * fixed.One, Y: -300 * fixed.One}
	scene.Draw(ebiten.NewImage(800, 600), &view.View{World: w, Previous: w, Confirmed: w}, Focus{FreeCamera: &place}, 0)
	if middle := scene.ToWorld(400, 300); !middle.IsWithin(place, fixed.One) {
		t.Errorf("the middle is %v, want %v", middle, place)
	}
}

func TestRowsWithoutSpritesStillDraw(t *testing.T) {
	sprites, rules := loadBuiltIn(t)
	scene := NewScene(sprites)
	scene.PickupCircles = true
	drawBotMatch(t, scene, rules)

	_, undrawn := loadBuiltIn(t)
	for i := range undrawn.Enemies {
		undrawn.Enemies[i].Look = "undrawn"
	}
	for i := range undrawn.Classes {
		undrawn.Classes[i].Look = "undrawn"
	}
	for i := range undrawn.AutoWeapons {
		undrawn.AutoWeapons[i].Look = "undrawn"
	}
	for i := range undrawn.Attacks {
		undrawn.Attacks[i].Look = "undrawn"
	}
	drawBotMatch(t, scene, undrawn)
}

func TestEveryEventPlaysToItsEnd(t *testing.T) {
	sprites, rules := loadBuiltIn(t)
	scene := NewScene(sprites)
	w := drawBotMatch(t, scene, rules)
	v := view.View{World: w, Previous: w, Confirmed: w}
	add := func(key world.EventKey) {
		v.Events = append(v.Events, world.Event{EventKey: key, Pos: w.Heroes[0].Pos, Reach: 100 * fixed.One})
	}
	for kind := range eventEffects {
		add(world.EventKey{Kind: kind})
	}
	for pickup := range pickupEffects {
		add(world.EventKey{Kind: world.PickupCollected, Pickup: pickup})
	}
	for kind := range data.EnemyID(len(rules.Enemies)) {
		if rules.Enemies[kind].IsBoss() {
			for _, moment := range []world.EventKind{world.BossArrived, world.BossPhaseChanged, world.BossKilled} {
				add(world.EventKey{Kind: moment, Enemy: kind})
			}
		}
	}
	for weapon := range data.AutoWeaponID(len(rules.AutoWeapons)) {
		add(world.EventKey{Kind: world.AutoWeaponFired, AutoWeapon: weapon})
		add(world.EventKey{Kind: world.AutoWeaponLanded, AutoWeapon: weapon})
	}
	screen := ebiten.NewImage(800, 600)
	for range 40 {
		scene.Draw(screen, &v, Focus{Own: 1}, maxFrameTime)
		v.Events = nil
	}
}

func TestHugeRadiusInModdedRulesCostsFewTriangles(t *testing.T) {
	const huge, maxVertices = 500_000 * fixed.One, 20_000
	s := newFixture(t)
	w := s.view.World
	for id := range data.AttackID(len(w.Rules.Attacks)) {
		w.Rules.Attacks[id].Radius = huge
		h := newHazard(world.Circle)
		h.Attack, h.Radius, h.Delay, h.TotalDelay = id, huge, 10, 20
		w.Hazards = append(w.Hazards[:0], h)
		if counts := s.drawFrame(0, world.EventKey{Kind: world.EnemyAttacked, Attack: id}).all(); slices.Max(counts) > maxVertices {
			t.Fatalf("%s puts %v vertices on the layers", w.Rules.Attacks[id].Key, counts)
		}
	}
}
