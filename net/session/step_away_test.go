package session

import (
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
)

// stepAway takes the machine's hands off the controls too.
func (m *machine) stepAway(player int) {
	m.inputOverride, m.picksNoCards = func(world.SeatID, *world.World) world.Input { return world.Input{} }, true
	m.SendCommand(player, world.Command{Kind: world.StepAway, Value: 1})
}

// expectBotPlays checks that a machine's hero moves, in its own confirmed world, and earns nothing.
func (p *party) expectBotPlays(m *machine, when string) {
	p.t.Helper()
	before := *m.hero()
	p.runUntil(10*time.Second, "the bot plays "+when, func() bool { return !m.hero().Pos.IsWithin(before.Pos, 60*fixed.One) })
	if h := m.hero(); !h.SteppedAway || h.Earnings != before.Earnings || h.IdleTicks > 0 {
		p.t.Errorf("%s: away is %t, idle for %v, with %+v", when, h.SteppedAway, h.IdleTicks, h.Earnings)
	}
}

func TestTheBotStandsInThroughANewHostASplitAndARejoin(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.settings.Invulnerable = true
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat", "Dan")
	cat := machines[2]
	cat.stepAway(0)
	p.RunFor(time.Second)
	sent := cat.seatOf(cat).LastCommand
	p.expectBotPlays(cat, "under the first host")
	p.runUntil(40*time.Second, "the hero has levelled up", func() bool { return cat.hero().Offer.IsOpen() })
	p.runUntil(time.Second, "the bot has picked a card", func() bool { return !cat.hero().Offer.IsOpen() })
	if last := cat.seatOf(cat).LastCommand; last != sent {
		t.Errorf("the bot moved the player's command number from %d to %d", sent, last)
	}

	p.measureStallAfter(func() { p.kill(machines[0]) })
	p.expectBotPlays(cat, "under a new host")

	p.Isolate(cat.key)
	p.runUntil(15*time.Second, "Cat plays on alone", func() bool { return cat.Status().Hosting })
	p.expectBotPlays(cat, "when cut off")
	p.Heal()
	p.runUntil(20*time.Second, "all are together", p.isUnited)
	p.expectBotPlays(cat, "after the split")

	p.quit(cat)
	p.RunFor(time.Second)
	cat = p.join("Cat")
	cat.inputOverride = func(world.SeatID, *world.World) world.Input { return world.Input{} }
	p.runUntil(10*time.Second, "Cat is back", p.isUnited)
	p.expectBotPlays(cat, "after a rejoin")
}

func TestAGuestHasTheHeroBackInTheTickThatTheyAskAndIsNotOverruled(t *testing.T) {
	p := newParty(t, 1, goodNetwork)
	p.settings.Invulnerable = true
	machines := p.fillLobbyAndStartRun("Ann", "Bob")
	host, guest := machines[0], machines[1]
	guest.stepAway(0)
	p.RunFor(3 * time.Second)

	own, seat := world.Input{Buttons: world.Moving, Move: 77}, guest.status.Seats[0]
	guest.inputOverride = func(world.SeatID, *world.World) world.Input { return own }
	p.RunFor(time.Second)
	if guest.prediction.frameAt(guest.prediction.world.Tick).Inputs[seat] == own {
		t.Error("the guest predicts its own input while the bot plays")
	}
	guest.SendCommand(0, world.Command{Kind: world.StepAway})
	from := guest.prediction.inputTick + 1
	p.runUntil(3*tickDuration, "the guest sees itself back", func() bool { return guest.prediction.world.SteppedAwaySeats() == 0 })
	p.RunFor(time.Second)
	for tick := from - 1; tick <= host.ConfirmedWorld().Tick; tick++ {
		if isOwn := host.log.entryAt(tick).Inputs[seat] == own; isOwn != (tick >= from) {
			t.Fatalf("%d ticks after the return, the player steers: %t", int32(tick-from), isOwn)
		}
	}
}
