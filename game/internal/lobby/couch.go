package lobby

import "altair/game/world"

// AddCouchPlayer seats another player at the machine of the seat that asks.
func AddCouchPlayer(w *world.World, by world.SeatID, player *world.Player) {
	machine := w.Seats[by].Machine
	if machine != (world.Key{}) && !player.Bot && w.CheckCanAddLocalPlayer(machine, player.Key) == nil {
		Join(w, player, machine)
	}
}

// RemoveCouchPlayer takes out one who shares a machine with the seat that asks. The player whose key
// names the machine leaves only with it.
func RemoveCouchPlayer(w *world.World, by world.SeatID, player world.Key) {
	machine := w.Seats[by].Machine
	for id := range (w.SeatsOf(machine) &^ by.AsSet()).All() {
		if w.Seats[id].Key == player && player != machine {
			Leave(w, id, world.Quit)
		}
	}
}
