package game

import (
	"altair/data"
	"altair/game/internal/hero"
	"altair/game/internal/lobby"
	"altair/game/internal/mode"
	"altair/game/internal/ping"
	"altair/game/world"
)

// obey carries out one command: the host's here, and a player's in the functions below.
func obey(w *world.World, c *world.Command) {
	switch {
	case c.Kind == world.Join:
		lobby.Join(w, &c.Player, c.Machine)
	case c.Kind == world.TakeOver:
		lobby.TakeOver(w, c.Machine, c.Value != 0)
	case c.Kind == world.Reinstate:
		w.Heir = w.Server
	case c.Kind == world.Leave && w.Awaited.Has(c.Seat) && !w.Seats[c.Seat].Occupied(): // dropped, and has since said goodbye
		w.Seats[c.Seat].Departure = world.Quit
	case c.Seat >= data.MaxSeats || !w.Seats[c.Seat].Occupied(): // all the rest need somebody in the seat
	case c.Kind == world.Leave:
		lobby.Leave(w, c.Seat, min(world.Departure(c.Value), world.Idled))
	case c.Kind == world.SetSilent:
		lobby.SetSilent(w, c.Seat, c.Value != 0)
	default:
		w.Seats[c.Seat].LastCommand = c.Number
		obeyPlayer(w, c)
	}
}

func obeyPlayer(w *world.World, c *world.Command) {
	switch {
	case c.Kind == world.Befriend:
		lobby.Befriend(w, c.Seat, c.Player.Key)
	case c.Kind == world.SetVoice:
		w.Seats[c.Seat].HasVoice = c.Value != 0
	case c.Kind == world.AddPlayer:
		lobby.AddPlayer(w, c.Seat, &c.Player)
	case c.Kind == world.RemovePlayer:
		lobby.RemovePlayer(w, c.Seat, c.Player.Key)
	case c.Kind.Governs():
		lobby.Govern(w, c)
	case w.InRun():
		obeyInRun(w, c)
	default:
		obeyInLobby(w, c)
	}
}

func obeyInLobby(w *world.World, c *world.Command) {
	switch seat := &w.Seats[c.Seat]; c.Kind {
	case world.SetClass:
		if int(c.Value) < len(w.Rules.Classes) {
			seat.Class = data.ClassID(c.Value)
		}
	case world.SetOutfit:
		seat.Outfit = c.Player.Within(w.Rules)
	case world.SetReady:
		seat.Ready = c.Value != 0
	case world.LeaveResults:
		seat.AtResults = false
	case world.Configure:
		lobby.Configure(w, c.Seat, &c.Settings)
	case world.StartRun:
		lobby.Start(w, c.Seat)
	}
}

func obeyInRun(w *world.World, c *world.Command) {
	switch c.Kind {
	case world.PickCard, world.BanishCard, world.RerollCards, world.SkipCards:
		hero.Choose(w, &w.Heroes[c.Seat], c)
	case world.PlacePing:
		ping.Ping(w, c.Seat, c.Pos)
	case world.QuickChat:
		ping.Chat(w, c.Seat, c.Value)
	case world.EndWait:
		mode.EndWait(w, c.Seat)
	case world.VotePause:
		w.Seats[c.Seat].WantsPause = c.Value != 0
	}
}
