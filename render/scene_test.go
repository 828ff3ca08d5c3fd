package render

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/bot"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
)

// With no display Ebitengine only queues what is drawn, which still runs all of the scene's code.

// The tests share the sprites and the looks, which are slow to load and never change.
var (
	loadSprites = sync.OnceValues(atlas.Load)
	sharedLooks = sync.OnceValue(func() *Looks {
		sprites, _ := loadSprites() // loadBuiltIn reports the error
		return BuiltInLooks(sprites)
	})
)

func loadBuiltIn(t testing.TB) (*atlas.Atlas, *data.Rules) {
	t.Helper()
	sprites, err := loadSprites()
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
			t.Errorf("there is no sprite %s", name)
		}
	}
}

func TestTheFollowedHeroIsInTheMiddle(t *testing.T) {
	_, rules := loadBuiltIn(t)
	scene := NewScene(sharedLooks())
	scene.Shake = false
	hero := drawBotMatch(t, scene, rules).Heroes[0].Pos
	if middle := scene.ToWorld(400, 300); !middle.IsWithin(hero, fixed.One) {
		t.Errorf("the middle is %v, and the hero at %v", middle, hero)
	}
}

func TestFreeCameraCentersOnItsTarget(t *testing.T) {
	_, rules := loadBuiltIn(t)
	scene := NewScene(sharedLooks())
	scene.Shake = false
	w, place := drawBotMatch(t, scene, rules), fixed.Vec{X: 5000 * fixed.One, Y: -300 * fixed.One}
	scene.Draw(ebiten.NewImage(800, 600), &view.View{World: w, Previous: w, Confirmed: w}, Focus{FreeCamera: &place}, 0)
	if middle := scene.ToWorld(400, 300); !middle.IsWithin(place, fixed.One) {
		t.Errorf("the middle is %v, want %v", middle, place)
	}
}

func TestRowsWithAnUnknownLookAreDrawnLikeTheDefault(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	rules, walker := w.Rules, findEnemy(w, (*data.Enemy).IsHorde)
	for _, c := range []struct {
		look   *string
		sameAs string
		add    func()
	}{
		{&rules.Enemies[walker].Look, "shambler", func() { w.Enemies = append(w.Enemies, newEnemy(walker)) }},
		{&rules.Classes[0].Look, "knight", func() {}},
		{&rules.Attacks[0].Look, "orb", func() { w.Hazards = append(w.Hazards, newHazard(world.Circle)) }},
		{&rules.AutoWeapons[s.autoWeaponWith(t, data.Volley)].Look, "iron-shortbow", func() {
			w.Shots = append(w.Shots, newShot(s.autoWeaponWith(t, data.Volley), 0))
		}},
	} {
		c.add()
		drawAs := func(look string) []ebiten.Vertex {
			*c.look = look
			w.RunCount++ // looks are resolved once per run
			s.context.Time = 0
			return s.drawFrame(maxFrameTime).vertices()
		}
		if !slices.Equal(drawAs("unknown"), drawAs(c.sameAs)) {
			t.Errorf("an unknown look is not drawn like %s", c.sameAs)
		}
	}
}

// playEvent reports whether an event adds to the picture, and fails if its effect outlasts the longest one.
func (s *fixture) playEvent(t *testing.T, key world.EventKey) (visible bool) {
	t.Helper()
	drawEffects := func(steps int) (count int) {
		for range steps {
			s.context.Delta = 0.2
			before := len(s.readVertices().vertices())
			s.state.effects.Draw(s.context)
			count += len(s.readVertices().vertices()) - before
		}
		return count
	}
	s.drawFrame(0, key)
	visible = drawEffects(17) > 0
	if drawEffects(1) > 0 {
		t.Errorf("%+v is still drawn after 3.4 seconds", key)
	}
	s.context.Present(s.screen)
	return visible
}

func TestEveryEventDrawsItsEffectAndThenEnds(t *testing.T) {
	s := newDuelFixture(t)
	w := s.view.World
	w.Heroes[0].Pos = w.TileMap().Gates[0]
	s.eventPos = w.Heroes[0].Pos
	for kind, name := range effectsByEvent {
		key := world.EventKey{Kind: kind, Enemy: findEnemy(w, (*data.Enemy).IsHorde)}
		switch kind {
		case world.BossArrived, world.BossPhaseChanged, world.BossKilled:
			key.Enemy = findEnemy(w, (*data.Enemy).IsBoss)
		case world.HeroKilled:
			key.Seat = foe
		}
		if s.looks.effects[name] == nil || !s.playEvent(t, key) {
			t.Errorf("event %d doesn't draw %q", kind, name)
		}
	}
	for _, name := range otherEffects {
		if s.looks.effects[name] == nil {
			t.Errorf("there is no effect %q", name)
		}
	}
	for rarity, name := range effectsByRarity {
		card := world.Event{EventKey: world.EventKey{Kind: world.CardTaken}, Amount: fixed.FromInt(int32(rarity))}
		if got := effectName(w, &card); got != name || s.looks.effects[name] == nil {
			t.Errorf("a card of rarity %d draws %q, want %q", rarity, got, name)
		}
	}
	for pickup, name := range effectsByPickup {
		if !s.playEvent(t, world.EventKey{Kind: world.PickupCollected, Pickup: pickup}) {
			t.Errorf("pickup %d doesn't draw %q", pickup, name)
		}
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

// A forged snapshot can hold any size, and a mod can come close.
func TestNoSizeOfAnAttackOrAFenceCrashesOrFloodsTheScene(t *testing.T) {
	const huge, maxVertices = 500_000 * fixed.One, 60_000
	s := newFixture(t)
	w := s.view.World
	s.drawFrame(0)
	for id := range data.AttackID(len(w.Rules.Attacks)) {
		w.Hazards = w.Hazards[:0]
		for shape := range world.Hoop + 1 {
			for i, size := range []fixed.Num{-huge, 0, huge, -huge, 0, huge} {
				h := newHazard(shape)
				h.Attack, h.Radius, h.Reach, h.Delay, h.TotalDelay = id, size, size, fixed.Ticks(i/3*10), 20
				w.Hazards = append(w.Hazards, h)
			}
		}
		before := len(s.readVertices().vertices())
		s.looks.attacks.Draw(s.context)
		if count := len(s.readVertices().vertices()) - before; count > maxVertices {
			t.Errorf("%s takes %d vertices", w.Rules.Attacks[id].Key, count)
		}
		s.context.Present(s.screen)
	}
	w.Hazards = nil
	s.raiseFence(t)
	w.Enemies[0].Age, w.Run.Fence.Area.Max = 0, terrain.Cell{X: 1 << 30, Y: 1 << 30}
	if counts := s.drawFrame(0).all(); slices.Max(counts) > maxVertices {
		t.Errorf("a huge fence puts %v vertices on the layers", counts)
	}
}
