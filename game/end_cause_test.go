package game_test

import (
	"testing"

	"altair/game/history"
	"altair/game/world"
)

func TestARunThatNobodyIsLeftToPlaySaysWhy(t *testing.T) {
	for cause, desert := range map[world.EndCause]func(*fixture){
		world.LastHeroIdled: func(g *fixture) {
			g.Heroes[0].IdleTicks, g.Heroes[1].IdleTicks = g.Rules.Presence.AFKRemoval-1, g.Rules.Presence.AFKRemoval-1
		},
		world.LastHeroLeft: func(g *fixture) { g.send(leave(1), leave(0)) },
		world.LastHeroDisconnected: func(g *fixture) {
			g.Run.ReconnectWait.Total = g.Rules.Presence.LinkWaitTotal - 2
			g.send(timeOut(1), timeOut(0))
		},
	} {
		for _, mode := range []string{"survival", "horde", "patrols", "siege", "melee", "teams"} {
			g := newMatch(t, mode, 2).withHumans()
			g.send()
			if desert(g); g.InRun() {
				g.stepUntil(world.RunEnded)
			}
			outcome := world.Wiped
			if g.Mode().HasOpponents() {
				outcome = world.Finished
			}
			g.expectEnd(outcome, 0)
			expect(t, mode+": the cause", g.Results[0].EndCause, cause)
		}
	}
}

func TestOnlyTheLastHeroInTheFightDecidesWhyARunEnded(t *testing.T) {
	g := newRun(t, 2).withHumans()
	g.send()
	g.send(leave(1))
	g.downHero(0)
	g.expectEnd(world.Wiped, 0)
	expect(t, "the cause, if the last one fell", g.Run.EndCause, world.PlayedOut)

	g = newRun(t, 2).withHumans()
	g.downHero(0)
	g.send(leave(1))
	g.expectEnd(world.Wiped, 0)
	expect(t, "the cause, if the last one left", g.Run.EndCause, world.LastHeroLeft)
}

func TestHistoryHasAMatchsSavedNameAndNothingOfItsWarmUp(t *testing.T) {
	title := must(world.NewName("Glass Cannons"))
	g := newMatch(t, "teams", 2, func(s *world.Settings) { s.WarmUp, s.TimeLimit, s.Title = 2*second, 3*second, title })
	g.killHero(0, 1)
	if run := history.CurrentRun(g.World, world.Key{}); run.Kills != 0 || run.Players[1].Downs != 0 || run.Players[0].Damage != 0 {
		t.Errorf("in the warm-up, the run is %+v", run)
	}
	g.stepUntil(world.RunEnded)
	run := history.CurrentRun(g.World, world.Key{})
	expect(t, "seconds", run.Seconds, 3)
	expect(t, "the name", run.Title, "Glass Cannons")
}
