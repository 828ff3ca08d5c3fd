package session

import (
	"testing"
	"time"

	"altair/data"
	"altair/game/world"
)

const restartDuration = 1500 * time.Millisecond

// suspend stops a machine, and returns what starts it again.
func (p *party) suspend(m *machine, names ...string) (resume func() *machine) {
	p.t.Helper()
	for waits, deadline := m.HandOver(), p.Now()+400*time.Millisecond; waits && p.Now() < deadline; waits = !m.HasHandedOver() {
		p.RunFor(5 * time.Millisecond)
	}
	suspended, ok := m.Suspend()
	if p.kill(m); !ok {
		p.t.Fatalf("%s had nothing to suspend", m.name)
	}
	return func() *machine {
		return p.startMachine(p.joinerRules, append([]string{m.name}, names...), func(c Config) *Peer {
			peer, err := Resume(c, suspended, p.Now())
			if err != nil {
				p.t.Fatal(err)
			}
			return peer
		})
	}
}

func TestALoneHostResumesAtTheSameTickAfterACountdown(t *testing.T) {
	p := newParty(t, 1, goodNetwork)
	p.endRunsAfter("600") // a mod, which the new process does not have
	old := p.host("Ann", "Couch")
	p.RunFor(time.Second)
	p.startRun()
	p.RunFor(3 * time.Second)
	before := old.ConfirmedWorld().Clone()
	m := p.suspend(old, "Couch")()
	p.RunFor(2900 * time.Millisecond)

	after := m.ConfirmedWorld().Clone()
	if !after.IsResuming() || m.session != old.session || len(m.status.Seats) != 2 || len(after.Rules.Edits) == 0 {
		t.Fatalf("it is not counting down in the same modded session\n%s", p)
	}
	after.Tick, after.Run.Pause = before.Tick, before.Run.Pause
	if difference := before.Diff(&after.State); difference != "" {
		t.Error(difference)
	}
	if p.RunFor(time.Second); m.ConfirmedWorld().Run.Clock <= before.Run.Clock {
		t.Error("the run never went on")
	}
}

func TestARestartedMachineKeepsItsSeatAndItsRoleInALockedLobby(t *testing.T) {
	for seed := range uint64(12) {
		p := newParty(t, seed, homeNetwork)
		names, restarted, inRun := []string{"Ann", "Bob", "Cat"}, seed%2, seed%3 != 0
		if seed%3 == 2 { // leaving would forfeit
			mode, _ := data.BuiltIn().FindMode("slayer")
			p.settings, names = world.DefaultSettings(p.rules, mode), names[:2]
		}
		machines := p.fillLobby(names...)
		machines[0].setLocked(true)
		if p.RunFor(time.Second); inRun {
			p.startRun()
		}
		old, other := machines[restarted], machines[1-restarted]
		seat, stamp := *other.seatOf(old), old.ConfirmedWorld().Run.Stamp
		resume := p.suspend(old)
		tick := other.ConfirmedWorld().Tick
		if p.RunFor(restartDuration); ticksToDuration(other.ConfirmedWorld().Tick-tick) < restartDuration-300*time.Millisecond {
			t.Errorf("seed %d: the others stalled\n%s", seed, p)
		}
		machines[restarted] = resume()
		p.runUntil(1500*time.Millisecond, "it is back", p.isUnited)
		p.runUntil(6*time.Second, "the first host leads again", func() bool { return machines[0].isLeader() && p.isUnited() })
		w := other.ConfirmedWorld()
		if w.InRun() != inRun || w.Run.Stamp != stamp || other.seatOf(machines[restarted]).JoinOrder != seat.JoinOrder || !w.Admission.Locked {
			t.Errorf("seed %d: it left the lobby, or the run is another\n%s", seed, p)
		}
	}
}

func TestMachinesThatRestartTogetherFindEachOtherAgain(t *testing.T) {
	for seed := range uint64(4) {
		p := newParty(t, seed, homeNetwork)
		machines := p.fillLobbyAndStartRun("Ann", "Bob")
		stamp := machines[0].ConfirmedWorld().Run.Stamp
		first := p.suspend(machines[seed%2])
		p.RunFor(time.Duration(seed/2) * 200 * time.Millisecond)
		second := p.suspend(machines[1-seed%2])
		p.RunFor(restartDuration)
		first()
		m := second()
		p.runUntil(1500*time.Millisecond, "they play together", p.isUnited)
		p.runUntil(6*time.Second, "Ann leads again", func() bool { return p.isUnited() && p.hosts()[0].name == "Ann" })
		if w := m.ConfirmedWorld(); !w.InRun() || w.Run.Stamp != stamp {
			t.Errorf("seed %d: the run was lost\n%s", seed, p)
		}
	}
}

func TestAGuestWhoseHostQuitDuringItsRestartPlaysOn(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	machines := p.fillLobbyAndStartRun("Ann", "Bob")
	resume := p.suspend(machines[1])
	p.quit(machines[0])
	m := resume()
	p.runUntil(6*time.Second, "it hosts the run", func() bool { return m.Status().Hosting && m.ConfirmedWorld().InRun() })
}

func TestALeaderWhoGaveUpHostingCannotReclaimItLater(t *testing.T) {
	p := newParty(t, 1, goodNetwork)
	machines := p.fillLobby("Ann", "Bob")
	machines[0].sendLeaderCommand(world.TransferHost, machines[1])
	p.RunFor(reclaimTimeout + time.Second)
	machines[0].reclaimsUntil = p.Now() + time.Minute
	if p.RunFor(3 * time.Second); !machines[1].isLeader() {
		t.Error(p)
	}
}
