package session

import (
	"fmt"

	"altair/data"
	"altair/game/world"
)

const (
	couchPlayerAdded coverageCase = "a machine that seated another player"
	couchSeatedAtEnd coverageCase = "a couch that was seated at the end"
)

// eightPlayerRules has room for every machine and all of its couch players.
var (
	eightPlayerRules  = data.File{Name: "modes/survival.toml", Text: "max_players = 8"}
	couchPlayerCounts = map[string]int{"Ann": 3, "Bob": 1}
)

// addOrRemoveCouchPlayers makes couch players join or leave just before a fault.
func (sc *chaosScenario) addOrRemoveCouchPlayers() {
	for _, m := range sc.machines {
		if couchPlayerCounts[m.name] == 0 || m.frozen {
			continue
		}
		index := 1 + sc.rng.IntN(couchPlayerCounts[m.name])
		if m.locals[index].state != slotUnused && sc.rng.IntN(3) == 0 {
			sc.logf("couch player %s leaves", m.locals[index].Name)
			m.RemovePlayer(index)
		} else if _, err := m.AddPlayer(newPlayer(fmt.Sprint(m.name, index))); err == nil {
			sc.logf("couch player %s%d joins", m.name, index)
			sc.coverage[couchPlayerAdded]++
		}
	}
}

// checkCouch counts a machine's players, who must each be in their own seat of the host's world.
func (sc *chaosScenario) checkCouch(m *machine, w *world.World) (players int) {
	status := m.Status()
	for index, key := range status.Players {
		seat, seated := status.Seat(index)
		if seated != (key != noMachine) || seated && (w.Seats[seat].Key != key || !w.SeatsOf(m.key).Has(seat)) {
			sc.t.Errorf("%s's player %d is at %d\n%s", m.name, index, seat, sc.party)
		}
		players += int(world.BoolToByte(seated))
	}
	if players > 1 {
		sc.coverage[couchSeatedAtEnd]++
	}
	return players
}
