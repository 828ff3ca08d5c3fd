package session

import (
	"testing"
	"time"

	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

var expellings = map[world.CommandKind]Ending{world.Kick: Kicked, world.Ban: Banned}

// rule gives one of the leader's commands about another machine.
func (m *machine) rule(kind world.CommandKind, about *machine) {
	m.Do(0, world.Command{Kind: kind, Machine: about.key})
}

func (m *machine) lock(locked bool) {
	m.Do(0, world.Command{Kind: world.SetLocked, Value: world.Flag(locked)})
}

// awaitEnding takes a machine out once its session has ended, which must be for this reason.
func (p *party) awaitEnding(m *machine, want Ending) {
	p.t.Helper()
	p.until(15*time.Second, m.name+" has ended", m.Ended)
	if got := m.Status().Ending; got != want {
		p.t.Errorf("%s ended with %d, want %d", m.name, got, want)
	}
	p.kill(m)
}

func TestAKickedPlayerMayComeBackAndABannedOneMayNot(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	machines := p.play("Ann", "Bob", "Cat", "Dan")
	machines[0].rule(world.Kick, machines[2])
	machines[0].rule(world.Ban, machines[3])
	p.awaitEnding(machines[2], Kicked)
	p.awaitEnding(machines[3], Banned)
	if machines[2].hero().State == world.NoHero {
		t.Error("the kicked player has no hero to bank")
	}

	p.kill(machines[0])
	p.Run(2 * time.Second)
	p.awaitEnding(p.join("Dan"), Banned)
	back := p.join("Cat")
	p.until(5*time.Second, "the kicked player is back", p.united)
	if p.Run(3 * time.Second); !p.united() || back.status.Seats[0] != 2 {
		t.Errorf("%s", p)
	}
}

// Of the two orders of keys, one makes the expelled machine the judge.
func TestWhoeverIsExpelledWhileCutOffIsToldAndDoesNotWinTheLobby(t *testing.T) {
	for kind, ending := range expellings {
		for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Ann", "Bob", "Cat"}, {"Cat", "Bob", "Ann"}} {
			p := newParty(t, 2, homeWeather)
			machines := p.play(names...)
			host, term := machines[0], machines[0].term
			for _, other := range machines[1:] {
				p.Wall(host.key, other.key)
			}
			p.Run(2 * time.Second)
			host.rule(kind, machines[1])
			p.Run(5 * time.Second)
			p.Heal()
			p.awaitEnding(machines[1], ending)
			if p.until(10*time.Second, "the rest are together", p.united); host.term != term {
				t.Errorf("%v: the lobby changed hands\n%s", names, p)
			}
		}
	}
}

func TestAnExpelledMachineIsToldByTheNextHost(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob", "Cat"}, {"Ann", "Cat", "Bob"}} {
		p := newParty(t, 3, homeWeather)
		machines := p.play(names...)
		p.Isolate(machines[2].key)
		machines[0].rule(world.Kick, machines[2])
		p.Run(2 * time.Second)
		p.kill(machines[0])
		p.Run(2 * time.Second)
		p.Heal()
		p.awaitEnding(machines[2], Kicked)
	}
}

func TestAReunionKeepsTheRulingsOfTheOldHostAndOfNobodyElse(t *testing.T) {
	for absentee, upheld := range []bool{true, false} {
		p := newParty(t, 4, homeWeather)
		machines := p.play("Ann", "Bob", "Cat", "Dan")
		p.Isolate(machines[absentee].key)
		p.Run(3 * time.Second)
		machines[absentee].rule(world.Ban, machines[3])
		machines[absentee].lock(true)
		p.Run(time.Second)
		if p.Heal(); upheld {
			p.awaitEnding(machines[3], Banned)
		}
		p.until(10*time.Second, "they are together", p.united)
		p.Run(time.Second)
		if door := machines[2].Confirmed().Door; door.Locked != upheld || door.HasBanned(machines[3].key) != upheld {
			t.Errorf("after %s was away, locked: %t\n%s", machines[absentee].name, door.Locked, p)
		}
	}
}

func TestALockOutlastsItsHostAndLetsOnlyThePartyBackIn(t *testing.T) {
	for _, inRun := range []bool{false, true} {
		p := newParty(t, 5, homeWeather)
		machines := p.gather("Ann", "Bob", "Cat")
		if inRun {
			p.startRun()
		}
		machines[0].lock(true)
		machines[0].rule(world.Kick, machines[2])
		p.awaitEnding(machines[2], Kicked)
		p.kill(machines[0])
		p.Run(guestDropped + 2*time.Second)

		p.awaitEnding(p.join("Dan"), Locked)
		p.awaitEnding(p.join("Cat"), Locked)
		p.join("Ann")
		p.until(5*time.Second, "the one who crashed is back", p.united)
		machines[1].lock(false)
		p.join("Dan")
		p.until(5*time.Second, "a newcomer is in", p.united)
	}
}

func TestThoseWhoSayNothingOrNeverLoadKeepNoFriendOut(t *testing.T) {
	p := newParty(t, 6, fairWeather)
	p.settings.MaxPlayers = 2
	host := p.host("Ann")
	var loiterers []link.Key
	for i := range byte(2 * mostNeighbours) {
		loiterer := &machine{name: string([]byte{'L', 'a' + i/8, 'a' + i%8})}
		key := player(loiterer.name).Key
		p.Start(key, func(*link.Event) {}).Dial(host.key)
		if p.Run(100 * time.Millisecond); i%2 == 0 {
			host.hear(key, loiterer.hello())
			loiterers = append(loiterers, key)
		}
	}
	friend := p.join("Bob")
	p.everyTick(2*time.Second, func() {
		for _, key := range loiterers {
			host.hear(key, &wire.Inputs{SentAt: p.Now()})
		}
	})
	if !friend.holdsSeats() || len(host.asHost().visitors) > mostVisitors || len(host.mesh) > mostNeighbours {
		t.Errorf("with %d visitors and %d links\n%s", len(host.asHost().visitors), len(host.mesh), p)
	}
}
