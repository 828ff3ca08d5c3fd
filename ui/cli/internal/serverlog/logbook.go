// Package serverlog tells a server's log who comes and goes, and how each run ends.
package serverlog

import (
	"encoding/hex"
	"log/slog"
	"maps"

	"altair/data/fixed"
	"altair/game/world"
)

// Page is what a logbook compares of two worlds. The zero Page is an empty lobby.
type Page struct {
	players map[world.Key]world.Name
	run     run // zero between runs
	clock   fixed.Ticks
	kills   int
	lent    bool // a player hosts in the server's place
}

// run is not known by its number alone, since the count starts again with each party.
type run struct {
	session uint64
	number  uint32
}

// Read is quick, since the session waits for it.
func Read(w *world.World, session uint64) Page {
	page := Page{players: map[world.Key]world.Name{}, clock: w.Run.Clock, kills: int(w.Run.Kills), lent: w.Host != w.Server}
	for id := range w.Humans().All() {
		page.players[w.Seats[id].Key] = w.Seats[id].Name
	}
	if w.InRun() {
		page.run = run{session, w.Runs}
	}
	return page
}

// Tell logs what has changed since an earlier page.
func (p Page) Tell(log *slog.Logger, earlier Page) {
	if p.lent != earlier.lent {
		if p.lent {
			log.Info("rejoined a session that a player hosts")
		} else {
			log.Info("hosting again")
		}
	}
	for key, name := range without(p.players, earlier.players) {
		log.Info("player joined", "name", name.String(), "key", short(key), "players", len(p.players))
	}
	if earlier.run != p.run && earlier.run != (run{}) {
		log.Info("run ended", "run", earlier.run.number, "clock", earlier.clock.String(), "kills", earlier.kills)
	}
	if earlier.run != p.run && p.run != (run{}) {
		log.Info("run began", "run", p.run.number, "clock", p.clock.String(), "players", len(p.players))
	}
	for key, name := range without(earlier.players, p.players) {
		log.Info("player left", "name", name.String(), "key", short(key), "players", len(p.players))
	}
}

// Players is how many are there.
func (p Page) Players() int { return len(p.players) }

func without(these, those map[world.Key]world.Name) map[world.Key]world.Name {
	rest := maps.Clone(these)
	for key := range those {
		delete(rest, key)
	}
	return rest
}

// short is enough of a key to tell two players of one name apart.
func short(key world.Key) string { return hex.EncodeToString(key[:4]) }
