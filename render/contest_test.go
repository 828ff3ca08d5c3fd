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

// The seats of a duel besides one's own.
const foe, friend world.SeatID = 1, 2

// newDuel is a set of three heroes in a row, in a match between teams.
func newDuel(t *testing.T) *set {
	t.Helper()
	s := newSet(t)
	rules := s.view.World.Rules
	mode := slices.IndexFunc(rules.Modes, func(m data.Mode) bool { return m.Key == "team-slayer" })
	match, err := bot.NewMatch(rules, world.DefaultSettings(rules, data.ModeID(mode)), bot.Entrant{}, bot.Entrant{}, bot.Entrant{})
	if err != nil {
		t.Fatal(err)
	}
	w := match.World
	w.Runs++ // so that the scene starts afresh
	w.Seats[0].Team, w.Seats[foe].Team, w.Seats[friend].Team = 0, 1, 0
	for id, x := range [...]int32{0, 400, -100} {
		w.Heroes[id].Pos, w.Heroes[id].ImmuneFor = fixed.Vec{X: fixed.Whole(x)}, 0
	}
	s.view = view.View{World: w, Previous: w, Confirmed: w}
	s.Shake = false
	for range 20 {
		s.frame(time.Second)
	}
	return s
}

func (p picture) all() []int {
	return []int{len(p.friendly), len(p.bodies), len(p.hostile), len(p.marks)}
}

func TestAFoeInTheDarkLeavesNoTrace(t *testing.T) {
	s := newDuel(t)
	w := s.view.World
	w.Run.Modifiers.Darkness, s.focus.Highlight = true, foe.Only()
	w.Seats[foe].Signals.Pings[0] = world.Ping{Kind: world.PingHere, Pos: w.Heroes[foe].Pos}
	var deeds []world.EventKey
	for _, kind := range []world.EventKind{world.ArmUsed, world.ArmTaken, world.Respawned, world.HeroHealed, world.HeroStruck} {
		deeds = append(deeds, world.EventKey{Kind: kind, Seat: foe, Other: friend})
	}
	hidden := s.frame(0, deeds...).all()

	w.Heroes[foe].Pos.X = 100 * fixed.One
	if lit := s.frame(0).all(); slices.Equal(lit, hidden) {
		t.Error("a foe in the light is not drawn")
	}
	w.Heroes[foe].State, w.Heroes[foe].Pos.X, w.Seats[foe].Signals, s.focus.Highlight = world.NoHero, 400*fixed.One, world.Signals{}, 0
	if absent := s.frame(0).all(); !slices.Equal(hidden, absent) {
		t.Errorf("the layers have %v vertices with a hidden foe, and %v with none", hidden, absent)
	}
}

func TestOnlyAFoesBoltHasTheDangerColour(t *testing.T) {
	s := newDuel(t)
	w, danger := s.view.World, paint.Of(s.Palette.Danger())
	for id, arm := range w.Rules.Arms {
		for _, owner := range []world.SeatID{0, foe, friend} {
			if arm.Behaviour != data.Loose && arm.Behaviour != data.Throw {
				continue
			}
			w.Bolts = append(w.Bolts[:0], world.Bolt{Entity: keyedEntity(), Owner: owner, Arm: data.ArmID(id), Life: 10, Span: 30})
			p, dangerous := s.frame(0), false
			for _, v := range slices.Concat(p.hostile, p.friendly) {
				dangerous = dangerous || danger == paint.Color{R: v.ColorR, G: v.ColorG, B: v.ColorB, A: v.ColorA}
			}
			if dangerous != (owner == foe) {
				t.Errorf("%s of seat %d: in the danger colour is %v", arm.Key, owner, dangerous)
			}
		}
	}
}

func TestEveryArmShowsWithOrWithoutArtOfItsOwn(t *testing.T) {
	for _, drawn := range []bool{true, false} {
		s := newDuel(t)
		w := s.view.World
		if !drawn {
			for i := range w.Rules.Arms {
				w.Rules.Arms[i].Look = "undrawn"
			}
			w.Runs++
		}
		for id, arm := range w.Rules.Arms {
			if drawn && s.stage.Atlas.Sprite("icon/"+arm.Key) == nil {
				t.Errorf("%s has no icon", arm.Key)
			}
			w.Heroes[0].Held, w.Heroes[0].Ammo = data.ArmID(id), 1
			w.Bolts = append(w.Bolts[:0], world.Bolt{Entity: keyedEntity(), Arm: data.ArmID(id), Life: 10, Span: 30})
			for _, kind := range []world.EventKind{world.ArmUsed, world.ArmTaken, world.BoltEnded} {
				before := slices.Clone(s.frame(0).all())
				after := s.frame(0, world.EventKey{Kind: kind, Arm: data.ArmID(id)}).all()
				if thrown := kind == world.ArmUsed && arm.Behaviour == data.Throw; slices.Equal(before, after) != thrown {
					t.Errorf("event %d of %s takes the layers from %v to %v vertices", kind, arm.Key, before, after)
				}
			}
			for range 15 { // a missing sprite panics at whichever age needs it
				s.frame(longestFrame)
			}
		}
	}
}

func TestOnlyAFriendWhoWillBeBackLeavesAWisp(t *testing.T) {
	for id, want := range map[world.SeatID]bool{friend: true, foe: false} {
		s := newDuel(t)
		h := &s.view.World.Heroes[id]
		h.State, h.RespawnIn = world.Dead, fixed.Second
		dead := len(s.frame(0).marks)
		h.State = world.NoHero
		if got := dead > len(s.frame(0).marks); got != want {
			t.Errorf("seat %d: a wisp is %v", id, got)
		}
	}
}

func TestTheCameraStopsAtTheOuterWallWithTheHeroClearOfTheHUD(t *testing.T) {
	s := newDuel(t)
	w := s.view.World
	hero, corner := &w.Heroes[0], w.Floor().Corner(tilemap.Cell{X: 1, Y: 1})
	topLeft, bottomRight := corner, fixed.Vec{}.Sub(corner)
	expect := func(when string, place fixed.Vec, want paint.Vec) {
		t.Helper()
		hero.Pos = place
		for range 15 {
			s.frame(longestFrame)
		}
		if x, y := s.ToScreen(place); paint.XY(x, y).Sub(want).Len() > 2 || !s.ToWorld(x, y).Near(place, fixed.One) {
			t.Errorf("%s, the hero is drawn at %.0f, %.0f, want %v", when, x, y, want)
		}
	}
	expect("in the open", fixed.Vec{X: 100 * fixed.One}, paint.XY(640, 360))
	expect("at the top left", topLeft, paint.XY(320, 216))
	expect("at the bottom right", bottomRight, paint.XY(960, 504))
	s.focus.Split = true
	expect("in a quarter of a split screen", topLeft, paint.XY(400, 288))
	s.focus.Split, hero.State = false, world.Dead
	expect("over the news of its fall", bottomRight, paint.XY(960, 360))
	hero.State, w.Mode().Loadout.Cards = world.Alive, true
	expect("over the cards", bottomRight, paint.XY(960, 360))
}
