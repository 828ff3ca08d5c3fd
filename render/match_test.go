package render

import (
	"slices"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/bot"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

// The other two seats in newDuelFixture.
const foe, friend world.SeatID = 1, 2

// newDuelFixture has three heroes in a row, in a team match.
func newDuelFixture(t *testing.T) *fixture {
	t.Helper()
	s := newFixture(t)
	rules := s.view.World.Rules
	mode := slices.IndexFunc(rules.Modes, func(m data.Mode) bool { return m.Key == "team-slayer" })
	match, err := bot.NewSimulation(rules, world.DefaultSettings(rules, data.ModeID(mode)), bot.Player{}, bot.Player{}, bot.Player{})
	if err != nil {
		t.Fatal(err)
	}
	w := match.World
	w.RunCount++ // so that the scene starts afresh
	w.Seats[0].Team, w.Seats[foe].Team, w.Seats[friend].Team = 0, 1, 0
	for id, x := range [...]int32{0, 400, -100} {
		w.Heroes[id].Pos, w.Heroes[id].ImmuneTimer = fixed.Vec{X: fixed.FromInt(x)}, 0
	}
	s.view = view.View{World: w, Previous: w, Confirmed: w}
	s.Shake = false
	for range 20 {
		s.drawFrame(time.Second)
	}
	return s
}

func (p frameVertices) all() []int {
	return []int{len(p.friendly), len(p.bodies), len(p.hostile), len(p.marks)}
}

func TestFoeInTheDarkIsNotDrawn(t *testing.T) {
	s := newDuelFixture(t)
	w := s.view.World
	w.Run.Modifiers.Darkness, s.focus.Highlight = true, foe.AsSet()
	w.Seats[foe].Signals.Pings[0] = world.Ping{Kind: world.PingHere, Pos: w.Heroes[foe].Pos}
	var cases []world.EventKey
	for _, kind := range []world.EventKind{world.AimedWeaponUsed, world.AimedWeaponTaken, world.Respawned, world.HeroHealed, world.HeroHitByPlayer} {
		cases = append(cases, world.EventKey{Kind: kind, Seat: foe, Other: friend})
	}
	hidden := s.drawFrame(0, cases...).all()

	w.Heroes[foe].Pos.X = 100 * fixed.One
	if lit := s.drawFrame(0).all(); slices.Equal(lit, hidden) {
		t.Error("an opponent in the light is not drawn")
	}
	w.Heroes[foe].State, w.Heroes[foe].Pos.X, w.Seats[foe].Signals, s.focus.Highlight = world.NoHero, 400*fixed.One, world.Signals{}, 0
	if absent := s.drawFrame(0).all(); !slices.Equal(hidden, absent) {
		t.Errorf("the layers have %v vertices with a hidden opponent, and %v with none", hidden, absent)
	}
}

func TestOnlyFoeProjectilesUseTheDangerColor(t *testing.T) {
	s := newDuelFixture(t)
	w, danger := s.view.World, paint.FromRGBA(s.Palette.DangerColor())
	for id, weapon := range w.Rules.AimedWeapons {
		for _, owner := range []world.SeatID{0, foe, friend} {
			if weapon.Behaviour != data.AimedProjectile && weapon.Behaviour != data.AimedGrenade {
				continue
			}
			shot := world.Projectile{Entity: testEntity(), Owner: owner, Weapon: data.AimedWeaponID(id), Life: 10, TotalLife: 30}
			w.Projectiles = append(w.Projectiles[:0], shot)
			p, dangerous := s.drawFrame(0), false
			for _, v := range slices.Concat(p.hostile, p.friendly) {
				dangerous = dangerous || danger == paint.Color{R: v.ColorR, G: v.ColorG, B: v.ColorB, A: v.ColorA}
			}
			if dangerous != (owner == foe) {
				t.Errorf("%s of seat %d: in the danger colour is %v", weapon.Key, owner, dangerous)
			}
		}
	}
}

func TestEveryAimedWeaponDrawsWithOrWithoutItsOwnSprites(t *testing.T) {
	for _, drawn := range []bool{true, false} {
		s := newDuelFixture(t)
		w := s.view.World
		if !drawn {
			for i := range w.Rules.AimedWeapons {
				w.Rules.AimedWeapons[i].Look = "undrawn"
			}
			w.RunCount++
		}
		for id, weapon := range w.Rules.AimedWeapons {
			if drawn && s.context.Atlas.Sprite("icon/"+weapon.Key) == nil {
				t.Errorf("%s has no icon", weapon.Key)
			}
			w.Heroes[0].HeldWeapon, w.Heroes[0].Ammo = data.AimedWeaponID(id), 1
			shot := world.Projectile{Entity: testEntity(), Weapon: data.AimedWeaponID(id), Life: 10, TotalLife: 30}
			w.Projectiles = append(w.Projectiles[:0], shot)
			for _, kind := range []world.EventKind{world.AimedWeaponUsed, world.AimedWeaponTaken, world.ProjectileEnded} {
				before := slices.Clone(s.drawFrame(0).all())
				after := s.drawFrame(0, world.EventKey{Kind: kind, AimedWeapon: data.AimedWeaponID(id)}).all()
				if thrown := kind == world.AimedWeaponUsed && weapon.Behaviour == data.AimedGrenade; slices.Equal(before, after) != thrown {
					t.Errorf("event %d of %s takes the layers from %v to %v vertices", kind, weapon.Key, before, after)
				}
			}
			for range 15 { // plays the effects to their end
				s.drawFrame(maxFrameTime)
			}
		}
	}
}

func TestOnlyRespawningTeammatesGetARespawnMarker(t *testing.T) {
	for id, want := range map[world.SeatID]bool{friend: true, foe: false} {
		s := newDuelFixture(t)
		h := &s.view.World.Heroes[id]
		h.State, h.RespawnTimer = world.Dead, fixed.Second
		dead := len(s.drawFrame(0).marks)
		h.State = world.NoHero
		if got := dead > len(s.drawFrame(0).marks); got != want {
			t.Errorf("seat %d: has a respawn marker: %v", id, got)
		}
	}
}

func TestTheCameraStopsAtTheOuterWallWithTheHeroClearOfTheHUD(t *testing.T) {
	s := newDuelFixture(t)
	w := s.view.World
	hero, corner := &w.Heroes[0], w.TileMap().CellCorner(tilemap.Cell{X: 1, Y: 1})
	topLeft, bottomRight := corner, fixed.Vec{}.Sub(corner)
	expect := func(when string, place fixed.Vec, want paint.Vec) {
		t.Helper()
		hero.Pos = place
		for range 15 {
			s.drawFrame(maxFrameTime)
		}
		if x, y := s.ToScreen(place); paint.XY(x, y).Sub(want).Len() > 2 || !s.ToWorld(x, y).IsWithin(place, fixed.One) {
			t.Errorf("%s, the hero is drawn at %.0f, %.0f, want %v", when, x, y, want)
		}
	}
	expect("in the open", fixed.Vec{X: 100 * fixed.One}, paint.XY(640, 360))
	expect("at the top left", topLeft, paint.XY(320, 216))
	expect("at the bottom right", bottomRight, paint.XY(960, 504))
	s.focus.Split = true
	expect("in a quarter of a split screen", topLeft, paint.XY(400, 288))
	s.focus.Split, hero.State = false, world.Dead
	expect("with the death message", bottomRight, paint.XY(960, 360))
	hero.State, w.Mode().Loadout.Cards = world.Alive, true
	expect("with cards", bottomRight, paint.XY(960, 360))
}
