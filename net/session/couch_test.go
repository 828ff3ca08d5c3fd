package session

import (
	"errors"
	"slices"
	"testing"
	"time"

	"altair/game/world"
)

// addCouchPlayer adds a player to a machine, and waits for their seat.
func (p *party) addCouchPlayer(m *machine, name string) (index int) {
	p.t.Helper()
	index, err := m.AddPlayer(newPlayer(name))
	if err != nil {
		p.t.Fatalf("%s was refused: %v", name, err)
	}
	p.runUntil(time.Second, name+" is seated", func() bool { return m.nameAt(index) == name })
	return index
}

// nameAt returns the name in a local player's seat, or "" if they have none.
func (m *machine) nameAt(index int) string {
	if seat, seated := m.status.Seat(index); seated {
		return m.ConfirmedWorld().Seats[seat].Name.String()
	}
	return ""
}

func TestAddingAndRemovingCouchPlayersKeepsOtherSeats(t *testing.T) {
	for n, role := range []string{"host", "guest"} {
		t.Run(role, func(t *testing.T) {
			p := newParty(t, 1, homeNetwork)
			p.settings.Invulnerable = true
			machines := p.fillLobby("Ann", "Bob")
			m, observer := machines[n], machines[1-n]
			eve := p.addCouchPlayer(m, "Eve")
			p.startRun()
			m.afterAdvance = func() {
				if h := m.hero(); m.Status().State != Playing || !h.Alive() || m.seatOf(m).Presence != world.Present {
					t.Fatalf("the first player was disturbed\n%s", p)
				}
			}
			fay := p.addCouchPlayer(m, "Fay")
			evesSeat, faysSeat := m.status.Seats[eve], m.status.Seats[fay]

			m.RemovePlayer(eve)
			m.RemovePlayer(0)
			m.inputOverride = func(seat world.SeatID, _ *world.World) world.Input {
				return world.Input{Buttons: world.Aiming, Aim: world.Direction(seat + 1)}
			}
			if m.SendCommand(eve, world.Command{Kind: world.PlacePing}) || !m.SendCommand(fay, world.Command{Kind: world.VotePause, Value: 1}) {
				t.Error("commands went to the wrong players")
			}
			p.RunFor(time.Second)
			w := observer.ConfirmedWorld()
			if w.Seats[evesSeat].Presence != world.Away || m.nameAt(eve) != "" || m.nameAt(fay) != "Fay" {
				t.Fatalf("the couch sits at %v\n%s", m.status.Seats, p)
			}
			if !w.Seats[faysSeat].WantsPause || w.Heroes[faysSeat].Facing != world.Direction(faysSeat+1).Angle() {
				t.Error("Fay has lost her controls")
			}
			if p.addCouchPlayer(m, "Eve") != eve || m.status.Seats[eve] != evesSeat {
				t.Errorf("Eve came back to %v", m.status.Seats)
			}
		})
	}
}

func TestAddPlayerReportsWhyItWasRefused(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.settings.MaxPlayers = 3
	machines := p.fillLobby("Ann", "Bob")
	ann, bob := machines[0], machines[1]
	expectRefusal := func(m *machine, name string, want error) {
		t.Helper()
		if _, err := m.AddPlayer(newPlayer(name)); !errors.Is(err, want) {
			t.Errorf("adding %s gave %v, want %v", name, err, want)
		}
	}
	expectRefusal(bob, "Ann", world.ErrPlayerTaken)

	// Both requests pass their own machine's check, and the host's arrives first.
	index := must(bob.AddPlayer(newPlayer("Eve")))
	p.addCouchPlayer(ann, "Fay")
	p.RunFor(time.Second)
	if status := bob.Status(); !errors.Is(status.Refusals[index], world.ErrLobbyFull) || status.Players[index] != noMachine {
		t.Errorf("the loser of the last seat was told %v", status.Refusals)
	}
	expectRefusal(bob, "Eve", world.ErrLobbyFull)

	ann.RemovePlayer(1)
	ann.setLocked(true)
	p.RunFor(time.Second)
	expectRefusal(bob, "Eve", world.ErrLobbyLocked)
	expectRefusal(p.join("Cat"), "Eve", ErrNotSeated)

	full := newParty(t, 1, homeNetwork)
	host := full.host("Ann", "Bob", "Cat", "Dan")
	expectRefusal(host, "Eve", world.ErrCouchFull)
}

func TestACouchKeepsItsSeatsThroughMigrationAndARejoin(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.settings.Invulnerable = true
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
	ann, bob, cat := machines[0], machines[1], machines[2]

	eve := must(cat.AddPlayer(newPlayer("Eve"))) // the host dies before the request arrives
	p.kill(ann)
	p.runUntil(3*time.Second, "the new host seats Eve", func() bool { return cat.nameAt(eve) == "Eve" })
	seats := slices.Clone(cat.status.Seats)

	cat.setFrozen(true)
	p.runUntil(2*guestDropTimeout, "the couch is dropped", func() bool { return bob.ConfirmedWorld().SeatsOf(cat.key) == 0 })
	cat.setFrozen(false)
	p.runUntil(10*time.Second, "the couch is back", p.isUnited)

	p.kill(bob)
	p.runUntil(5*time.Second, "the couch hosts", func() bool { return cat.Status().Hosting })
	if w := cat.ConfirmedWorld(); !slices.Equal(cat.status.Seats, seats) || !w.Heroes[seats[eve]].Alive() || w.SeatsOf(cat.key).Count() != 2 {
		t.Errorf("it sat at %v, and now at %v\n%s", seats, cat.status.Seats, p)
	}
}

func TestWhoeverLeavesACouchMayJoinFromTheirOwnMachine(t *testing.T) {
	p, machines := startInvulnerableRun(t, "Ann", "Bob")
	index, err := machines[0].AddPlayer(newPlayer("Cat"))
	if err != nil {
		t.Fatal(err)
	}
	p.RunFor(time.Second)
	seat := machines[0].status.Seats[index]
	machines[0].RemovePlayer(index)
	p.RunFor(time.Second)
	own := p.join("Cat")
	if p.runUntil(5*time.Second, "she is seated", own.holdsSeats); own.status.Seats[0] != seat {
		t.Errorf("she has seat %d, and had %d", own.status.Seats[0], seat)
	}
}
