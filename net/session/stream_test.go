package session

import (
	"regexp"
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/internal/netsim"
)

func TestFourPlayersStayInSyncForTwoMinutesOnAHomeNetwork(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat", "Dan")
	p.RunFor(2 * time.Minute)

	if len(p.checksums) < 120 {
		t.Errorf("only %d ticks were checked", len(p.checksums))
	}
	for _, m := range machines[1:] {
		s := m.Status()
		t.Logf("%s: %d of %d inputs late, depth %d", m.name, s.LateInputs, s.Inputs, s.PredictionDepth)
		if s.Resyncs != 0 || s.LateInputs*50 >= s.Inputs {
			t.Errorf("%s: %d resyncs, %d of %d inputs late", m.name, s.Resyncs, s.LateInputs, s.Inputs)
		}
		if (s.RoundTrip-homeNetwork.RoundTrip).Abs() > 10*time.Millisecond || s.InputDelay != 0 {
			t.Errorf("%s: round trip %v, input delay %d", m.name, s.RoundTrip, s.InputDelay)
		}
	}
}

func TestTicksSkippedByAStalledGuestCountAsLateInputs(t *testing.T) {
	p := newParty(t, 4, homeNetwork)
	p.settings.Invulnerable = true
	guest := p.fillLobbyAndStartRun("Ann", "Bob")[1]
	p.RunFor(2 * time.Second)
	before := guest.Status()
	for range 10 {
		guest.setFrozen(true)
		p.RunFor(900 * time.Millisecond)
		guest.setFrozen(false)
		p.RunFor(100 * time.Millisecond)
	}
	p.RunFor(time.Second)
	after := guest.Status()
	inputs, late := after.Inputs-before.Inputs, after.LateInputs-before.LateInputs
	if inputs < 650 || inputs > 670 || late < 480 || late > inputs {
		t.Errorf("%d of %d inputs were late in 660 ticks, 540 of them stalled", late, inputs)
	}
}

func TestATerribleNetworkDropsNobody(t *testing.T) {
	p := newParty(t, 2, netsim.Conditions{RoundTrip: 250 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.1})
	p.settings.Invulnerable = true
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
	term, joins := machines[0].term, machines[0].ConfirmedWorld().JoinCount
	p.RunFor(time.Minute)
	for _, m := range machines[1:] {
		if s := m.Status(); m.term != term || m.ConfirmedWorld().JoinCount != joins || s.Resyncs != 0 ||
			s.InputDelay == 0 || s.PredictionDepth > 28 {
			t.Errorf("%s: term %d, %+v", m.name, m.term.Number, s)
		}
	}
}

func TestOwnHeroMovesOnTheNextTick(t *testing.T) {
	for _, rtt := range []time.Duration{0, 80 * time.Millisecond, 200 * time.Millisecond} {
		p := newParty(t, 3, netsim.Conditions{RoundTrip: rtt, Jitter: rtt / 10, Loss: 0.02})
		p.settings.Invulnerable = true
		guest := p.fillLobbyAndStartRun("Ann", "Bob")[1]
		var held world.Input
		guest.inputOverride = func(world.SeatID, *world.World) world.Input { return held }
		var v view.View
		for range 8 {
			held = world.Input{}
			p.RunFor(2 * time.Second)
			guest.FillView(p.Now(), &v)
			before := v.HeroPos(1)

			held = world.Input{Buttons: world.Moving}
			p.RunFor(tickDuration + 2*time.Millisecond)
			if guest.FillView(p.Now(), &v); v.HeroPos(1).X <= before.X {
				t.Errorf("at %v the hero has not moved a tick later: %+v", rtt, guest.Status())
			}
		}
	}
}

func TestATeammateWhoZigzagsNeverJumps(t *testing.T) {
	p := newParty(t, 4, homeNetwork)
	p.settings.Invulnerable = true
	machines := p.fillLobbyAndStartRun("Bob", "Eve", "Hal") // knights, who have no dodge roll
	machines[1].inputOverride = func(_ world.SeatID, w *world.World) world.Input {
		return world.Input{Buttons: world.Moving, Move: world.Direction(w.Tick / 20 % 2 * 128)}
	}
	var v view.View
	var shown, predicted fixed.Vec
	var worstShown, worstPredicted fixed.Num
	for frame := range 1200 {
		p.RunFor(tickDuration)
		machines[2].FillView(p.Now(), &v)
		if frame > 0 {
			worstShown = max(worstShown, v.HeroPos(1).Sub(shown).Len())
			worstPredicted = max(worstPredicted, v.World.Heroes[1].Pos.Sub(predicted).Len())
		}
		shown, predicted = v.HeroPos(1), v.World.Heroes[1].Pos
	}
	t.Logf("the longest step in a frame is %v px on screen, and %v px in the predicted world", worstShown, worstPredicted)
	if stride := v.World.MoveSpeedPerTick(&v.World.Heroes[1]); worstShown > 4*stride || worstPredicted < 10*stride {
		t.Errorf("a stride is %v px", stride)
	}
}

