package render

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/look"
)

func TestAShotTakesTheColorOfAnElementThatItsRowLacks(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	id, err := w.Rules.FindAutoWeapon("iron-shortbow")
	if err != nil {
		t.Fatal(err)
	}
	for element := data.Fire; element <= data.Venom; element++ {
		for _, w.Rules.AutoWeapons[id].Element = range []data.Element{data.NoElement, element} {
			w.Shots = append(w.Shots[:0], newShot(id, 0))
			w.Shots[0].Element = element
			if got := hasColor(s.drawFrame(0).friendly, look.ElementColor(element)); got != (w.Rules.AutoWeapons[id].Element != element) {
				t.Errorf("a %s shot of a row with element %d has its colour: %v", data.ElementNames[element], w.Rules.AutoWeapons[id].Element, got)
			}
		}
	}
}

func TestDamageOverTimeShowsANumberAndNoFlash(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	w.Enemies = append(w.Enemies[:0], newEnemy(findEnemy(w, (*data.Enemy).IsHorde)))
	bare := s.drawFrame(0)
	hit := s.drawFrame(0, world.EventKey{Kind: world.EnemyHitByStatus, Status: data.Poisoned, Subject: w.Enemies[0].ID})
	if len(hit.marks) <= len(bare.marks) || !slices.Equal(hit.bodies, bare.bodies) {
		t.Errorf("the marks went from %d vertices to %d, and the bodies from %d to %d", len(bare.marks), len(hit.marks), len(bare.bodies), len(hit.bodies))
	}
}

func TestAHundredCriticalHitsDrawLittleMoreThanOne(t *testing.T) {
	drawn := func(hits int, isCritical bool) int {
		s := newFixture(t)
		s.DamageNumbers = false
		bare := len(s.drawFrame(0).vertices())
		for i := range hits {
			s.view.Events = append(s.view.Events, world.Event{EventKey: world.EventKey{Kind: world.EnemyHit, Subject: world.ID(i)}, IsCritical: isCritical})
		}
		s.drawLayers(s.screen, &s.view, s.focus, 0)
		return len(s.readVertices().vertices()) - bare
	}
	if plain, one, many := drawn(1, false), drawn(1, true), drawn(100, true); one <= plain || many > 5*one {
		t.Errorf("a plain hit draws %d vertices, a critical one %d, and a hundred %d", plain, one, many)
	}
}

func TestEachReactionLooksDifferentAndASharedOneHasBothColors(t *testing.T) {
	s := newFixture(t)
	rules, seen := s.view.World.Rules, map[string]bool{}
	for _, reaction := range rules.Reactions {
		name := rules.AutoWeapons[reaction.Do.Cast.ID].Look
		if s.looks.autoWeapons.Look[name] == nil || seen[name] {
			t.Errorf("%s has no look of its own", reaction.Key)
		}
		seen[name] = true
	}
	for other := range world.SeatID(2) {
		s.settle()
		s.drawFrame(maxFrameTime, world.EventKey{Kind: world.Reacted, Other: other})
		air := slices.DeleteFunc(s.drawFrame(0).friendly, func(v ebiten.Vertex) bool { return v.ColorA < 0.9 })
		if both := hasColor(air, s.context.SeatColor(0)) && hasColor(air, s.context.SeatColor(1)); both != (other == 1) {
			t.Errorf("with seat %d as the other hero, both colours show: %v", other, both)
		}
	}
}

func TestABondShowsBothElementsFraysAndGoesAway(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	for seat, element := range []data.Element{data.Fire, data.Venom} {
		id := slices.IndexFunc(w.Rules.AutoWeapons, func(row data.AutoWeapon) bool { return row.IsEvolution() && row.Element == element })
		w.Heroes[seat].AutoWeapons[0] = world.WeaponState{ID: data.AutoWeaponID(id), Level: 1, Evolved: true}
	}
	bondAt := func(distance fixed.Num, isBonded bool) []ebiten.Vertex {
		w.Heroes[1].Pos, w.Run.Pair(0, 1).IsBonded = w.Heroes[0].Pos.Add(fixed.Vec{X: distance}), isBonded
		return s.settle().friendly
	}
	far := w.Rules.Hero.Bond.BreakRange
	none, slack, strained := bondAt(far/2, false), bondAt(far/2, true), bondAt(far, true)
	if !hasColor(slack, look.ElementColor(data.Fire)) || !hasColor(slack, look.ElementColor(data.Venom)) {
		t.Error("it lacks an element's colour")
	}
	if len(slack) <= len(none) || len(strained) == len(slack) || len(bondAt(far/2, false)) != len(none) {
		t.Errorf("%d vertices with no bond, %d with a slack one and %d with a strained one", len(none), len(slack), len(strained))
	}
}

func TestAnEvolutionWaitsUntilTheWorldGoesOn(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	w.WaitingFor = 1
	bare := len(s.drawFrame(0).vertices())
	s.drawFrame(time.Second, world.EventKey{Kind: world.WeaponEvolved})
	if len(s.settle().vertices()) > bare+50 { // the scenery twinkles
		t.Error("it plays while the world stands still")
	}
	if w.WaitingFor = 0; len(s.drawFrame(0).vertices()) < bare+200 {
		t.Error("it does not play afterwards")
	}
}

func TestABossChestIsHiddenUntilItArrives(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	bare := s.drawFrame(0).vertices()
	w.Pickups = append(w.Pickups[:0], world.Pickup{Entity: testEntity(), Kind: data.Chest, VisibleTo: 1, HasRelic: true, Delay: 1})
	if !slices.Equal(s.drawFrame(0).vertices(), bare) {
		t.Error("it shows early")
	}
	w.Pickups[0].Delay = 0
	arriving, standing := len(s.drawFrame(0).vertices()), len(s.settle().vertices())
	w.Pickups[0].HasRelic = false
	if plain := len(s.drawFrame(0).vertices()); arriving <= standing || standing <= plain {
		t.Errorf("%d vertices as it arrives, %d afterwards, and %d for a plain chest", arriving, standing, plain)
	}
}

func TestOnlyOnesOwnDashGlintsWhenReady(t *testing.T) {
	s := newFixture(t)
	for _, seat := range []int{1, 0} {
		cooldown := &s.view.World.Heroes[seat].Cooldowns[data.DashSlot]
		*cooldown = 1
		before := len(s.drawFrame(0).marks)
		if *cooldown = 0; (len(s.drawFrame(0).marks) > before) != (seat == 0) {
			t.Errorf("seat %d's glint is wrong", seat)
		}
	}
}

func TestAStackOfPoolsIsLittleStrongerThanOne(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	bare := totalColor(s.drawFrame(0).friendly)
	var totals []float64
	for range 6 {
		w.Shots = append(w.Shots, newShot(s.autoWeaponWith(t, data.Pool), 0))
		totals = append(totals, totalColor(s.drawFrame(0).friendly)-bare)
	}
	if totals[5] > 2*totals[0] {
		t.Errorf("the total colour grows as %v", totals)
	}
}

func TestClutterFadesTeammatesMoreThanOneself(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	own, team := s.context.WeaponOpacity(0), s.context.WeaponOpacity(1)
	for range 400 {
		w.Shots = append(w.Shots, newShot(s.autoWeaponWith(t, data.Seek), 0))
	}
	s.settle()
	if own, team = s.context.WeaponOpacity(0)/own, s.context.WeaponOpacity(1)/team; own > 0.9 || own < 0.5 || team >= own {
		t.Errorf("one's own effects keep %v of their opacity, and a teammate's %v", own, team)
	}
}
