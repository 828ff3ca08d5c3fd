package session

import (
	"testing"
	"time"

	"altair/game/world"
)

// serve starts the party's dedicated server, with a new session each time.
func (p *party) serve() *machine {
	return p.start(p.rules, []string{serverName}, func(c Config) *Peer {
		c.Players = nil
		return Serve(c, player(serverName).Key, p.settings, uint64(p.Now()), p.Now())
	})
}

func TestAServerRunsMatchAfterMatchAndPassesTheLead(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	p.endRunsAfter("3")
	server := p.serve()
	machines := p.gather("Bob", "Ann")
	for run, leader := range machines[1:] {
		if !leader.leads() {
			t.Fatalf("%s does not lead", leader.name)
		}
		p.startRun()
		leader.rule(world.HandOver, machines[2])
		p.Run(4 * time.Second)
		if w := server.Confirmed(); len(w.Night) != run+1 || server.term.Number != 1 || !p.united() {
			t.Fatalf("after %d matches\n%s", len(w.Night), p)
		}
	}
}

func TestAServerKeepsARunForItsLastPlayerAndThenOpensAfresh(t *testing.T) {
	for _, leave := range []func(*party, *machine){(*party).quit, (*party).kill} {
		p := newParty(t, 2, homeWeather)
		server := p.serve()
		leader := p.gather("Ann")[1]
		chosen := p.settings
		chosen.DoubleTime = true
		leader.Do(0, world.Command{Kind: world.Configure, Settings: chosen})
		leader.lock(true)
		p.startRun()
		leave(p, leader)
		p.Run(serverWaits - 5*time.Second)
		back := p.join("Ann")
		p.until(3*time.Second, "she is back", p.united)
		if p.Run(time.Second); !back.hero().Alive() || !back.Confirmed().InRun() || back.session != leader.session {
			t.Fatalf("the run was not kept\n%s", p)
		}

		leave(p, back)
		p.Run(serverWaits + guestDropped + time.Second)
		fresh := p.settings
		fresh.Seed++
		if w := server.Confirmed(); w.InRun() || w.Door.Locked || w.Settings != fresh || server.session == leader.session {
			t.Errorf("the lobby is %+v", w.Settings)
		}
		if next := p.gather("Bob")[1]; !next.leads() {
			t.Errorf("%s", p)
		}
	}
}

func TestAnEmptyServerPlaysNoTicksAndSeldomWakes(t *testing.T) {
	p := newParty(t, 3, homeWeather)
	server := p.serve()
	p.quit(p.gather("Ann")[1])
	p.Run(time.Second)
	tick, wakes := server.Confirmed().Tick, 0
	server.afterAdvance = func() { wakes++ }
	if p.Run(time.Minute); server.Confirmed().Tick != tick || wakes > int(time.Minute/idleWake)+1 || server.Confirmed().Joins != 0 {
		t.Errorf("it woke %d times\n%s", wakes, p)
	}
}

func TestARunOutlivesItsServerWhichHostsAgainAfterARestart(t *testing.T) {
	for _, stop := range []func(*party, *machine){(*party).quit, (*party).kill} {
		for _, down := range []time.Duration{0, 3 * time.Second, 30 * time.Second} {
			p := newParty(t, 4, homeWeather)
			p.settings.Invulnerable = true
			p.serve()
			machines := p.play("Bob", "Ann")
			stamp := machines[1].Confirmed().Run.Stamp
			machines[1].rule(world.HandOver, machines[2])
			p.Run(time.Second)
			stop(p, machines[0])
			p.Run(down)
			server := p.serve()
			t.Log(p.until(8*time.Second, "the server hosts the run", func() bool { return p.united() && server.Status().Hosting }))
			p.Run(time.Second)
			if w := server.Confirmed(); w.Run.Stamp != stamp || !w.InRun() || !machines[2].leads() {
				t.Errorf("after %v down\n%s", down, p)
			}
		}
	}
}

func TestANewcomerWhoFindsARestartedServerFirstEndsUpWithTheParty(t *testing.T) {
	p := newParty(t, 5, homeWeather)
	p.serve()
	machines := p.play("Ann")
	p.kill(machines[0])
	p.Run(2 * time.Second)
	server, newcomer := p.serve(), p.join("Bob")
	p.Isolate(machines[1].key)
	p.until(3*time.Second, "the newcomer is seated", newcomer.holdsSeats)
	p.Heal()
	p.until(10*time.Second, "all are in the run", func() bool { return p.united() && server.Status().Hosting })
	if !newcomer.Confirmed().InRun() {
		t.Errorf("%s", p)
	}
}

func TestAServerThatWasCutOffTakesItsPlayersWorld(t *testing.T) {
	for _, cut := range []time.Duration{8 * time.Second, serverWaits + 10*time.Second} {
		p := newParty(t, 6, homeWeather)
		p.settings.Invulnerable = true
		server := p.serve()
		guest := p.play("Ann")[1]
		p.Isolate(server.key)
		p.Run(cut)
		clock := guest.Confirmed().Run.Clock
		p.Heal()
		p.until(10*time.Second, "the server hosts again", func() bool { return p.united() && server.Status().Hosting })
		if server.Confirmed().Run.Clock < clock {
			t.Errorf("after %v, the run was set back\n%s", cut, p)
		}
	}
}

func TestAServerLeavesAPlayersOwnLobbyAlone(t *testing.T) {
	p := newParty(t, 7, homeWeather)
	host := p.gather("Ann")[0]
	server := p.serve()
	if p.Run(20 * time.Second); !host.Status().Hosting || !server.Status().Hosting || host.term.Number != 1 {
		t.Errorf("%s", p)
	}
}

func TestAServerHostsAgainAfterAPlayerQuitAndRejoinedWhileItSlept(t *testing.T) {
	p := newParty(t, 8, homeWeather)
	server := p.serve()
	machines := p.gather("Ann", "Bob")
	server.freeze(true)
	p.Run(2 * time.Second)
	p.quit(machines[2])
	p.Run(time.Second)
	p.until(5*time.Second, "the player is back", p.join("Bob").holdsSeats)
	server.freeze(false)
	p.until(20*time.Second, "the server hosts again", func() bool { return p.united() && server.Status().Hosting })
}
