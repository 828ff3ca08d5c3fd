package lobby

import "altair/game/world"

func ApplyLeaderCommand(w *world.World, c *world.Command) {
	if !w.IsLeader(c.Seat) {
		return
	}
	isOther := c.Machine != world.Key{} && c.Machine != w.Seats[c.Seat].Machine && c.Machine != w.Host && c.Machine != w.Server
	switch {
	case c.Kind == world.SetLocked:
		setLocked(w, c.Value != 0)
	case c.Kind == world.ChangeCode && !w.IsDedicated():
		w.Admission.Code = c.Code
	case c.Kind == world.SetTeam:
		setTeam(w, c.Player.Key, c.Value)
	case !isOther:
	case c.Kind == world.Kick:
		w.Admission.Kick(c.Machine)
		removeMachine(w, c.Machine, world.Kicked)
	case c.Kind == world.Ban:
		w.Admission.Ban(c.Machine)
		removeMachine(w, c.Machine, world.Banned)
	case c.Kind == world.TransferHost:
		transferLeadership(w, c.Machine)
	}
}

func removeMachine(w *world.World, machine world.Key, how world.Departure) {
	w.Admission.RemoveMember(machine)
	for id := range world.AllSeats.All() {
		switch seat := &w.Seats[id]; {
		case seat.Machine != machine:
		case seat.IsOccupied():
			Leave(w, id, how)
		default:
			seat.Departure = how
		}
	}
}

// setLocked still admits the players who are in, have a kept seat, or have timed out.
func setLocked(w *world.World, locked bool) {
	if locked == w.Admission.Locked {
		return
	}
	w.Admission.Locked = locked
	for i := range w.Seats {
		seat := &w.Seats[i]
		_, expelled := w.Admission.KickedOrBanned(seat.Machine)
		w.Admission.Members[i] = world.Key{}
		if locked && !expelled && (seat.Presence != world.Vacant || seat.Departure == world.TimedOut) {
			w.Admission.Members[i] = seat.Machine
		}
	}
}

// transferLeadership also transfers hosting, unless a server hosts.
func transferLeadership(w *world.World, machine world.Key) {
	if w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == machine && s.Presence == world.Present }) == 0 {
		return
	}
	if w.Leader = machine; w.Host != w.Server {
		w.Successor = machine
	}
}
