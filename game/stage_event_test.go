package game_test

import (
	"fmt"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/internal/combat"
	"altair/game/internal/stageevent"
	"altair/game/world"
)

// startEvent puts an event far from the heroes. It has no surge, so that a test decides who is hit.
func (g *fixture) startEvent(key string) (*world.StageEvent, *data.StageEvent) {
	g.t.Helper()
	id := must(g.Rules.FindStageEvent(key))
	row := &g.Rules.StageEvents[id]
	row.Surge.Interval = 0
	e := stageevent.Start(g.World, id, g.NearestFreePos(at(0, 1000)))
	if e == nil {
		g.t.Fatalf("%s found no room", key)
	}
	return e, row
}

// stayAt keeps heroes on an event until it is over, and returns how long that took.
func (g *fixture) stayAt(e *world.StageEvent, seats world.SeatSet) (ticks fixed.Ticks) {
	for start := g.Run.Clock; e.IsOpen(); ticks = g.Run.Clock - start {
		for id := range seats.All() {
			g.Heroes[id].Pos, g.Heroes[id].IdleTicks = e.Pos, 0
		}
		g.send()
	}
	return ticks
}

func (g *fixture) expectRewards(row *data.StageEvent, e *world.StageEvent) {
	g.t.Helper()
	expect(g.t, "phase", e.Phase, world.Won)
	expect(g.t, "recorded as done", g.Run.StageEvents.Record(e.Number).Done, true)
	for id := range g.SeatsWithHero().All() {
		chests := world.Count(g.Pickups, func(p *world.Pickup) bool {
			return p.Kind == data.Chest && p.VisibleTo == id.AsSet() && p.HasRelic == (row.Reward == data.RelicReward) &&
				p.IsSmall == (row.Reward == data.SmallChestReward)
		})
		expect(g.t, "a player's chests", chests, int32(world.BoolToByte(g.Heroes[id].Alive())))
	}
}

// hurt is a hit that the next tick's events hear of.
func (g *fixture) hurt(id world.SeatID) {
	combat.DamageHero(g.World, &g.Heroes[id], nil, one)
	g.send()
}

func TestACircleFillsOnlyWhileItIsHeldAndRewardsEveryLivingPlayer(t *testing.T) {
	g := newRun(t, 3)
	g.Heroes[2].State = world.Dead
	e, row := g.startEvent("warding-circle")
	g.wait(second)
	expect(t, "phase with nobody in it", e.Phase, world.Waiting)
	g.Heroes[0].Pos = e.Pos
	g.wait(row.Duration / 2)
	g.Heroes[0].Pos = at(0, 0)
	g.wait(second)
	expectBetween(t, "progress", e.Progress, fixed.Half-5, fixed.Half)
	expect(t, "time for the rest", g.stayAt(e, 1), row.Duration-row.Duration/2)
	g.expectRewards(row, e)
}

func TestFriendsMakeAnObjectiveFaster(t *testing.T) {
	for _, key := range []string{"warding-circle", "lantern-cart", "caged-hunter"} {
		var times []fixed.Ticks
		for _, seats := range []world.SeatSet{0b01, 0b11} {
			g := newRun(t, 2)
			e, row := g.startEvent(key)
			times = append(times, g.stayAt(e, seats))
			g.expectRewards(row, e)
		}
		if times[1] > times[0]*9/10 {
			t.Errorf("%s takes one hero %v, and two %v", key, times[0], times[1])
		}
	}
}

func TestAnObjectiveExpiresIfIgnoredAndFailsIfAbandoned(t *testing.T) {
	g := newRun(t, 1, edit("events.toml", "[caged-hunter]\nwaits = 2\ntime_limit = 3"))
	e, row := g.startEvent("caged-hunter")
	g.wait(row.Waits)
	expect(t, "phase when ignored", e.Phase, world.Expired)

	e, _ = g.startEvent("caged-hunter")
	g.Heroes[0].Pos = e.Pos
	g.send()
	g.Heroes[0].Pos = at(0, 0)
	g.wait(row.TimeLimit)
	expect(t, "phase when abandoned", e.Phase, world.Lost)
	g.wait(5 * second)
	expect(t, "events left", g.Run.StageEvents.Active, [world.MaxActiveStageEvents]world.StageEvent{})
	expect(t, "cages and chests left", len(g.Enemies)+len(g.Pickups), 0)
	expect(t, "recorded as done", g.Run.StageEvents.Records[0].Done || g.Run.StageEvents.Records[1].Done, false)
}

