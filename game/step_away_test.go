package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/game/bot"
	"altair/game/internal/combat"
	"altair/game/profile"
	"altair/game/world"
)

func stepAway(id world.SeatID, away bool) world.Command {
	return world.Command{Kind: world.StepAway, Seat: id, Value: world.BoolToByte(away)}
}

// newSteppedAway has two players, of whom the first has stepped away. The second keeps moving, so as not to be AFK.
func newSteppedAway(t *testing.T) *fixture {
	t.Helper()
	g := newRun(t, 2).withHumans()
	g.walk(1, 1, 0)
	g.send(stepAway(0, true))
	return g
}

func TestNoSourcePaysOrUnlocksForAPlayerWhoHasSteppedAway(t *testing.T) {
	for name, source := range map[string]func(*fixture){
		"time, and the beginner's bonus": func(g *fixture) { g.Rules.Economy.Beginner = 50; g.wait(minute + second) },
		"a coin":                         func(g *fixture) { g.dropPickup(data.Coin, 0, 0, 0); g.wait(second) },
		"a chest":                        func(g *fixture) { g.dropPickup(data.Chest, 0, 0, 0); g.stepUntil(world.ChestOpened) },
		"a boss":                         func(g *fixture) { g.spawnAndKillBoss("hollow-king") },
		"a milestone":                    func(g *fixture) { g.Run.Kills = 500; g.send() },
		"the clear":                      func(g *fixture) { g.stepToClock(20 * minute) },
		"being alive at 10:00":           func(g *fixture) { g.stepToClock(10 * minute) },
		"a card": func(g *fixture) {
			g.Heroes[0].Offer.Cards[0] = world.Card{Kind: world.CoinCard}
			g.sendCardCommand(world.PickCard, 0)
		},
	} {
		for _, away := range []bool{false, true} {
			g := newRun(t, 2).withHumans()
			g.Rules.Presence.AFKFlag, g.Rules.Presence.AFKRemoval = 5*minute, 5*minute
			g.send(stepAway(0, away))
			var p profile.Progress
			source(g)
			p.BankEarnings(oneSession, g.World, 0)
			g.Heroes[0].SteppedAway = false // nothing may be kept for their return either
			p.BankEarnings(oneSession, g.World, 0)
			gained := p.Coins > 0 || len(p.Classes)+len(p.Stages)+len(p.Cleared) > 0 || p.Tier > 0 || p.UnlockProgress.AliveSeconds > 0
			expect(t, name+": gained", gained, !away)
			expect(t, name+": the first clear is used up", away && g.Seats[0].ClearedClasses != 0, false)
		}
	}
}

func TestKillsMadeWhileAPlayerWasAwayUnlockNothingForThem(t *testing.T) {
	g := newSteppedAway(t)
	berserker := must(g.Rules.FindClass("berserker"))
	kill := func() {
		combat.KillEnemy(g.World, g.dummy(0, 900), &g.Heroes[0])
		g.send()
	}
	g.Run.Kills = g.Rules.Classes[berserker].Unlock.Kills - 1
	kill()
	g.send(stepAway(0, false))
	var p profile.Progress
	p.BankEarnings(oneSession, g.World, 0)
	expect(t, "progress", p.UnlockProgress.Kills, g.Run.Kills-1)
	expect(t, "unlocked for the one who was away", g.Heroes[0].RunStats.EarnedClasses.Has(berserker), false)
	expect(t, "unlocked for the one who stayed", g.Heroes[1].RunStats.EarnedClasses.Has(berserker), true)
	kill()
	expect(t, "unlocked once they have made up for it", g.Heroes[0].RunStats.EarnedClasses.Has(berserker), true)
}

func TestCoinsAreLeftForThoseWhoCanEarnThem(t *testing.T) {
	g := newSteppedAway(t)
	g.dropPickup(data.Coin, 0, 0, 0)
	g.wait(second)
	g.inputs[1], g.Heroes[1].Pos = world.Input{}, at(0, 0)
	expect(t, "taken by", g.stepUntil(world.CoinTaken).Seat, 1)
}

func TestTheTimeAwayIsTenRealMinutesInARunAndThenThePlayerIsAFK(t *testing.T) {
	g := newRun(t, 2).withHumans()
	h := &g.Heroes[1]
	expect(t, "the limit", g.RemainingStepAway(h), 10*minute)
	g.Run.DoubleTime, h.SteppedAwayTicks, h.Earnings.Collected = true, 8*minute, 8
	g.walk(0, 1, 0)
	for range 2 {
		g.send(stepAway(1, false), stepAway(1, true))
		g.wait(minute - 2)
	}
	g.send(votePause(0, world.CastVote))
	g.wait(minute)
	g.send(votePause(0, world.WithdrawVote))
	g.stoppedFor()
	expect(t, "away and not AFK, with a tick left", h.SteppedAway && h.IdleTicks == 0 && g.RemainingStepAway(h) == 1, true)
	g.send()
	expect(t, "flagged", g.IsAFK(h) && !h.SteppedAway, true)
	g.send(stepAway(1, true))
	g.wait(30*second - 1)
	expect(t, "removed for idling", !g.Seats[1].IsOccupied() && g.Seats[1].Departure == world.Idled, true)
	expect(t, "coins, as when they left", g.Payout(h), 12)
}

