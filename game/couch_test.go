package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

// withCouchPair puts the first two heroes on one machine, the given distance apart.
func (g *fixture) withCouchPair(apart int32) *fixture {
	g.Seats[1].Machine = g.Seats[0].Machine
	g.Heroes[0].Pos, g.Heroes[1].Pos = at(0, 0), at(apart, 0)
	return g
}

func TestACouchsViewWidensWithTheDistanceBetweenItsHeroes(t *testing.T) {
	for apart, zoom := range map[int32]fixed.Num{0: one, 300: one, 900: 1750, 1500: 2500, 1580: 2500} {
		g := newRun(t, 3).withCouchPair(apart)
		g.send()
		expect(t, "the view", g.couchView(), world.CouchView{Center: at(apart/2, 0), Zoom: zoom})
		edge := at(apart/2, 0).Add(fixed.Vec{Y: g.Rules.Camera.Height.Mul(zoom) / 2})
		expect(t, "its edge is seen", g.IsInView(&g.Heroes[0], edge, 0), true)
		expect(t, "past it is seen", g.IsInView(&g.Heroes[1], edge.Add(at(0, 1)), 0), false)
		expect(t, "another machine's view", g.ViewOf(&g.Heroes[2]), world.CouchView{Center: g.Heroes[2].Pos, Zoom: one})
	}
}

func TestTheTetherHoldsOnlyACouchAndOnlyOutward(t *testing.T) {
	g := newRun(t, 3).withCouchPair(100)
	g.walk(1, 1, 0)
	g.walk(2, 1, 0)
	g.wait(20 * second)
	expectBetween(t, "the couch is apart by", distance(g.Heroes[0].Pos, g.Heroes[1].Pos), 1490, 1500)
	expect(t, "the one who stood is at", g.Heroes[0].Pos, at(0, 0))
	expect(t, "another machine's hero walked on", g.Heroes[2].Pos.X > at(2000, 0).X, true)

	g.walk(1, -1, 0)
	g.send()
	expect(t, "the step back", g.Heroes[1].Vel.Len(), g.MoveSpeedPerTick(&g.Heroes[1]))

	g.inputs[1], g.Heroes[1].Pos = world.Input{}, at(5000, 0)
	g.wait(3 * second)
	expectBetween(t, "after a teleport they are apart by", distance(g.Heroes[0].Pos, g.Heroes[1].Pos), 1500, 1610)
}

func TestRivalsOnACouchShareNoView(t *testing.T) {
	g := newLobby(t, 2)
	g.Settings = world.DefaultSettings(g.Rules, must(g.Rules.FindMode("slayer")))
	g.Seats[1].Machine = g.Seats[0].Machine
	g.start()
	g.send()
	expect(t, "heroes on the map", g.SeatsOnMap().Count(), 2)
	expect(t, "the shared view", g.couchView(), world.CouchView{})
}

func TestTheHordeComesFromOutsideACouchsWidestView(t *testing.T) {
	g := newHorde(t, 2, 8*minute-second).withCouchPair(1500)
	seen := map[world.ID]bool{}
	for range 5 * second {
		g.send()
		for i := range g.Enemies {
			if e := &g.Enemies[i]; !seen[e.ID] && g.KindOf(e).IsHorde() {
				seen[e.ID] = true
				offset := e.Pos.Sub(at(750, 0))
				expect(t, "appeared in view", offset.X.Abs() < 1600*one && offset.Y.Abs() < 900*one, false)
			}
		}
	}
	expect(t, "a ring and more came", len(seen) > 50, true)
	expect(t, "those that remain", int(g.HordeCount()), len(seen))
}

func TestAPlayerJoinsBesideTheirOwnCouch(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[1].Pos = at(9000, 0)
	g.send(world.Command{Kind: world.AddPlayer, Seat: 1, Player: player(2)})
	expect(t, "the machine", g.Seats[2].Machine, player(1).Key)
	expect(t, "the place", g.Heroes[2].Pos, at(9000, 0))

	g.send(world.Command{Kind: world.RemovePlayer, Seat: 0, Player: player(2)},
		world.Command{Kind: world.RemovePlayer, Seat: 2, Player: player(1)})
	expect(t, "seats, after removals that are nobody's right", g.OccupiedSeats().Count(), 3)
	g.send(world.Command{Kind: world.RemovePlayer, Seat: 1, Player: player(2)})
	g.send(world.Command{Kind: world.AddPlayer, Seat: 0, Player: player(2)})
	expect(t, "a kept seat that another machine claims", g.Seats[2].Presence, world.Away)
}

func (g *fixture) couchView() world.CouchView {
	return g.CouchView(g.Seats[0].Machine, func(id world.SeatID) fixed.Vec { return g.Heroes[id].Pos })
}
