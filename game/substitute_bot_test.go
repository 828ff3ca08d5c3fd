package game_test

import (
	"testing"

	"altair/data"
)

// friend has a key that no substitute bot has.
var friend = player(data.MaxSeats)

// newRunWithBots is one human, and bots in the other three seats.
func newRunWithBots(t *testing.T) *fixture {
	t.Helper()
	g := newLobby(t, 1, edit("modes/survival.toml", "spawning = 'none'"))
	g.Settings.Bots = true
	g.start()
	return g
}

func TestBotsFillTheEmptySeatsWithOtherClassesForOneRun(t *testing.T) {
	g := newRunWithBots(t)
	classes := map[data.ClassID]bool{}
	for id := range g.LivingSeats().All() {
		classes[g.Heroes[id].Class] = true
		g.Heroes[id].HP = 0
	}
	expect(t, "substitute bots", g.SubstituteBots(), 0b1110)
	expect(t, "classes", len(classes), 4)
	g.send()
	expect(t, "seated after the run", g.OccupiedSeats(), 0b0001)
	g.Settings.Bots = false
	g.start()
	expect(t, "playing the next, without bots", g.PlayingSeats(), 0b0001)
}

func TestAFriendWhoDropsInTakesABotsPlaceButNothingOfItsOwn(t *testing.T) {
	g := newRunWithBots(t)
	g.giveAutoWeaponTo(1, "holy-water")
	g.Heroes[1].Earnings.Collected = 50
	e := poisoned(g.dummyAtAngle(0, 500*one))
	e.Statuses().Find(data.Poisoned).Owner = 1
	g.send()
	g.join(friend)
	expect(t, "humans", g.HumanSeats(), 0b0011)
	expect(t, "living", g.LivingSeats(), 0b1111)
	expect(t, "class", g.Heroes[1].Class, friend.Class)
	expect(t, "coins", g.Payout(&g.Heroes[1]), 0)
	expect(t, "the bot's pools", g.shotCount(1, "holy-water"), 0)
	expect(t, "the bot's poison", e.Statuses().Has(data.Poisoned), false)
}

func TestAfterTheDropInWindowAFriendTakesOverABotsHeroAsItStands(t *testing.T) {
	g := newRunWithBots(t)
	h := &g.Heroes[1]
	g.Run.Clock, h.Level, h.Earnings.Collected = 15*minute, 30, 50
	g.join(friend)
	expect(t, "humans", g.HumanSeats(), 0b0011)
	expect(t, "living", g.LivingSeats(), 0b1111)
	expect(t, "level and coins", [2]int32{h.Level, g.Payout(h)}, [2]int32{30, 0})
}
