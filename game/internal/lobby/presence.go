package lobby

import (
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/world"
)

// Join seats a player. Someone who had a seat gets it back, and their hero with it.
func Join(w *world.World, player *world.Player, machine world.Key) {
	id, hasRoom := w.SeatFor(player.Key)
	if !hasRoom || w.Admission.IsBanned(machine) || player.Check(w.Rules) != nil {
		return
	}
	w.Admission.ClearKick(machine)
	seat, h := &w.Seats[id], &w.Heroes[id]
	takesOver := false
	if seat.Presence == world.Vacant || seat.Key != player.Key {
		takesOver = giveSeatTo(w, id, player)
	}
	if w.IsIdleTimedOut(h) && !w.DisconnectedSeats().Has(id) { // back by choice: still flagged, but with time to move
		h.IdleTicks = min(h.IdleTicks, w.Rules.Presence.AFKFlag)
	}
	hasHero, wasPresent := w.InRun() && h.State != world.NoHero, seat.Presence == world.Present
	if !hasHero {
		seat.Name, seat.UpgradeLevels = player.Name, player.UpgradeLevels // they may have been to the shop
		seat.ClearedClasses |= player.ClearedClasses
	}
	if !seat.IsOccupied() {
		if !takesOver && !canKeepTeam(w, id) {
			seat.Team = teamForNewPlayer(w, id)
		}
		w.JoinCount++
		seat.JoinOrder = w.JoinCount
		w.Emit(world.EventKey{Kind: world.PlayerJoined, Seat: id}, fixed.Vec{})
	}
	seat.Presence, seat.Machine = world.Present, machine
	removeExtraBot(w, id)
	switch {
	case hasHero && !wasPresent && !w.IsIdleTimedOut(h):
		hero.ReturnToMap(w, h)
	case !hasHero && w.InRun() && w.IsDropInOpen():
		hero.DropIn(w, id)
	}
}

// giveSeatTo gives a player a seat that was not theirs, with any hero that they had earlier in the
// run. It reports whether they take over a bot's hero instead.
func giveSeatTo(w *world.World, id world.SeatID, player *world.Player) (takesOver bool) {
	saved, returns := hero.TakeDisplaced(w, player.Key)
	// Once no new hero may enter, the party must not lose a stand-in's to a spectator.
	if !returns && w.InRun() && !w.IsDropInOpen() && w.SubstituteBots().Has(id) {
		reassignSeat(w, id, world.Seat{Player: *player, Team: w.Seats[id].Team})
		hero.ResetSeatStats(w, id)
		return true
	}
	hero.SaveDisplaced(w, id)
	hero.ClearSeat(w, id)
	reassignSeat(w, id, world.Seat{Player: *player})
	if returns {
		hero.RestoreDisplaced(w, id, &saved)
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
			w.Admission.RemoveMember(seat.Machine)
		}
	}
	if w.InRun() {
		hero.RemoveFromMap(w, h)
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

// ChangeHost notes a new host. One that is cut off from everyone gets a moment to find its feet.
func ChangeHost(w *world.World, machine world.Key, alone bool) {
	if w.Host != machine && w.Host != (world.Key{}) {
		w.Emit(world.EventKey{Kind: world.HostChanged}, fixed.Vec{})
	}
	w.Host, w.Successor = machine, world.Key{}
	if !alone || !w.InRun() || !w.Mode().ProtectsDisconnected {
		return
	}
	for id := range w.SeatsOf(machine).All() {
		if h := &w.Heroes[id]; h.Alive() {
			hero.GrantJoinImmunity(w, h, w.Rules.Presence.CutOffShield)
		}
	}
}
