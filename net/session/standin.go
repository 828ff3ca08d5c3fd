package session

import (
	"altair/data"
	"altair/game/bot"
	"altair/game/world"
)

// standIns plays the seats that the lobby has filled with bots. Only the host runs them; their
// inputs reach everyone else in the stream, as a player's do.
type standIns [data.MaxSeats]bot.Bot

func (s *standIns) contribute(frame *world.Frame, w *world.World) {
	for id := range w.StandIns().All() {
		frame.Inputs[id] = s[id].Input(w, id)
		if pick, chosen := s[id].Card(w, id); chosen {
			pick.Number = w.Seats[id].LastCommand + 1
			frame.Commands = append(frame.Commands, pick)
		}
	}
}