func TestDesyncIsReportedByFieldAndFixed(t *testing.T) {
	p := newParty(t, 5, homeNetwork)
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
	guest := machines[1]
	p.RunFor(10 * time.Second)

	guest.desyncs = []string{}
	guest.ConfirmedWorld().Heroes[2].Earnings.Chests += 7
	p.runUntil(3*time.Second, "it has resynced", func() bool { return len(guest.desyncs) > 0 })
	if want := regexp.MustCompile(`Heroes\[2\]\.Earnings\.Chests: 7\D+0\b`); !want.MatchString(guest.desyncs[0]) {
		t.Errorf("reported %q, want %q", guest.desyncs[0], want)
	}

	guest.desyncs = nil
	p.RunFor(10 * time.Second)
	if guest.Status().Resyncs != 1 || machines[2].Status().Resyncs != 0 || guest.ConfirmedWorld().Heroes[2].Earnings.Chests != 0 {
		t.Errorf("afterwards:\n%s", p)
	}
}

func TestCommandsApplyExactlyOnceThroughLoss(t *testing.T) {
	p := newParty(t, 6, netsim.Conditions{RoundTrip: 120 * time.Millisecond, Jitter: 40 * time.Millisecond, Loss: 0.2})
	machines := p.fillLobby("Ann", "Bob")
	const sent = 30
	for i := range sent {
		machines[1].SendCommand(0, world.Command{Kind: world.SetClass, Value: uint8(i % 3)})
		p.RunFor(150 * time.Millisecond)
	}
	p.RunFor(2 * time.Second)

	var classes []uint8
	for _, entry := range machines[0].log.entries {
		for _, command := range entry.Commands {
			if command.Kind == world.SetClass {
				classes = append(classes, command.Value)
			}
		}
	}
	if seat := machines[0].seatOf(machines[1]); len(classes) != sent || seat.LastCommand != sent || seat.Class != (sent-1)%3 {
		t.Errorf("applied %v, the last being number %d", classes, seat.LastCommand)
	}
}

func TestEachKillIsShownOnceDespiteRollbacks(t *testing.T) {
	p := newParty(t, 7, homeNetwork)
	p.settings.StartAt, p.settings.Invulnerable = 3*fixed.Minute, true
	guest := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")[1]
	shown := map[world.ID]int{}
	var v view.View
	for range 30 * fixed.Second {
		p.RunFor(tickDuration)
		guest.FillView(p.Now(), &v)
		for _, event := range v.Events {
			if event.Kind == world.EnemyKilled {
				shown[event.Subject]++
			}
		}
	}
	for id, times := range shown {
		if times > 1 {
			t.Errorf("enemy %d died %d times", id, times)
		}
	}
	if kills := int(v.Confirmed.Run.Kills); kills < 50 || len(shown) < kills*9/10 || len(shown) > kills*11/10 {
		t.Errorf("%d deaths were shown for %d kills", len(shown), kills)
	}
}

func TestTwoSeatsShareAMachine(t *testing.T) {
	p := newParty(t, 8, homeNetwork)
	host := p.host("Ann")
	couch := p.join("Bob", "Cat")
	p.runUntil(5*time.Second, "they are seated", p.isUnited)
	p.startRun()
	p.RunFor(20 * time.Second)
	p.quit(host)
	p.RunFor(5 * time.Second)

	w := couch.ConfirmedWorld()
	if w.SeatsOf(couch.key).Count() != 2 || w.Heroes[1].RunStats.Kills == 0 || w.Heroes[2].RunStats.Kills == 0 || w.Host != couch.key {
		t.Errorf("kills %d and %d\n%s", w.Heroes[1].RunStats.Kills, w.Heroes[2].RunStats.Kills, p)
	}
}