func TestASurgeRisesRoundAnObjectiveOnlyWhileItIsUnderWay(t *testing.T) {
	g := newRun(t, 1)
	e, row := g.startEvent("warding-circle")
	row.Surge.Interval = second
	g.wait(2 * second)
	expect(t, "enemies before it begins", g.HordeCount(), 0)
	g.Heroes[0].Pos = e.Pos
	g.send()
	first := g.HordeCount()
	if first == 0 {
		t.Fatal("no surge came")
	}
	for i := range g.Enemies {
		expectBetween(t, "distance", g.Enemies[i].Pos.Sub(e.Pos).Len(), row.Radius, row.Surge.Distance+row.Radius)
		expect(t, "stunned as it rises", g.Enemies[i].Stunned, true)
	}
	if g.wait(second); g.HordeCount() <= first {
		t.Error("no second surge came")
	}
}

func TestACartRollsToItsDestinationOnlyWithAnEscort(t *testing.T) {
	g := newRun(t, 1)
	e, row := g.startEvent("lantern-cart")
	start := e.Pos
	g.Heroes[0].Pos = e.Pos
	g.wait(second)
	expectBetween(t, "distance in a second", e.Pos.Sub(start).Len(), row.Speed*3/4, row.Speed+one)
	g.Heroes[0].Pos, start = at(0, -500), e.Pos
	g.wait(second)
	expect(t, "position with no escort", e.Pos, start)
	g.stayAt(e, 1)
	expectBetween(t, "distance to the destination", distance(e.Pos, e.Destination), 0, 20)
	g.expectRewards(row, e)
}

func TestDoubleTimeAllowsForSlowerHeroes(t *testing.T) {
	g := newRun(t, 1)
	g.Run.DoubleTime = true
	e, row := g.startEvent("lantern-cart")
	pace, start := g.Rules.DoubleTime.HeroSpeed/2, e.Pos
	g.Heroes[0].Pos = e.Pos
	g.wait(second / 2)
	expect(t, "time limit", e.TotalTime, row.TimeLimit.Div(pace))
	expectBetween(t, "distance in a second of game time", e.Pos.Sub(start).Len(), row.Speed.Mul(pace)*3/4, row.Speed.Mul(pace)+one)
}

func TestAThiefFleesRestsAndIsCaughtByGrabs(t *testing.T) {
	g := newRun(t, 1)
	e, row := g.startEvent("gem-thief")
	follow := func(ticks fixed.Ticks) (ran fixed.Num) {
		for range ticks {
			before := e.Pos
			g.Heroes[0].Pos = e.Pos.Add(at(-100, 0))
			g.send()
			ran += e.Pos.Sub(before).Len()
		}
		return ran
	}
	start, speed := e.Pos, g.Rules.Enemies[row.Enemy.ID].Speed
	g.wait(second)
	expect(t, "position with nobody near", e.Pos, start)
	expectBetween(t, "distance run", follow(row.Duration), speed.Mul(row.Duration.Seconds())*3/4, speed.Mul(row.Duration.Seconds()))
	expect(t, "distance run while resting", follow(row.Grace), 0)
	expect(t, "time to catch him", g.stayAt(e, 1), 1+row.Grace*fixed.Ticks(row.Count-1))
	g.expectRewards(row, e)
}

