package session

import (
	"testing"
	"time"

	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

var endReasonByCommand = map[world.CommandKind]EndReason{world.Kick: Kicked, world.Ban: Banned}

// sendLeaderCommand sends a leader's command that targets another machine.
func (m *machine) sendLeaderCommand(kind world.CommandKind, target *machine) {
	m.SendCommand(0, world.Command{Kind: kind, Machine: target.key})
}

func (m *machine) setLocked(locked bool) {
	m.SendCommand(0, world.Command{Kind: world.SetLocked, Value: world.BoolToByte(locked)})
}

// expectEnded waits for a machine's session to end, checks the reason, and removes the machine.
func (p *party) expectEnded(m *machine, want EndReason) {
	p.t.Helper()
	p.runUntil(15*time.Second, m.name+" has ended", m.Ended)
	if got := m.Status().EndReason; got != want {
		p.t.Errorf("%s ended with %d, want %d", m.name, got, want)
	}
	p.kill(m)
}

func TestAKickedPlayerMayComeBackAndABannedOneMayNot(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat", "Dan")
	machines[0].sendLeaderCommand(world.Kick, machines[2])
	machines[0].sendLeaderCommand(world.Ban, machines[3])
	p.expectEnded(machines[2], Kicked)
	p.expectEnded(machines[3], Banned)
	if machines[2].hero().State == world.NoHero {
		t.Error("the kicked player has no hero to bank")
	}

	p.kill(machines[0])
	p.RunFor(2 * time.Second)
	p.expectEnded(p.join("Dan"), Banned)
	back := p.join("Cat")
	p.runUntil(5*time.Second, "the kicked player is back", p.isUnited)
	if p.RunFor(3 * time.Second); !p.isUnited() || back.status.Seats[0] != 2 {
		t.Errorf("%s", p)
	}
}

// Both key orders are tested, because the host with the higher key decides who yields.
func TestMachineExpelledWhileCutOffEndsAndDoesNotBecomeHost(t *testing.T) {
	for kind, endReason := range endReasonByCommand {
		for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Ann", "Bob", "Cat"}, {"Cat", "Bob", "Ann"}} {
			p := newParty(t, 2, homeNetwork)
			machines := p.fillLobbyAndStartRun(names...)
			host, term := machines[0], machines[0].term
			for _, other := range machines[1:] {
				p.BlockDirect(host.key, other.key)
			}
			p.RunFor(2 * time.Second)
			host.sendLeaderCommand(kind, machines[1])
			p.RunFor(5 * time.Second)
			p.Heal()
			p.expectEnded(machines[1], endReason)
			if p.runUntil(10*time.Second, "the rest are together", p.isUnited); host.term != term {
				t.Errorf("%v: the lobby changed hands\n%s", names, p)
			}
		}
	}
}

func TestAnExpelledMachineIsToldByTheNextHost(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob", "Cat"}, {"Ann", "Cat", "Bob"}} {
		p := newParty(t, 3, homeNetwork)
		machines := p.fillLobbyAndStartRun(names...)
		p.Isolate(machines[2].key)
		machines[0].sendLeaderCommand(world.Kick, machines[2])
		p.RunFor(2 * time.Second)
		p.kill(machines[0])
		p.RunFor(2 * time.Second)
		p.Heal()
		p.expectEnded(machines[2], Kicked)
	}
}

func TestMergeAfterSplitKeepsOnlyTheOldHostsBansAndLock(t *testing.T) {
	for absentee, kept := range []bool{true, false} {
		p := newParty(t, 4, homeNetwork)
		machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat", "Dan")
		p.Isolate(machines[absentee].key)
		p.RunFor(3 * time.Second)
		machines[absentee].sendLeaderCommand(world.Ban, machines[3])
		machines[absentee].setLocked(true)
		p.RunFor(time.Second)
		if p.Heal(); kept {
			p.expectEnded(machines[3], Banned)
		}
		p.runUntil(10*time.Second, "they are together", p.isUnited)
		p.RunFor(time.Second)
		if admission := machines[2].ConfirmedWorld().Admission; admission.Locked != kept || admission.IsBanned(machines[3].key) != kept {
			t.Errorf("after %s was away, locked: %t\n%s", machines[absentee].name, admission.Locked, p)
		}
	}
}

func TestLobbyLockSurvivesMigrationAndAdmitsOnlyTheParty(t *testing.T) {
	for _, inRun := range []bool{false, true} {
		p := newParty(t, 5, homeNetwork)
		machines := p.fillLobby("Ann", "Bob", "Cat")
		if inRun {
			p.startRun()
		}
		machines[0].setLocked(true)
		machines[0].sendLeaderCommand(world.Kick, machines[2])
		p.expectEnded(machines[2], Kicked)
		p.kill(machines[0])
		p.RunFor(guestDropTimeout + 2*time.Second)

		p.expectEnded(p.join("Dan"), Locked)
		p.expectEnded(p.join("Cat"), Locked)
		p.join("Ann")
		p.runUntil(5*time.Second, "the one who crashed is back", p.isUnited)
		machines[1].setLocked(false)
		p.join("Dan")
		p.runUntil(5*time.Second, "a newcomer is in", p.isUnited)
	}
}

func TestIdleConnectionsDoNotBlockAJoin(t *testing.T) {
	p := newParty(t, 6, goodNetwork)
	p.settings.MaxPlayers = 2
	host := p.host("Ann")
	var idlers []link.Key
	for i := range byte(2 * maxNeighbours) {
		idler := &machine{name: string([]byte{'L', 'a' + i/8, 'a' + i%8})}
		key := newPlayer(idler.name).Key
		p.AddNode(key, func(*link.Event) {}).Dial(host.key)
		if p.RunFor(100 * time.Millisecond); i%2 == 0 {
			host.injectMessage(key, idler.newHello())
			idlers = append(idlers, key)
		}
	}
	friend := p.join("Bob")
	p.everyTick(2*time.Second, func() {
		for _, key := range idlers {
			host.injectMessage(key, &wire.Inputs{SentAt: p.Now()})
		}
	})
	if !friend.holdsSeats() || len(host.asHost().guests) > maxGuestConns || len(host.mesh) > maxNeighbours {
		t.Errorf("with %d guests and %d links\n%s", len(host.asHost().guests), len(host.mesh), p)
	}
}
