// Package wisp is what a dead player flies. A wisp carries gems to friends, marks elites and chills enemies. Nothing else in the
// rules sees it, so it cannot be hurt, earns nothing, and neither scales the horde nor keeps a run alive.
//
// Each tick runs [MoveAll] and then [UpdateAll].
package wisp

import (
	"altair/data/fixed"
	"altair/game/world"
)

// Where the first seat's wisp hovers, from the friend whom it follows. Each later seat's is further round.
const (
	shoulderDistance = 46 * fixed.One
	shoulderAngle    = fixed.HalfTurn + fixed.QuarterTurn/2
)

// viewMargin keeps a wisp in a shared view far enough from the edge to be seen whole.
const viewMargin = 30 * fixed.One

func MoveAll(w *world.World, frame *world.Frame) {
	for id := range w.WispSeats().All() {
		h, input := &w.Heroes[id], frame.Inputs[id]
		if w.IsSuspended(id) {
			input = world.Input{}
		}
		updateFollowing(w, h, input)
		if h.Wisp.IsFollowing {
			follow(w, h)
		} else {
			fly(w, h, input)
		}
		h.Pos = confine(w, h, h.Pos.Add(h.Vel))
	}
}

// release also ends the hero's shots, since orbs and minions would go along with the wisp.
func release(w *world.World, h *world.Hero) {
	h.Wisp.IsOut, h.Vel = true, fixed.Vec{}
	for i := range w.Shots {
		if s := &w.Shots[i]; s.Owner == h.Seat {
			s.Life = 0
		}
	}
}

// Dismiss takes a wisp off the map, after handing over what it carries. Its cooldown stays, so that rejoining gains nothing.
func Dismiss(w *world.World, h *world.Hero) {
	if h.Wisp.IsOut {
		giveAllGems(w, h)
		h.Wisp, h.Vel = world.Wisp{Cooldown: h.Wisp.Cooldown}, fixed.Vec{}
	}
}

// Follow sends a wisp to a living teammate.
func Follow(w *world.World, id world.SeatID, friend uint8) {
	if w.WispSeats().Has(id) && w.LivingSeats().Has(world.SeatID(friend)) {
		w.Heroes[id].Wisp.IsFollowing, w.Heroes[id].Wisp.Friend = true, world.SeatID(friend)
	}
}

// updateFollowing lets any input take the wisp back. With none for a while, or if its friend falls, it follows the nearest hero.
func updateFollowing(w *world.World, h *world.Hero, input world.Input) {
	wisp, rest := &h.Wisp, w.Rules.Wisp.Rest*w.TicksPerFrame()
	if input.Buttons&(world.Moving|world.Dashing) != 0 {
		wisp.IsFollowing, wisp.RestTicks = false, 0
		return
	}
	wisp.RestTicks = min(wisp.RestTicks+1, rest)
	if wisp.IsFollowing && w.LivingSeats().Has(wisp.Friend) || !wisp.IsFollowing && wisp.RestTicks < rest {
		return
	}
	if friend := w.NearestHero(w.LivingSeats(), h.Pos); friend != nil {
		wisp.IsFollowing, wisp.Friend = true, friend.Seat
	}
}

// perTick converts a rate a second. In Double Time, a wisp speeds up as much as a hero does.
func perTick(w *world.World, rate fixed.Num) fixed.Num {
	if w.Run.DoubleTime {
		return rate.Mul(w.Rules.DoubleTime.HeroSpeed).PerTick() / fixed.Num(w.TicksPerFrame())
	}
	return rate.PerTick()
}

// fly eases the velocity toward the input, so that a wisp glides. Past the leash, it is drawn back.
func fly(w *world.World, h *world.Hero, input world.Input) {
	const leashSlack = 150 * fixed.One // the excess at which the pull equals the wisp's speed
	rules, want := &w.Rules.Wisp, fixed.Vec{}
	speed := perTick(w, rules.Speed)
	if input.Buttons&world.Moving != 0 {
		h.Facing = input.Move.Angle()
		want = h.Facing.Vec(speed)
	}
	if friend := w.NearestHero(w.LivingSeats(), h.Pos); friend != nil {
		home := friend.Pos.Sub(h.Pos)
		excess := min(max(home.Len()-rules.Leash, 0), 4*leashSlack)
		want = want.Add(home.WithLen(speed.MulDiv(int32(excess), int32(leashSlack))))
	}
	change := want.Sub(h.Vel).Mul(min(perTick(w, rules.Agility), fixed.One))
	if h.Vel = h.Vel.Add(change); change == (fixed.Vec{}) { // rounding would leave it drifting
		h.Vel = want
	}
}

// follow closes a share of the gap on each tick, so that a wisp reaches even a far friend in about a second.
func follow(w *world.World, h *world.Hero) {
	const closingRate = 5 * fixed.One
	side := shoulderAngle + fixed.TurnFraction(int32(h.Seat), int32(len(w.Heroes)))
	gap := w.Heroes[h.Wisp.Friend].Pos.Add(side.Vec(shoulderDistance)).Sub(h.Pos)
	h.Vel = gap.Mul(min(perTick(w, closingRate), fixed.One))
}

// confine keeps a wisp inside the fence, and in a view that its player shares with others.
func confine(w *world.World, h *world.Hero, pos fixed.Vec) fixed.Vec {
	if fence := &w.Run.Fence; fence.IsUp() {
		return fence.Area.Clamp(pos, 0)
	}
	view := sharedView(w, h)
	if view.Zoom == 0 {
		return pos
	}
	clamp := func(value, center, size fixed.Num) fixed.Num {
		half := max(size.Mul(view.Zoom)/2-viewMargin, 0)
		return min(max(value, center-half), center+half)
	}
	return fixed.Vec{X: clamp(pos.X, view.Center.X, w.Rules.Camera.Width), Y: clamp(pos.Y, view.Center.Y, w.Rules.Camera.Height)}
}

// sharedView frames the machine's heroes. Once they are all dead, it is what the machine's first player watches. It is zero for a
// wisp that has the camera to itself.
func sharedView(w *world.World, h *world.Hero) world.CouchView {
	machine := w.Seats[h.Seat].Machine
	if w.SharedViewSeats(machine) != 0 {
		return w.CouchView(machine, func(id world.SeatID) fixed.Vec { return w.Heroes[id].Pos })
	}
	first := w.SeatsWhere(func(s *world.Seat) bool { return s.Key == machine }) & w.WispSeats() &^ h.Seat.AsSet()
	if first == 0 || w.Mode().SplitScreen {
		return world.CouchView{}
	}
	return world.CouchView{Center: w.Heroes[w.WatchedBy(first.Nth(0))].Pos, Zoom: fixed.One}
}

// UpdateAll releases a wisp for each player who has died, and has each wisp act. One that follows a friend only hands over its
// gems, so that an idle player adds nothing to the party.
func UpdateAll(w *world.World, frame *world.Frame) {
	for id := range (w.PlayingSeats() &^ w.SeatsOnMap() &^ w.WispSeats()).All() {
		if w.HasWisps() && !w.Seats[id].Bot {
			release(w, &w.Heroes[id])
		}
	}
	for id := range w.WispSeats().All() {
		h := &w.Heroes[id]
		h.Wisp.Cooldown.CountDown()
		giveGemToNearbyFriend(w, h)
		if h.Wisp.IsFollowing || w.IsSuspended(id) {
			continue
		}
		gatherGems(w, h)
		markElites(w, h)
		if frame.Inputs[id].Buttons&world.Dashing != 0 && h.Wisp.Cooldown <= 0 {
			chill(w, h)
		}
	}
}
