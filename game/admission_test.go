package game_test

import (
	"testing"

	"altair/game/world"
)

var server = world.Key{'S'}

func (g *fixture) onAServer() *fixture {
	g.Server = server
	g.send(world.Command{Kind: world.TakeOver, Machine: server})
	return g
}

func TestOnlyTheLeaderControlsAdmissionOnAnyScreen(t *testing.T) {
	for _, g := range []*fixture{newLobby(t, 4), newRun(t, 4)} {
		govern := func(by world.SeatID) {
			g.send(
				world.Command{Kind: world.Kick, Seat: by, Machine: player(2).Key},
				world.Command{Kind: world.Ban, Seat: by, Machine: player(3).Key},
				world.Command{Kind: world.SetLocked, Seat: by, Value: 1},
				world.Command{Kind: world.ChangeCode, Seat: by, Code: world.InviteCode{'A'}},
				world.Command{Kind: world.TransferHost, Seat: by, Machine: player(1).Key},
			)
		}
		govern(1)
		expect(t, "a guest changed nothing", g.Admission == world.Admission{} && g.Successor == world.Key{} && g.OccupiedSeats() == 0b1111, true)
		govern(0)
		expect(t, "seats", g.OccupiedSeats(), 0b0011)
		expect(t, "departures", [2]world.Departure{g.Seats[2].Departure, g.Seats[3].Departure}, [2]world.Departure{world.Kicked, world.Banned})
		expect(t, "code", g.Admission.Code, world.InviteCode{'A'})
		expect(t, "successor", g.Successor, player(1).Key)
		expect(t, "locked out", [2]bool{g.Admission.IsLockedOut(player(1).Key), g.Admission.IsLockedOut(player(2).Key)}, [2]bool{false, true})
		g.join(player(2))
		g.join(player(3))
		expect(t, "seats once both have tried again", g.OccupiedSeats(), 0b0111)
	}
}

func TestTheLeaderCannotKickThemselvesTheServerOrTheBots(t *testing.T) {
	g := newLobby(t, 2).onAServer()
	for _, machine := range []world.Key{player(0).Key, server, {}} {
		g.send(world.Command{Kind: world.Ban, Machine: machine}, world.Command{Kind: world.Kick, Machine: machine})
	}
	g.send(world.Command{Kind: world.ChangeCode, Code: world.InviteCode{'A'}})
	expect(t, "admission", g.Admission, world.Admission{})
}

func TestOnAServerTheLeadPassesAndComesBackWhenItsHolderLeaves(t *testing.T) {
	g := newLobby(t, 3).onAServer()
	g.send(world.Command{Kind: world.TransferHost, Machine: player(2).Key})
	expect(t, "leads, with no successor", g.IsLeader(2) && g.Successor == world.Key{}, true)
	g.send(world.Command{Kind: world.Leave, Seat: 2})
	g.join(player(2))
	expect(t, "the first leads again", g.IsLeader(0), true)
}

func TestAFullBanListDropsTheOldestBan(t *testing.T) {
	var admission world.Admission
	for n := range world.MaxBans + 1 {
		admission.Ban(player(n).Key)
		admission.Ban(player(n).Key)
	}
	expect(t, "the first two", [2]bool{admission.IsBanned(player(0).Key), admission.IsBanned(player(1).Key)}, [2]bool{false, true})
}

func TestAnOfferOfFriendshipIsNotInheritedWithASeat(t *testing.T) {
	g := newLobby(t, 3)
	for n := range 3 {
		g.send(world.Command{Kind: world.OfferFriendship, Seat: 1, Player: player(n)})
	}
	expect(t, "offers", g.Seats[1].FriendOffers, 0b101)
	g.send(world.Command{Kind: world.Leave, Seat: 2})
	g.join(player(5))
	expect(t, "offers once the seat has changed hands", g.Seats[1].FriendOffers, 0b001)
}

func TestVoiceIsSwitchedOnAnyScreenAndIsNotInheritedWithASeat(t *testing.T) {
	g := newLobby(t, 2)
	g.send(world.Command{Kind: world.SetVoice, Seat: 1, Value: 1})
	expect(t, "voice in the lobby", g.Seats[1].HasVoice, true)
	g.send(world.Command{Kind: world.Leave, Seat: 1})
	g.join(player(5))
	expect(t, "a newcomer's voice", g.Seats[1].HasVoice, false)

	g = newRun(t, 2)
	g.send(world.Command{Kind: world.SetVoice, Seat: 1, Value: 1})
	expect(t, "voice in a run", g.Seats[1].HasVoice, true)
}
