package lobby

import (
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/internal/mode"
	"altair/game/world"
)

// Join seats a player. Someone who had a seat gets it back, and their hero with it.
func Join(w *world.World, player *world.Player, machine world.Key) {
	id, hasRoom := w.SeatFor(player.Key)
	if !hasRoom || w.Admission.IsBanned(machine) || player.Check(w.Rules) != nil {
		return
	}
	w.Admission.ClearKick(machine)
	picksClass := player.PicksClass
	if picksClass && w.InRun() && w.IsDropInOpen() && w.SubstituteBots().Has(id) && mode.WouldEndWithout(w, id) {
		// The bot plays on until they drop in. If there is no spare seat to wait in, they must replace it at once.
		spare := w.SeatsWhere(func(s *world.Seat) bool { return s.Presence == world.Vacant })
		if picksClass = spare != 0; picksClass {
			id = spare.Nth(0)
		}
	}
	seat, h := &w.Seats[id], &w.Heroes[id]
	takesOver := false
	if seat.Presence == world.Vacant || seat.Key != player.Key {
		takesOver = giveSeatTo(w, id, player)
	}
	if seat.EndedRun = player.EndedRun; w.HasSeenRunEnd(id) {
		hero.ClearSeat(w, id)
	}
	if w.IsIdleTimedOut(h) && !w.DisconnectedSeats().Has(id) { // still AFK, but with time to move before removal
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
		seat.Choosing, seat.ChoosingSince = picksClass && isLatecomer(w, id), w.Run.Clock
		w.Emit(world.EventKey{Kind: world.PlayerJoined, Seat: id}, fixed.Vec{})
	}
	seat.Presence, seat.Machine = world.Present, machine
	if hasHero {
		removeExtraBot(w, id)
	}
	switch {
	case hasHero && w.Run.IsGathering && !h.Away: // it goes on exactly as it was saved, with no shield
	case hasHero && !wasPresent && !w.IsIdleTimedOut(h):
		hero.ReturnToMap(w, h)
	case !seat.Choosing && isLatecomer(w, id):
		dropIn(w, id)
	}
}

// dropIn gives a latecomer a hero. One who replaces the only opponent takes that side, or the match would end.
func dropIn(w *world.World, id world.SeatID) {
	if bot, isRemoved := removeExtraBot(w, id); isRemoved && isOneSided(w) {
		w.Seats[id].Team = w.Seats[bot].Team
	}
	hero.DropIn(w, id)
}

// isLatecomer reports whether a player who has just been seated would drop in with a new hero.
func isLatecomer(w *world.World, id world.SeatID) bool {
	return w.InRun() && w.Heroes[id].State == world.NoHero && w.IsDropInOpen() && !w.HasSeenRunEnd(id)
}

// giveSeatTo puts a player in a seat that wasn't theirs, and restores any hero that they had earlier in the run. It reports
// whether they took over a bot's hero instead.
func giveSeatTo(w *world.World, id world.SeatID, player *world.Player) (takesOver bool) {
	saved, returns := hero.TakeDisplacedHero(w, player.Key)
	// Once drop-in has closed, the newcomer takes the bot's hero. Otherwise the party would lose a hero and gain a spectator.
	if !returns && w.InRun() && !w.IsDropInOpen() && w.SubstituteBots().Has(id) {
		reassignSeat(w, id, world.Seat{Player: *player, Team: w.Seats[id].Team})
		hero.ResetSeatStats(w, id)
		return true
	}
	hero.SaveDisplacedHero(w, id)
	hero.ClearSeat(w, id)
	reassignSeat(w, id, world.Seat{Player: *player})
	if returns {
		hero.RestoreDisplacedHero(w, id, &saved)
	}
	return false
}

// Leave keeps the seat for the player if they have a hero in this run or the last.
func Leave(w *world.World, id world.SeatID, why world.Departure) {
	seat, h := &w.Seats[id], &w.Heroes[id]
	seat.Presence, seat.Departure, seat.Ready, seat.WantsPause = world.Away, why, false, false
	if h.State == world.NoHero {
		seat.Presence, seat.Choosing = world.Vacant, false
	}
	if why != world.TimedOut && w.SeatsOf(seat.Machine) == 0 {
		if w.Leader == seat.Machine {
			w.Leader = world.Key{}
		}
		if seat.Presence == world.Vacant {
			w.Admission.RemoveMember(seat.Machine)
		}
	}
	if w.InRun() && !w.Run.IsGathering {
		hero.RemoveFromMap(w, h)
	}
	w.Emit(world.EventKey{Kind: world.PlayerLeft, Seat: id}, h.Pos)
}

