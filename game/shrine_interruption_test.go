package game_test

import (
	"math"
	"reflect"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/internal/hero"
	"altair/game/world"
)

func TestGoingDownOrLeavingDeclinesAShrineUntilTheHeroIsBack(t *testing.T) {
	for name, interrupt := range map[string]func(*world.Hero){
		"down": func(h *world.Hero) { h.HP = 0 }, "away": func(h *world.Hero) { h.Away = true },
	} {
		g, e := atShrine(t, 2, "blood-shrine")
		h := &g.Heroes[0]
		full := h.Stats.MaxHP
		interrupt(h)
		g.send()
		expect(t, name+": a hand is open", h.Offer.IsOpen(), false)
		g.sendCardCommand(world.PickCard, 0)
		h.Away = false
		hero.RaiseDowned(g.World)
		g.wait(2)
		expect(t, name+": max HP", h.Stats.MaxHP, full)
		expect(t, name+": the shrine offers again", h.Offer.IsOpen() && h.Offer.Hand == world.ShrineHand && e.Visited == 0, true)
	}
}

func TestTheFenceClosesAShrinesHandAndStopsAGreedsSurges(t *testing.T) {
	g, e := atShrine(t, 2, "greed-shrine")
	g.Run.Invulnerable = true
	fever := g.takeBoon(0, "gold-fever")
	g.walkUpTo(e, 1)
	g.Run.Fence.Boss = g.dummy(0, 0).ID
	g.events = nil
	g.wait(fever.Surge.Interval + 1)
	expect(t, "a hand is open", g.Heroes[1].Offer.IsOpen(), false)
	for _, event := range g.events {
		expect(t, "a surge rose", event.Kind == world.SurgeRose, false)
	}
}

func TestDawnEndsEventsAndChallengesWithNoReward(t *testing.T) {
	g, e := atShrine(t, 2, "challenge-shrine")
	g.takeBoon(0, "trial-of-three")
	g.Run.Dawn.Outcome = world.Cleared
	g.send()
	expect(t, "the shrine is open", e.IsOpen(), false)
	_, summoned := g.ChallengersLeft(&g.Heroes[0].Shrine)
	expect(t, "elites to beat", summoned, 0)
	expect(t, "epic hands", g.Heroes[0].Offer.PendingEpics, 0)
}

func TestAVisitToAShrineGoesWithItsPlayerAndNotTheirSeat(t *testing.T) {
	g, e := atShrine(t, 3, "fountain-shrine")
	g.takeBoon(0, "make-a-wish")
	saved := world.DisplacedHero{Hero: g.Heroes[0]}
	hero.ClearSeat(g.World, 0)
	hero.DropIn(g.World, 0)
	hero.ClearSeat(g.World, 2)
	hero.RestoreDisplacedHero(g.World, 2, &saved)
	g.walkUpTo(e, 0)
	g.walkUpTo(e, 2)
	expect(t, "the newcomer has a hand", g.Heroes[0].Offer.IsOpen(), true)
	expect(t, "the player who came back has one", g.Heroes[2].Offer.IsOpen(), false)
}

func TestANewcomerDoesNotInheritTheFlame(t *testing.T) {
	g := newRun(t, 2)
	e, _ := g.startEvent("sacred-flame")
	g.walkUpTo(e, 1)
	droppedAt := e.Pos
	hero.ClearSeat(g.World, 1)
	hero.DropIn(g.World, 1)
	g.send()
	expect(t, "the carrier", e.Carrier, 0)
	expect(t, "the flame's position", e.Pos, droppedAt)
}

func TestABoonThatHasBecomeUselessCostsNothingAndTheShrineDealsAgain(t *testing.T) {
	g, e := atShrine(t, 2, "blood-shrine")
	h := &g.Heroes[0]
	full := h.Stats.MaxHP
	for id, perk := range g.Rules.Perks {
		if held := g.PerkCount(h, data.Relic); perk.Kind == data.Relic && held < data.RelicSlots {
			h.Perks[len(h.HeldPerks())] = world.Perk{ID: data.PerkID(id), Level: 1}
		}
	}
	g.takeBoon(0, "blood-pact")
	expect(t, "max HP", h.Stats.MaxHP, full)
	expect(t, "used up", e.Visited, 0)
	expect(t, "choices", len(h.Offer.DealtCards()), 1)
}

func TestABoonsCardsAreFreeAndComeBeforeThoseOfLevels(t *testing.T) {
	g, _ := atShrine(t, 2, "blood-shrine")
	offer := &g.Heroes[0].Offer
	tithe := g.takeBoon(0, "blood-tithe")
	offer.Pending++
	for left := tithe.LevelUps; left > 0; left-- {
		expect(t, "free hands", offer.PendingFree, left)
		g.sendCardCommand(world.SkipCards, 0)
	}
	expect(t, "all hands and free ones", [2]int32{offer.Pending, offer.PendingFree}, [2]int32{1, 0})
}

func TestGreedPaysInFullInDoubleTime(t *testing.T) {
	g, _ := atShrine(t, 1, "greed-shrine")
	g.Run.Invulnerable, g.Run.DoubleTime = true, true
	g.Rules.Boons[must(g.Rules.FindBoon("gold-fever"))].Surge.Interval = 0
	fever := g.takeBoon(0, "gold-fever")
	g.wait(fever.Do.Duration/g.TicksPerFrame() + 5*second)
	expect(t, "coins", g.Heroes[0].Earnings.Collected, fever.Coins)
}

func TestAVisitCannotBeForgedToCrashAStep(t *testing.T) {
	g, weapons := atForge(t)
	var w world.World
	var frame world.Frame
	for id := range data.BoonID(len(g.Rules.Boons)) {
		for kind := range world.BoonWeaponCard + 1 {
			visit := world.ShrineVisit{Chosen: world.Card{Kind: kind, Boon: id, Weapon: weapons[1]}, IsDue: true, Trial: id, TrialTicks: 1}
			for field := range len(numericFields(reflect.ValueOf(&visit).Elem(), nil)) {
				for _, extreme := range []int64{math.MinInt32, math.MaxInt32} {
					w.CopyFrom(g.World)
					h := &w.Heroes[0]
					h.Shrine, h.Offer = visit, world.Offer{}
					h.Statuses().Put(world.Status{ID: g.Rules.Boons[id].Do.Gain.ID, Amount: fixed.One, Remaining: second})
					numericFields(reflect.ValueOf(&h.Shrine).Elem(), nil)[field].SetInt(extreme)
					game.Step(&w, &frame)
					expect(t, "max HP is positive", h.Stats.MaxHP > 0, true)
				}
			}
		}
	}
}
