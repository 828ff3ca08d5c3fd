package session

import (
	"testing"
	"time"

	"altair/game/world"
)

// serve starts the party's dedicated server, with a new session each time.
func (p *party) serve() *machine {
	return p.startMachine(p.rules, []string{serverName}, func(c Config) *Peer {
		c.Players = nil
		return Serve(c, newPlayer(serverName).Key, p.settings, uint64(p.Now()), p.Now())
	})
}

func TestAServerRunsMatchAfterMatchAndPassesTheLead(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.endRunsAfter("3")
	server := p.serve()
	machines := p.fillLobby("Bob", "Ann")
	for run, leader := range machines[1:] {
		if !leader.isLeader() {
			t.Fatalf("%s does not lead", leader.name)
		}
		p.startRun()
		leader.sendLeaderCommand(world.TransferHost, machines[2])
		p.RunFor(4 * time.Second)
		if w := server.ConfirmedWorld(); len(w.Results) != run+1 || server.term.Number != 1 || !p.isUnited() {
			t.Fatalf("after %d matches\n%s", len(w.Results), p)
		}
	}
}

func TestServerKeepsAnAbandonedRunAndThenOpensANewLobby(t *testing.T) {
	for _, leave := range []func(*party, *machine){(*party).quit, (*party).kill} {
		p := newParty(t, 2, homeNetwork)
		server := p.serve()
		leader := p.fillLobby("Ann")[1]
		chosen := p.settings
		chosen.DoubleTime = true
		leader.SendCommand(0, world.Command{Kind: world.Configure, Settings: chosen})
		leader.setLocked(true)
		p.startRun()
		leave(p, leader)
		p.RunFor(abandonedRunTimeout - 5*time.Second)
		back := p.join("Ann")
		p.runUntil(3*time.Second, "she is back", p.isUnited)
		if p.RunFor(time.Second); !back.hero().Alive() || !back.ConfirmedWorld().InRun() || back.session != leader.session {
			t.Fatalf("the run was not kept\n%s", p)
		}

		leave(p, back)
		p.RunFor(abandonedRunTimeout + guestDropTimeout + time.Second)
		fresh := p.settings
		fresh.Seed++
		if w := server.ConfirmedWorld(); w.InRun() || w.Admission.Locked || w.Settings != fresh || server.session == leader.session {
			t.Errorf("the lobby is %+v", w.Settings)
		}
		if next := p.fillLobby("Bob")[1]; !next.isLeader() {
			t.Errorf("%s", p)
		}
	}
}

func TestAnEmptyServerPlaysNoTicksAndSeldomWakes(t *testing.T) {
	p := newParty(t, 3, homeNetwork)
	server := p.serve()
	p.quit(p.fillLobby("Ann")[1])
	p.RunFor(time.Second)
	tick, wakes := server.ConfirmedWorld().Tick, 0
	server.afterAdvance = func() { wakes++ }
	if p.RunFor(time.Minute); server.ConfirmedWorld().Tick != tick || wakes > int(time.Minute/idleUpdateInterval)+1 ||
		server.ConfirmedWorld().JoinCount != 0 {
		t.Errorf("it woke %d times\n%s", wakes, p)
	}
}

func TestRunSurvivesServerRestartAndServerHostsAgain(t *testing.T) {
	for _, stop := range []func(*party, *machine){(*party).quit, (*party).kill} {
		for _, down := range []time.Duration{0, 3 * time.Second, 30 * time.Second} {
			p := newParty(t, 4, homeNetwork)
			p.settings.Invulnerable = true
			p.serve()
			machines := p.fillLobbyAndStartRun("Bob", "Ann")
			stamp := machines[1].ConfirmedWorld().Run.Stamp
			machines[1].sendLeaderCommand(world.TransferHost, machines[2])
			p.RunFor(time.Second)
			stop(p, machines[0])
			p.RunFor(down)
			server := p.serve()
			t.Log(p.runUntil(8*time.Second, "the server hosts the run", func() bool { return p.isUnited() && server.Status().Hosting }))
			p.RunFor(time.Second)
			if w := server.ConfirmedWorld(); w.Run.Stamp != stamp || !w.InRun() || !machines[2].isLeader() {
				t.Errorf("after %v down\n%s", down, p)
			}
		}
	}
}

func TestANewcomerWhoFindsARestartedServerFirstEndsUpWithTheParty(t *testing.T) {
	p := newParty(t, 5, homeNetwork)
	p.serve()
	machines := p.fillLobbyAndStartRun("Ann")
	p.kill(machines[0])
	p.RunFor(2 * time.Second)
	server, newcomer := p.serve(), p.join("Bob")
	p.Isolate(machines[1].key)
	p.runUntil(3*time.Second, "the newcomer is seated", newcomer.holdsSeats)
	p.Heal()
	p.runUntil(10*time.Second, "all are in the run", func() bool { return p.isUnited() && server.Status().Hosting })
	if !newcomer.ConfirmedWorld().InRun() {
		t.Errorf("%s", p)
	}
}

func TestAServerThatWasCutOffTakesItsPlayersWorld(t *testing.T) {
	for _, cut := range []time.Duration{8 * time.Second, abandonedRunTimeout + 10*time.Second} {
		p := newParty(t, 6, homeNetwork)
		p.settings.Invulnerable = true
		server := p.serve()
		guest := p.fillLobbyAndStartRun("Ann")[1]
		p.Isolate(server.key)
		p.RunFor(cut)
		clock := guest.ConfirmedWorld().Run.Clock
		p.Heal()
		p.runUntil(10*time.Second, "the server hosts again", func() bool { return p.isUnited() && server.Status().Hosting })
		if server.ConfirmedWorld().Run.Clock < clock {
			t.Errorf("after %v, the run was set back\n%s", cut, p)
		}
	}
}

func TestAServerLeavesAPlayersOwnLobbyAlone(t *testing.T) {
	p := newParty(t, 7, homeNetwork)
	host := p.fillLobby("Ann")[0]
	server := p.serve()
	if p.RunFor(20 * time.Second); !host.Status().Hosting || !server.Status().Hosting || host.term.Number != 1 {
		t.Errorf("%s", p)
	}
}

func TestAServerHostsAgainAfterAPlayerQuitAndRejoinedWhileItSlept(t *testing.T) {
	p := newParty(t, 8, homeNetwork)
	server := p.serve()
	machines := p.fillLobby("Ann", "Bob")
	server.setFrozen(true)
	p.RunFor(2 * time.Second)
	p.quit(machines[2])
	p.RunFor(time.Second)
	p.runUntil(5*time.Second, "the player is back", p.join("Bob").holdsSeats)
	server.setFrozen(false)
	p.runUntil(20*time.Second, "the server hosts again", func() bool { return p.isUnited() && server.Status().Hosting })
}
