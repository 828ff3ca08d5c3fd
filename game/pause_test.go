package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func votePause(id world.SeatID, vote uint8) world.Command {
	return world.Command{Kind: world.VotePause, Seat: id, Value: vote}
}

func TestAPauseNeedsOneVoteFromEveryMachine(t *testing.T) {
	g := newRun(t, 2).withHumans()
	g.send(world.Command{Kind: world.Join, Player: player(2), Machine: player(1).Key})
	g.send(votePause(2, world.CastVote))
	expect(t, "missing after the couch's vote", g.MissingPauseVotes(), 0b001)
	expect(t, "stopped for", g.stoppedFor(), 0)
	g.send(votePause(0, world.CastVote))
	expect(t, "stopped for", g.stoppedFor(), 5*minute)
}

func TestOnlyALivingHeroThatAPersonPlaysMustVoteAndSomebodyMust(t *testing.T) {
	for name, excuse := range map[string]func(*fixture){
		"dead":         func(g *fixture) { g.Heroes[1].State = world.Dead },
		"downed":       func(g *fixture) { g.downHero(1) },
		"stepped away": func(g *fixture) { g.send(stepAway(1, true)) },
		"AFK":          func(g *fixture) { g.Heroes[1].IdleTicks = g.Rules.Presence.AFKFlag },
		"spectating":   func(g *fixture) { g.Heroes[1] = world.Hero{} },
		"a bot":        func(g *fixture) { g.Seats[1].Bot = true },
	} {
		g := newRun(t, 2).withHumans()
		excuse(g)
		g.send(votePause(0, world.CastVote))
		expect(t, name+": paused without them", g.IsPaused(), true)
	}

	g := newRun(t, 2).withHumans()
	g.Heroes[1].State = world.Dead
	g.send(stepAway(0, true))
	expect(t, "paused with no vote needed and none cast", g.IsPaused(), false)
	g.send(votePause(1, world.CastVote))
	expect(t, "paused by a dead player's vote", g.IsPaused(), true)
}

func TestNobodyCanStopTheCountdownOfAnotherPlayersRespawn(t *testing.T) {
	for _, mode := range []string{"melee", "crystal"} {
		g := newMatch(t, mode, 2).withHumans()
		g.Heroes[1].State, g.Heroes[1].RespawnTimer = world.Dead, 3*second
		g.send(votePause(0, world.CastVote))
		expect(t, mode+": missing", g.MissingPauseVotes(), 0b10)
	}
}

func TestAPlayerWhoWasAFKEndsAPauseThatPassedWithoutThem(t *testing.T) {
	for _, isOffMap := range []bool{false, true} {
		g := newRun(t, 2).withHumans()
		if g.Heroes[0].IdleTicks = g.Rules.Presence.AFKFlag; isOffMap {
			g.Heroes[0].IdleTicks, g.Heroes[0].Away = g.Rules.Presence.AFKRemoval, true
		}
		g.send(votePause(1, world.CastVote))
		g.wait(minute)
		expect(t, "paused", g.IsPaused(), true)
		g.walk(0, 1, 0)
		g.send()
		expect(t, "stopped for", g.stoppedFor(), 3*second)
	}
}

func TestAnIdledHostWhoMovesEndsTheWaitForALostLink(t *testing.T) {
	g := newRun(t, 2).withHumans()
	g.Heroes[0].IdleTicks, g.Heroes[0].Away = g.Rules.Presence.AFKRemoval, true
	g.send(timeOut(1))
	g.walk(0, 1, 0)
	g.wait(g.Rules.Presence.LinkWait + second)
	expect(t, "running", g.InRun(), true)
	expectBetween(t, "waited", g.Run.ReconnectWait.Total, 1, 2)
}

func TestAVoteNamesWhoeverBeganIt(t *testing.T) {
	g := newRun(t, 4).withHumans()
	g.send(votePause(2, world.CastVote))
	g.send(votePause(1, world.CastVote), votePause(3, world.CastVote))
	expect(t, "the asker", g.PauseAsker(), 2)
	g.send(votePause(2, world.WithdrawVote))
	expect(t, "the asker, once the first has withdrawn", g.PauseAsker(), 1)
}

func TestAPartyResumesOnACountdownInRealSeconds(t *testing.T) {
	for _, doubleTime := range []bool{false, true} {
		g := newRun(t, 2).withHumans()
		g.Run.DoubleTime = doubleTime
		g.send(votePause(0, world.CastVote), votePause(1, world.CastVote))
		g.send(votePause(1, world.WithdrawVote))
		g.wait(2 * second)
		g.send(votePause(1, world.CastVote)) // which begins it again
		expect(t, "counting down in a pause", g.IsResuming(), false)
		g.send(votePause(1, world.WithdrawVote))
		expect(t, "stopped for", 1+g.stoppedFor(), 3*second)
	}
}

func TestALonePlayerGetsTheCountdownOnlyAfterAPauseThatTheyDidNotChoose(t *testing.T) {
	for vote, want := range map[uint8]fixed.Ticks{world.CastVote: 0, world.CastVoteWithCountdown: 3 * second} {
		g := newRun(t, 1).withHumans()
		g.send(votePause(0, vote))
		g.wait(10 * second)
		g.Seats[0].WantsPause = false
		expect(t, "stopped for", g.stoppedFor(), want)
	}
}

func TestAVoteThatDoesNotPassStartsNoCountdown(t *testing.T) {
	g := newRun(t, 2).withHumans()
	g.send(votePause(0, world.CastVoteWithCountdown))
	expect(t, "stopped for", g.stoppedFor(), 0)
}

func TestALongWaitForALostLinkEndsWithTheCountdown(t *testing.T) {
	for wait, want := range map[fixed.Ticks]fixed.Ticks{second: 0, 5 * second: 3 * second} {
		g := newOneHeroAlive(t)
		g.send(silence(2, true))
		g.wait(wait)
		g.Seats[2].Presence = world.Present
		expect(t, "stopped for", g.stoppedFor(), want)
	}
}