func TestAThiefGivesBackEveryGemHoweverItEnds(t *testing.T) {
	for _, isCaught := range []bool{true, false} {
		g := newRun(t, 2, edit("hero.toml", "levels.xp = [1000, 0, 0]"))
		e, row := g.startEvent("gem-thief")
		g.AddPickup(world.Pickup{Entity: world.Entity{Pos: e.Pos}, Kind: data.Gem, Value: 20 * one, VisibleTo: world.AllSeats})
		g.Heroes[0].Pos = e.Pos.Add(at(-200, 0))
		g.wait(2)
		expect(t, "gems on the ground", len(g.Pickups), 0)
		want := 10 * one
		if isCaught {
			want += want.Mul(row.XPBonus)
			combat.KillEnemy(g.World, g.Enemy(e.Parts[0].Enemy), &g.Heroes[0])
		} else {
			e.Timer = 1
		}
		g.wait(g.Rules.Pickups.FarFlightDuration + 2)
		expect(t, "XP of each", [2]fixed.Num{g.Heroes[0].XP, g.Heroes[1].XP}, [2]fixed.Num{want, want})
	}
}

func TestSealsStandFarApartAndTheFirstToBreakStartsTheClock(t *testing.T) {
	g := newRun(t, 1)
	e, row := g.startEvent("three-seals")
	seals := e.Parts[:row.Count]
	for i := range seals {
		apart := seals[i].Pos.Sub(seals[(i+1)%len(seals)].Pos).Len()
		expectBetween(t, "distance between seals", apart, row.Distance*3/4, g.Rules.Camera.Couch.Far)
	}
	g.Heroes[0].Pos = seals[1].Pos
	g.wait(row.Duration / 2)
	expect(t, "phase before one breaks", e.Phase, world.Waiting)
	g.wait(row.Duration/2 + second/4)
	expect(t, "phase after", e.Phase, world.UnderWay)
	if _, left := g.StageEventTargets(e, 0); left != len(seals)-1 {
		t.Errorf("%d seals are marked", left)
	}
	g.giveAutoWeapon("arcane-bolt")
	g.Heroes[0].Pos = seals[0].Pos.Add(fixed.Vec{X: 2 * row.Radius})
	g.stepUntil(world.StageEventAdvanced)
	expect(t, "phase with one left", e.Phase, world.UnderWay)
	g.stayAt(e, 1)
	g.expectRewards(row, e)
}

func TestAFlameIsCarriedToItsBrazier(t *testing.T) {
	g := newRun(t, 1)
	e, row := g.startEvent("sacred-flame")
	g.Heroes[0].Pos = e.Pos
	g.send()
	targets, _ := g.StageEventTargets(e, 0)
	expect(t, "the carrier's marker", targets[0], e.Destination)
	g.Heroes[0].Pos = e.Destination
	g.send()
	g.expectRewards(row, e)
}

func TestHitsOnItsCarrierPutAFlameOut(t *testing.T) {
	g := newRun(t, 2)
	e, row := g.startEvent("sacred-flame")
	g.Heroes[0].Pos = e.Pos
	for lives := row.Count; lives > 0; lives-- {
		g.wait(row.Grace + 1)
		g.hurt(1)
		expect(t, "lives", e.Lives, lives)
		g.hurt(0)
		g.hurt(0) // within the grace
	}
	expect(t, "phase", e.Phase, world.Lost)
}

func TestPassingAFlameWinsBackAHitOnceForEachCarrier(t *testing.T) {
	g := newRun(t, 2)
	e, row := g.startEvent("sacred-flame")
	g.Heroes[0].Pos = e.Pos
	g.wait(row.Grace + 1)
	e.Lives, g.Heroes[1].Pos = 1, e.Pos
	g.wait(3 * row.Grace)
	expect(t, "carrier while they stay together", e.Carrier, 0b10)
	expect(t, "lives", e.Lives, 2)
	g.Heroes[0].Pos = at(0, 0)
	g.send()
	g.Heroes[0].Pos = e.Pos
	g.send()
	expect(t, "carrier after passing it back", e.Carrier, 0b01)
	expect(t, "lives after passing it back", e.Lives, 2)
}

