package game_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"altair/data"
	"altair/game/world"
)

// randomPartyEvent has somebody come, go, fall, idle, vote or use one of the leader's controls.
func (g *fixture) randomPartyEvent(rng *rand.Rand) {
	id := world.SeatID(rng.IntN(data.MaxSeats))
	if seated := g.HumanSeats(); seated != 0 {
		id = seated.Nth(rng.Int32N(data.MaxSeats))
	}
	kinds := []world.CommandKind{
		world.SetReady, world.SetReady, world.StartRun, world.CallRematch, world.ShuffleTeams, world.StepAway, world.VotePause,
		world.FollowFriend, world.SetSilent, world.Leave, world.EndWait,
	}
	switch h, newcomer := &g.Heroes[id], player(20+rng.IntN(10)); rng.IntN(24) {
	case 0, 1, 2, 3:
		newcomer.PicksClass = rng.IntN(3) > 0
		g.join(newcomer)
	case 4:
		g.send(world.Command{Kind: world.AddPlayer, Seat: id, Player: latecomer(40 + rng.IntN(3))})
	case 5:
		g.send(world.Command{Kind: world.TakeOver, Machine: g.Seats[id].Machine})
	case 6:
		h.HP, h.DownedTimer = 0, min(h.DownedTimer, 1)
	case 7:
		h.IdleTicks = max(h.IdleTicks, g.Rules.Presence.AFKRemoval-5)
	case 8:
		g.send(world.Command{Kind: world.EndMatch, Seat: id})
	default:
		g.send(world.Command{Kind: kinds[rng.IntN(len(kinds))], Seat: id, Value: uint8(rng.IntN(2))})
	}
	g.wait(3)
}

func TestNoOrderOfComingsAndGoingsBreaksTheWorldOrLeavesItStopped(t *testing.T) {
	for _, mode := range []string{"survival", "siege", "teams", "pairs", "melee"} {
		lobby := newMatchLobby(t, mode, 2)
		for seed := range uint64(6) {
			g, rng := &fixture{World: lobby.Clone(), t: t}, rand.New(rand.NewPCG(seed, 0))
			g.Settings.MaxPlayers = 2 + uint8(rng.IntN(int(g.Rules.Modes[g.Settings.Mode].MaxPlayers)-1))
			g.Settings.Bots, g.Settings.DoubleTime = rng.IntN(2) == 0, mode == "survival" && rng.IntN(2) == 0
			for step := range 200 {
				g.randomPartyEvent(rng)
				if step%20 == 19 {
					g.checkPartyState(fmt.Sprintf("%s, seed %d, step %d", mode, seed, step))
				}
			}
		}
	}
}

func (g *fixture) checkPartyState(where string) {
	expect(g.t, where+": fault", g.Check(), nil)
	expect(g.t, where+": picking a class between runs", g.ChoosingSeats() != 0 && !g.InRun(), false)
	expect(g.t, where+": too many players", g.HumanSeats().Count() > int32(g.Settings.MaxPlayers), false)
	// Any one player whose hero stands can get the world moving, whatever votes the others have left behind.
	standing := g.HumanSeats() & g.ConnectedSeats() & g.LivingOrAwaySeats()
	if standing == 0 {
		return
	}
	id := standing.Nth(0)
	twin := &fixture{World: g.Clone(), t: g.t}
	for own := range g.SeatsOf(g.Seats[id].Machine).All() {
		twin.send(votePause(own, world.WithdrawVote))
	}
	twin.walk(id, 1, 0)
	twin.send(stepAway(id, false))
	twin.wait(g.Rules.Presence.ResumeCountdown + 2)
	h := &twin.Heroes[id]
	expect(g.t, where+": stopped", twin.InRun() && twin.IsPaused() && h.State == world.Alive && !h.Offer.IsOpen(), false)
}
