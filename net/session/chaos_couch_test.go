package session

import (
	"fmt"

	"altair/data"
	"altair/game/world"
)

const (
	grewACouch   occasion = "a machine that seated another player"
	couchOutlast occasion = "a couch that was seated at the end"
)

// roomForCouches lets every machine and all of its companions in at once.
var (
	roomForCouches = data.File{Name: "modes/survival.toml", Text: "max_players = 8"}
	companions     = map[string]int{"Ann": 3, "Bob": 1}
)

// fidget has somebody sit down at a machine, or get up, just before a mishap.
func (e *evening) fidget() {
	for _, m := range e.machines {
		if companions[m.name] == 0 || m.frozen {
			continue
		}
		index := 1 + e.dice.IntN(companions[m.name])
		if m.couch[index].standing != unused && e.dice.IntN(3) == 0 {
			e.note("%s gets up", m.couch[index].Name)
			m.RemovePlayer(index)
		} else if _, err := m.AddPlayer(player(fmt.Sprint(m.name, index))); err == nil {
			e.note("%s%d sits down", m.name, index)
			e.met[grewACouch]++
		}
	}
}

// checkCouch counts a machine's players, who must each be in their own seat of the host's world.
func (e *evening) checkCouch(m *machine, w *world.World) (players int) {
	status := m.Status()
	for index, key := range status.Players {
		seat, seated := status.Seat(index)
		if seated != (key != nobody) || seated && (w.Seats[seat].Key != key || !w.SeatsOf(m.key).Has(seat)) {
			e.t.Errorf("%s's player %d is at %d\n%s", m.name, index, seat, e.party)
		}
		players += int(world.Flag(seated))
	}
	if players > 1 {
		e.met[couchOutlast]++
	}
	return players
}