func TestAFlameWaitsWhereItsCarrierDroppedOut(t *testing.T) {
	for name, dropOut := range map[string]func(g *fixture){
		"downed":       func(g *fixture) { g.downHero(1) },
		"disconnected": func(g *fixture) { g.Seats[1].Presence = world.Silent },
		"left":         func(g *fixture) { g.Heroes[1].Away = true },
	} {
		g := newRun(t, 2)
		e, _ := g.startEvent("sacred-flame")
		g.Heroes[1].Pos = e.Pos
		g.send()
		dropOut(g)
		g.wait(2)
		expect(t, name+": carrier", e.Carrier, 0)
		g.Heroes[0].Pos = e.Pos
		g.send()
		expect(t, name+": next carrier", e.Carrier, 0b01)
	}
}

func TestAFreedCaptiveFollowsAndFightsForAWhile(t *testing.T) {
	g := newRun(t, 1, edit("events.toml", "[caged-hunter]\nreward = 'none'\nally.lasts = 8"))
	e, row := g.startEvent("caged-hunter")
	expectBetween(t, "time to force the cage", g.stayAt(e, 1), row.Duration-second, row.Duration+second)
	g.Heroes[0].Pos = g.NearestFreePos(e.Pos.Add(at(500, 0)))
	g.wait(4 * second)
	expectBetween(t, "her distance", distance(e.Pos, g.Heroes[0].Pos), 0, 100)
	victim := g.dummy(e.Pos.X.Floor(), e.Pos.Y.Floor()+200)
	if g.wait(2 * second); missingHP(victim) == 0 || g.Heroes[0].TotalDamage() == 0 {
		t.Error("she dealt no damage for the hero")
	}
	g.wait(2 * second)
	expect(t, "phase after her time", e.Phase, world.NoStageEvent)
}

// onEveryStage runs a test on the real terrain of each stage, with several seeds.
func onEveryStage(t *testing.T, test func(g *fixture, where string)) {
	t.Helper()
	for _, stage := range data.BuiltIn().Stages() {
		for seed := range uint64(4) {
			g := newRun(t, 1)
			g.Rules.Maps, g.Run.Map, g.Run.Seed, g.Run.Invulnerable = data.BuiltIn().Maps, stage, seed, true
			test(g, fmt.Sprint(g.Stage().Key, ", seed ", seed))
		}
	}
}

func TestACartFindsItsWayRoundTerrainInTime(t *testing.T) {
	onEveryStage(t, func(g *fixture, where string) {
		e, _ := g.startEvent("lantern-cart")
		g.stayAt(e, 1)
		expect(t, where, e.Phase, world.Won)
	})
}

func TestTerrainNeverTrapsAThief(t *testing.T) {
	onEveryStage(t, func(g *fixture, where string) {
		e, row := g.startEvent("gem-thief")
		row.Radius = 1
		for range 3 {
			var ran fixed.Num
			for range row.Duration + row.Grace {
				before := e.Pos
				g.Heroes[0].Pos = g.PlaceNear(e.Pos, (e.Heading + fixed.HalfTurn).Vec(120*one))
				g.send()
				ran += e.Pos.Sub(before).Len()
			}
			full := g.Rules.Enemies[row.Enemy.ID].Speed.Mul(row.Duration.Seconds())
			expectBetween(t, where+": distance run", ran, full*2/3, 2*full)
		}
	})
}

func TestAnExpertFinishesEveryObjective(t *testing.T) {
	for _, row := range data.BuiltIn().StageEvents {
		if row.IsShrine() {
			continue
		}
		g := newRun(t, 1)
		e, _ := g.startEvent(row.Key)
		for expert := new(bot.Bot); e.IsOpen(); g.send() {
			g.inputs[0] = expert.NextInput(g.World, 0)
		}
		expect(t, row.Key, e.Phase, world.Won)
	}
}

func TestANoviceAndAHurtExpertLeaveAFarEventAlone(t *testing.T) {
	for _, skill := range []bot.Skill{bot.Expert, bot.Novice} {
		g := newRun(t, 1)
		if skill == bot.Expert {
			g.Heroes[0].HP /= 2
		}
		e, _ := g.startEvent("warding-circle")
		for player := (&bot.Bot{Skill: skill}); g.Run.Clock < 10*second; g.send() {
			g.inputs[0] = player.NextInput(g.World, 0)
		}
		expect(t, skill.String(), e.Phase, world.Waiting)
	}
}