func TestSteppingAwayAndComingBackLeaveTheHeroAsItWas(t *testing.T) {
	g := newRun(t, 2).withHumans()
	g.dummy(0, 0)
	twin := &fixture{World: g.Clone(), t: t}
	for i := range 10 {
		g.send(stepAway(0, i%2 == 0))
		twin.send()
		g.wait(second / 2)
		twin.wait(second / 2)
	}
	h, want := &g.Heroes[0], &twin.Heroes[0]
	expect(t, "hurt as much, in the same place", h.HP < h.Stats.MaxHP && h.HP == want.HP && h.Pos == want.Pos, true)
}

func TestAPlayerIsStillAwayAfterARejoinEvenInAnotherSeat(t *testing.T) {
	g := newRun(t, 4).withHumans()
	g.send(stepAway(1, true))
	g.send(silence(1, true))
	expect(t, "played while silent", g.StandInSeats(nil), 0)
	g.send(leave(1))
	g.join(player(4))
	expect(t, "away, once a newcomer has the seat", g.SteppedAwaySeats(), 0)
	g.send(leave(2))
	g.join(player(1))
	expect(t, "played by the bot", g.StandInSeats(nil), 0b100)
	expect(t, "played in the frame of their return", g.StandInSeats([]world.Command{stepAway(2, false)}), 0)
}

func TestTalentsAndRelicsWaitForThePlayerWhileTheBotTakesLevelUps(t *testing.T) {
	g := newRun(t, 1).withHumans()
	h := &g.Heroes[0]
	g.giveAutoWeapon("broad-sword")
	g.Seats[0].LastCommand = 7
	g.send(world.Command{Kind: world.StepAway, Value: 1, Number: 8})
	h.AutoWeapons[0].Level, h.Offer.PendingRelics, h.Offer.Pending = g.Rules.Hero.Levels.TalentLevel, 1, 3
	clock := g.Run.Clock
	g.letBotPlay(3 * second)
	expect(t, "ticks played, though alone", g.Run.Clock-clock, 3*second)
	expect(t, "level-ups, relics and talents", [3]int32{h.Offer.Pending, h.Offer.PendingRelics, g.PerkCount(h, data.Talent)}, [3]int32{0, 1, 0})
	expect(t, "the player's last command", g.Seats[0].LastCommand, 8)
	g.send(stepAway(0, false))
	expect(t, "offered a talent on their return", h.Offer.IsOpen() && h.Offer.Hand == world.TalentHand, true)
}

func TestTheBotSpendsNoRerollAndPaysNoPriceForAPlayer(t *testing.T) {
	g := newSteppedAway(t)
	h := &g.Heroes[0]
	priced := world.Card{Kind: world.PerkCard, Perk: data.PerkID(slices.IndexFunc(g.Rules.Perks, func(p data.Perk) bool { return p.Price != "" }))}
	h.Offer.ExtraRerolls = 3
	for _, c := range []struct {
		hand world.HandKind
		card world.Card
		want world.CommandKind
	}{
		{world.LevelUpHand, world.Card{Kind: world.CoinCard}, world.PickCard},
		{world.RelicHand, priced, world.SkipCards},
	} {
		h.Offer.Serial++
		h.Offer.Hand, h.Offer.Cards[0] = c.hand, c.card
		var b bot.Bot
		choice, chosen := b.CardCommand(g.World, 0)
		for ; !chosen; choice, chosen = b.CardCommand(g.World, 0) {
			b.NextInput(g.World, 0)
		}
		expect(t, "the choice", choice.Kind, c.want)
	}
}

func TestAShrineWaitsForAPlayerWhoStepsAway(t *testing.T) {
	g, shrine := atShrine(t, 2, "blood-shrine")
	g.withHumans().send(stepAway(0, true))
	g.walkUpTo(shrine, 0)
	expect(t, "offered to the bot", g.Heroes[0].Offer.IsOpen(), false)
	g.send(stepAway(0, false))
	g.walkUpTo(shrine, 0)
	expect(t, "offered on their return", g.Heroes[0].Offer.IsOpen(), true)
}

func TestTheBotKeepsCloseToACouchPartner(t *testing.T) {
	g := newSteppedAway(t)
	g.Seats[1].Machine, g.inputs[1], g.Heroes[1].Pos = g.Seats[0].Machine, world.Input{}, at(100, 0)
	g.dropPickup(data.Chest, 0, -300, 0)
	g.letBotPlay(4 * second)
	expectBetween(t, "the distance", distance(g.Heroes[0].Pos, g.Heroes[1].Pos), 0, 300)
	expect(t, "where the partner stands", g.Heroes[1].Pos, at(100, 0))
}
