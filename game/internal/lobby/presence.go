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
	// Once no new hero may enter, the party must not lose a stand-in's to a spectator.
	takesOver := w.InRun() && !w.TakesNewcomers() && w.StandIns().Has(id)
	switch {
	case seat.Presence != world.Vacant && seat.Key == player.Key:
	case takesOver:
		reassign(w, id, world.Seat{Player: *player, Team: seat.Team})
		hero.ForgetDeeds(w, id)
	default:
		reassign(w, id, world.Seat{Player: *player})
		hero.Discard(w, id)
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
	case hasHero && !wasPresent: // or joining again and again would be a lasting shield
		hero.Return(w, h)
	case !hasHero && w.InRun() && w.TakesNewcomers():
		hero.DropIn(w, id)
	}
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
		h := &w.Heroes[id]
		h.ImmuneFor = max(h.ImmuneFor, w.Rules.Presence.CutOffShield*w.Pace())
	}
}
