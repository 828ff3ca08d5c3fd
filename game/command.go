package game

import (
	"altair/data"
	"altair/game/internal/hero"
	"altair/game/internal/lobby"
	"altair/game/internal/mode"
	"altair/game/internal/ping"
	"altair/game/internal/wisp"
	"altair/game/world"
)

func applyCommand(w *world.World, c *world.Command) {
	switch {
	case c.Kind == world.Join:
		lobby.Join(w, &c.Player, c.Machine)
	case c.Kind == world.TakeOver:
		lobby.ChangeHost(w, c.Machine, c.Value != 0)
	case c.Kind == world.RestoreServerHost:
		w.Successor = w.Server
	case c.Kind == world.RaiseMaxPlayers:
		lobby.RaiseMaxPlayers(w, c.Value)
	case c.Kind == world.Leave && w.WaitingFor.Has(c.Seat) && !w.Seats[c.Seat].IsOccupied(): // timed out, then quit
		w.Seats[c.Seat].Departure = world.Quit
	case c.Seat >= data.MaxSeats || !w.Seats[c.Seat].IsOccupied(): // the remaining commands need an occupied seat
	case c.Kind == world.Leave:
		lobby.Leave(w, c.Seat, min(world.Departure(c.Value), world.Idled))
	case c.Kind == world.SetSilent:
		lobby.SetSilent(w, c.Seat, c.Value != 0)
	default:
		if c.Number != 0 { // the bot that stands in for a player must not use up their numbers
			w.Seats[c.Seat].LastCommand = c.Number
		}
		applyPlayerCommand(w, c)
	}
}

func applyPlayerCommand(w *world.World, c *world.Command) {
	switch {
	case c.Kind == world.OfferFriendship:
		lobby.OfferFriendship(w, c.Seat, c.Player.Key)
	case c.Kind == world.SetVoice:
		w.Seats[c.Seat].HasVoice = c.Value != 0
	case c.Kind == world.AddPlayer:
		lobby.AddCouchPlayer(w, c.Seat, &c.Player)
	case c.Kind == world.RemovePlayer:
		lobby.RemoveCouchPlayer(w, c.Seat, c.Player.Key)
	case c.Kind == world.QuickChat:
		ping.ShowQuickChat(w, c.Seat, c.Value)
	case c.Kind == world.EndMatch:
		mode.EndMatch(w, c.Seat)
	case c.Kind.IsAdmin():
		lobby.ApplyLeaderCommand(w, c)
	case w.PhaseOf(c.Seat) == world.InRun:
		applyRunCommand(w, c)
	default:
		applyLobbyCommand(w, c)
	}
}

func applyLobbyCommand(w *world.World, c *world.Command) {
	switch seat := &w.Seats[c.Seat]; c.Kind {
	case world.SetClass:
		if int(c.Value) < len(w.Rules.Classes) {
			seat.Class = data.ClassID(c.Value)
		}
	case world.SetUpgrades:
		seat.Upgrades = c.Player.ClampedToShop(w.Rules)
	case world.SetReady:
		lobby.SetReady(w, c.Seat, c.Value != 0)
	case world.LeaveResults:
		seat.AtResults = false
	case world.Configure:
		lobby.ApplySettings(w, c.Seat, &c.Settings)
	case world.StartRun:
		lobby.Start(w, c.Seat, c.Value != 0)
	case world.CallRematch:
		lobby.CallRematch(w, c.Seat)
	case world.ShuffleTeams:
		lobby.ShuffleTeams(w, c.Seat)
	}
}

func applyRunCommand(w *world.World, c *world.Command) {
	switch c.Kind {
	case world.PickCard, world.BanishCard, world.RerollCards, world.SkipCards:
		hero.ApplyCardCommand(w, &w.Heroes[c.Seat], c)
	case world.CloseChest:
		hero.CloseChest(w, &w.Heroes[c.Seat], c.Serial)
	case world.PlacePing:
		ping.Place(w, c.Seat, c.Pos)
	case world.FollowFriend:
		wisp.Follow(w, c.Seat, c.Value)
	case world.EndWait:
		mode.EndWait(w, c.Seat)
	case world.GoOn:
		lobby.GoOn(w, c.Seat, c.Value != 0)
	case world.VotePause:
		mode.VotePause(w, c.Seat, c.Value)
	case world.StepAway:
		lobby.SetSteppedAway(w, c.Seat, c.Value != 0)
	}
}
