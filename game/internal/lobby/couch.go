package lobby

import "altair/game/world"

// AddPlayer seats another player at the machine of the seat that asks.
func AddPlayer(w *world.World, by world.SeatID, player *world.Player) {
	machine := w.Seats[by].Machine
	if machine != (world.Key{}) && !player.Bot && w.RoomBeside(machine, player.Key) == nil {
		Join(w, player, machine)
	}
}

// RemovePlayer takes out one who shares a machine with the seat that asks. The player whose key
// names the machine leaves only with it.
func RemovePlayer(w *world.World, by world.SeatID, player world.Key) {
	machine := w.Seats[by].Machine
	for id := range (w.SeatsOf(machine) &^ by.Only()).All() {
		if w.Seats[id].Key == player && player != machine {
			Leave(w, id, world.Quit)
		}
	}
}
