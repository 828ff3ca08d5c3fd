package lobby

import (
	"altair/game/world"
)

// Govern obeys one of the leader's commands about who is in, and who hosts.
func Govern(w *world.World, c *world.Command) {
	if !w.Leads(c.Seat) {
		return
	}
	isOther := c.Machine != world.Key{} && c.Machine != w.Seats[c.Seat].Machine && c.Machine != w.Host && c.Machine != w.Server
	switch {
	case c.Kind == world.SetLocked:
		setLocked(w, c.Value != 0)
	case c.Kind == world.ChangeCode && !w.Dedicated():
		w.Door.Code = c.Code
	case c.Kind == world.SetTeam:
		setTeam(w, c.Player.Key, c.Value)
	case !isOther:
	case c.Kind == world.Kick:
		w.Door.Kick(c.Machine)
		expel(w, c.Machine, world.Kicked)
	case c.Kind == world.Ban:
		w.Door.Ban(c.Machine)
		expel(w, c.Machine, world.Banned)
	case c.Kind == world.HandOver:
		handOver(w, c.Machine)
	}
}

func expel(w *world.World, machine world.Key, how world.Departure) {
	w.Door.Disown(machine)
	for id := range world.Everyone.All() {
		switch seat := &w.Seats[id]; {
		case seat.Machine != machine:
		case seat.Occupied():
			Leave(w, id, how)
		default:
			seat.Departure = how
		}
	}
}

// setLocked leaves the door open to those who are in, have a seat kept, or have lost their link.
func setLocked(w *world.World, locked bool) {
	if locked == w.Door.Locked {
		return
	}
	w.Door.Locked = locked
	for i := range w.Seats {
		seat := &w.Seats[i]
		_, expelled := w.Door.Expelled(seat.Machine)
		w.Door.Members[i] = world.Key{}
		if locked && !expelled && (seat.Presence != world.Vacant || seat.Departure == world.TimedOut) {
			w.Door.Members[i] = seat.Machine
		}
	}
}

// handOver passes the lead, and with it the hosting unless a server does that.
func handOver(w *world.World, machine world.Key) {
	if w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == machine && s.Presence == world.Present }) == 0 {
		return
	}
	if w.Leader = machine; w.Host != w.Server {
		w.Heir = machine
	}
}
