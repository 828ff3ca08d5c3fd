package session

import (
	"altair/data"
	"altair/game/bot"
	"altair/game/world"
)

// substituteBots plays the seats that the lobby has filled with bots. Only the host runs them; their
// inputs reach everyone else in the stream, as a player's do.
type substituteBots [data.MaxSeats]bot.Bot

func (s *substituteBots) addToFrame(frame *world.Frame, w *world.World) {
	for id := range w.SubstituteBots().All() {
		frame.Inputs[id] = s[id].NextInput(w, id)
		if pick, chosen := s[id].CardCommand(w, id); chosen {
			pick.Number = w.Seats[id].LastCommand + 1
			frame.Commands = append(frame.Commands, pick)
		}
	}
}
