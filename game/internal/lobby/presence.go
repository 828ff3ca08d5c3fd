package lobby

import (
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/world"
)

// Join seats a player. Someone who had a seat gets it back, and their hero with it.
func Join(w *world.World, player *world.Player, machine world.Key) {
	id, hasRoom := w.SeatFor(player.Key)
	if !hasRoom || w.Door.HasBanned(machine) || player.Check(w.Rules) != nil {
		return
	}
	w.Door.Forgive(machine)
	seat, h := &w.Seats[id], &w.Heroes[id]
	takesOver := false
	if seat.Presence == world.Vacant || seat.Key != player.Key {
		takesOver = handSeatTo(w, id, player)
	}
	if w.IdledOut(h) && !w.LinkLost().Has(id) { // back by choice: still flagged, but with time to move
		h.IdleFor = min(h.IdleFor, w.Rules.Presence.AFKFlag)
	}
	hasHero, wasPresent := w.InRun() && h.State != world.NoHero, seat.Presence == world.Present
	if !hasHero {
		seat.Name, seat.Upgrades = player.Name, player.Upgrades // they may have been to the shop
		seat.Cleared |= player.Cleared
	}
	if !seat.Occupied() {
		if !takesOver && !keepsTeam(w, id) {
			seat.Team = teamFor(w, id)
		}
		w.Joins++
		seat.Joined = w.Joins
		w.Emit(world.EventKey{Kind: world.PlayerJoined, Seat: id}, fixed.Vec{})
	}
	seat.Presence, seat.Machine = world.Present, machine
	keepToTheLimit(w, id)
	switch {
	case hasHero && !wasPresent && !w.IdledOut(h):
		hero.Return(w, h)
	case !hasHero && w.InRun() && w.TakesNewcomers():
		hero.DropIn(w, id)
	}
}

// handSeatTo gives a player a seat that was not theirs, with any hero that they had earlier in the
// run. It reports whether they take over a bot's hero instead.
func handSeatTo(w *world.World, id world.SeatID, player *world.Player) (takesOver bool) {
	kept, returns := hero.TakeDisplaced(w, player.Key)
	// Once no new hero may enter, the party must not lose a stand-in's to a spectator.
	if !returns && w.InRun() && !w.TakesNewcomers() && w.StandIns().Has(id) {
		reassign(w, id, world.Seat{Player: *player, Team: w.Seats[id].Team})
		hero.ForgetDeeds(w, id)
		return true
	}
	hero.Displace(w, id)
	hero.Discard(w, id)
	reassign(w, id, world.Seat{Player: *player})
	if returns {
		hero.Restore(w, id, &kept)
	}
	return false
}

// Leave takes a player out. If they had a hero in this run, or in the last, the seat is kept for them.
func Leave(w *world.World, id world.SeatID, why world.Departure) {
	seat, h := &w.Seats[id], &w.Heroes[id]
	seat.Presence, seat.Departure, seat.Ready, seat.WantsPause = world.Away, why, false, false
	if h.State == world.NoHero {
		seat.Presence = world.Vacant
	}
	if why != world.TimedOut && w.SeatsOf(seat.Machine) == 0 {
		if w.Leader == seat.Machine {
			w.Leader = world.Key{}
		}
		if seat.Presence == world.Vacant {
			w.Door.Disown(seat.Machine)
		}
	}
	if w.InRun() {
		hero.Depart(w, h)
	}
	w.Emit(world.EventKey{Kind: world.PlayerLeft, Seat: id}, h.Pos)
}

// SetSilent notes that the host has lost touch with a player, or found them again.
func SetSilent(w *world.World, id world.SeatID, silent bool) {
	w.Seats[id].Presence = world.Present
	if silent {
		w.Seats[id].Presence = world.Silent
	}
}

// TakeOver notes a new host. One that is cut off from everyone gets a moment to find its feet.
func TakeOver(w *world.World, machine world.Key, alone bool) {
	if w.Host != machine && w.Host != (world.Key{}) {
		w.Emit(world.EventKey{Kind: world.HostChanged}, fixed.Vec{})
	}
	w.Host, w.Heir = machine, world.Key{}
	if !alone || !w.InRun() || w.Mode().Versus() {
		return
	}
	for id := range w.SeatsOf(machine).All() {
		if h := &w.Heroes[id]; h.Alive() {
			hero.Shield(w, h, w.Rules.Presence.CutOffShield)
		}
	}
}
