package session

import (
	"errors"
	"slices"
	"testing"
	"time"

	"altair/game/world"
)

// seatBeside adds a player to a machine, and waits for their seat.
func (p *party) seatBeside(m *machine, name string) (index int) {
	p.t.Helper()
	index, err := m.AddPlayer(player(name))
	if err != nil {
		p.t.Fatalf("%s was refused: %v", name, err)
	}
	p.until(time.Second, name+" is seated", func() bool { return m.nameAt(index) == name })
	return index
}

// nameAt is who sits in the seat of one of a machine's players, if they have one.
func (m *machine) nameAt(index int) string {
	if seat, seated := m.status.Seat(index); seated {
		return m.Confirmed().Seats[seat].Name.String()
	}
	return ""
}

func TestPlayersComeAndGoOnACouchWithoutMovingTheRest(t *testing.T) {
	for n, role := range []string{"host", "guest"} {
		t.Run(role, func(t *testing.T) {
			p := newParty(t, 1, homeWeather)
			p.settings.Invulnerable = true
			machines := p.gather("Ann", "Bob")
			m, witness := machines[n], machines[1-n]
			eve := p.seatBeside(m, "Eve")
			p.startRun()
			m.afterAdvance = func() {
				if h := m.hero(); m.Status().Stage != Playing || !h.Alive() || m.seatOf(m).Presence != world.Present {
					t.Fatalf("the first player was disturbed\n%s", p)
				}
			}
			fay := p.seatBeside(m, "Fay")
			evesSeat, faysSeat := m.status.Seats[eve], m.status.Seats[fay]

			m.RemovePlayer(eve)
			m.RemovePlayer(0)
			m.steer = func(seat world.SeatID, _ *world.World) world.Input {
				return world.Input{Buttons: world.Aiming, Aim: world.Direction(seat + 1)}
			}
			if m.Do(eve, world.Command{Kind: world.PlacePing}) || !m.Do(fay, world.Command{Kind: world.VotePause, Value: 1}) {
				t.Error("commands went to the wrong players")
			}
			p.Run(time.Second)
			w := witness.Confirmed()
			if w.Seats[evesSeat].Presence != world.Away || m.nameAt(eve) != "" || m.nameAt(fay) != "Fay" {
				t.Fatalf("the couch sits at %v\n%s", m.status.Seats, p)
			}
			if !w.Seats[faysSeat].WantsPause || w.Heroes[faysSeat].Facing != world.Direction(faysSeat+1).Angle() {
				t.Error("Fay has lost her controls")
			}
			if p.seatBeside(m, "Eve") != eve || m.status.Seats[eve] != evesSeat {
				t.Errorf("Eve came back to %v", m.status.Seats)
			}
		})
	}
}

func TestACouchIsToldWhyItCannotGrow(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	p.settings.MaxPlayers = 3
	machines := p.gather("Ann", "Bob")
	ann, bob := machines[0], machines[1]
	expectRefusal := func(m *machine, name string, want error) {
		t.Helper()
		if _, err := m.AddPlayer(player(name)); !errors.Is(err, want) {
			t.Errorf("adding %s gave %v, want %v", name, err, want)
		}
	}
	expectRefusal(bob, "Ann", world.ErrPlayerTaken)

	// Each is let through by its own machine, and the host hears of its own first.
	index := must(bob.AddPlayer(player("Eve")))
	p.seatBeside(ann, "Fay")
	p.Run(time.Second)
	if status := bob.Status(); !errors.Is(status.Refusals[index], world.ErrLobbyFull) || status.Players[index] != nobody {
		t.Errorf("the loser of the last seat was told %v", status.Refusals)
	}
	expectRefusal(bob, "Eve", world.ErrLobbyFull)

	ann.RemovePlayer(1)
	ann.lock(true)
	p.Run(time.Second)
	expectRefusal(bob, "Eve", world.ErrLobbyLocked)
	expectRefusal(p.join("Cat"), "Eve", ErrNotSeated)

	full := newParty(t, 1, homeWeather)
	host := full.host("Ann", "Bob", "Cat", "Dan")
	expectRefusal(host, "Eve", world.ErrCouchFull)
}

func TestACouchKeepsItsSeatsThroughMigrationAndARejoin(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	p.settings.Invulnerable = true
	machines := p.play("Ann", "Bob", "Cat")
	ann, bob, cat := machines[0], machines[1], machines[2]

	eve := must(cat.AddPlayer(player("Eve"))) // the host dies before it hears of her
	p.kill(ann)
	p.until(3*time.Second, "the new host seats Eve", func() bool { return cat.nameAt(eve) == "Eve" })
	seats := slices.Clone(cat.status.Seats)

	cat.freeze(true)
	p.until(2*guestDropped, "the couch is dropped", func() bool { return bob.Confirmed().SeatsOf(cat.key) == 0 })
	cat.freeze(false)
	p.until(10*time.Second, "the couch is back", p.united)

	p.kill(bob)
	p.until(5*time.Second, "the couch hosts", func() bool { return cat.Status().Hosting })
	if w := cat.Confirmed(); !slices.Equal(cat.status.Seats, seats) || !w.Heroes[seats[eve]].Alive() || w.SeatsOf(cat.key).Count() != 2 {
		t.Errorf("it sat at %v, and now at %v\n%s", seats, cat.status.Seats, p)
	}
}

func TestWhoeverLeavesACouchMayJoinFromTheirOwnMachine(t *testing.T) {
	p, machines := playSafely(t, "Ann", "Bob")
	index, err := machines[0].AddPlayer(player("Cat"))
	if err != nil {
		t.Fatal(err)
	}
	p.Run(time.Second)
	seat := machines[0].status.Seats[index]
	machines[0].RemovePlayer(index)
	p.Run(time.Second)
	own := p.join("Cat")
	if p.until(5*time.Second, "she is seated", own.holdsSeats); own.status.Seats[0] != seat {
		t.Errorf("she has seat %d, and had %d", own.status.Seats[0], seat)
	}
}