func SetSilent(w *world.World, id world.SeatID, silent bool) {
	w.Seats[id].Presence = world.Present
	if silent {
		w.Seats[id].Presence = world.Silent
	}
}

// ChangeHost records a new host. If it is cut off from everyone, its heroes get a short immunity.
func ChangeHost(w *world.World, machine world.Key, alone bool) {
	if w.Host != machine && w.Host != (world.Key{}) {
		w.Emit(world.EventKey{Kind: world.HostChanged}, fixed.Vec{})
	}
	w.Host, w.Successor = machine, world.Key{}
	if !alone || !w.InRun() || w.Run.IsGathering || !w.Mode().ProtectsDisconnected {
		return
	}
	for id := range w.SeatsOf(machine).All() {
		if h := &w.Heroes[id]; h.Alive() {
			hero.GrantJoinImmunity(w, h, w.Rules.Presence.CutOffShield)
		}
	}
}

func AddCouchPlayer(w *world.World, by world.SeatID, player *world.Player) {
	machine := w.Seats[by].Machine
	if machine != (world.Key{}) && !player.Bot && w.CheckCanAddLocalPlayer(machine, player.Key) == nil {
		Join(w, player, machine)
	}
}

// RemoveCouchPlayer removes another player at the sender's machine. The player whose key names the machine cannot be removed.
func RemoveCouchPlayer(w *world.World, by world.SeatID, player world.Key) {
	machine := w.Seats[by].Machine
	for id := range (w.SeatsOf(machine) &^ by.AsSet()).All() {
		if w.Seats[id].Key == player && player != machine {
			Leave(w, id, world.Quit)
		}
	}
}

func OfferFriendship(w *world.World, by world.SeatID, friend world.Key) {
	theirs := w.HumanSeats() & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == friend })
	w.Seats[by].FriendOffers |= theirs &^ by.AsSet()
}

// reassignSeat also clears the friend offers made to the seat's previous player.
func reassignSeat(w *world.World, id world.SeatID, seat world.Seat) {
	for i := range w.Seats {
		w.Seats[i].FriendOffers &^= id.AsSet()
	}
	w.Seats[id] = seat
}

// UpdateIdlePlayers flags a player who does not move, dash or use an aimed weapon, and later takes their hero off the map. Only input
// resets the count. It does not advance in a pause, for a hero who is down or dead, or for a solo player. Input counts in a pause too,
// since a player who is flagged has no vote and could otherwise never end it.
func UpdateIdlePlayers(w *world.World, frame *world.Frame, isPaused bool) {
	humans, activityButtons := w.HumanSeats(), world.Moving
	if w.Mode().HasAimedWeapons() {
		activityButtons |= world.Dashing | world.Shooting | world.Healing
	} else if w.HasHeroDash() {
		activityButtons |= world.Dashing
	}
	for id := range (humans &^ w.SteppedAwaySeats()).All() {
		h := &w.Heroes[id]
		moved := frame.Inputs[id].Buttons&activityButtons != 0
		switch {
		case moved:
			if h.IdleTicks = 0; h.Away {
				hero.ReturnToMap(w, h)
			}
		case !isPaused && h.Alive() && humans.Count() > 1:
			countIdleTick(w, h)
		}
	}
}

func countIdleTick(w *world.World, h *world.Hero) {
	h.IdlePayout = w.Payout(h)
	if h.IdleTicks++; !w.IsIdleTimedOut(h) {
		return
	}
	// A machine that hosts, or has other players, must stay in the session. The hero returns when its player moves.
	if machine := w.Seats[h.Seat].Machine; machine == w.Host || w.SeatsOf(machine).Count() > 1 {
		hero.RemoveFromMap(w, h)
		return
	}
	Leave(w, h.Seat, world.Idled)
}
