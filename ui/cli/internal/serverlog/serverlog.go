// Package serverlog logs who joins and leaves a server, and when each run starts and ends.
package serverlog

import (
	"encoding/hex"
	"log/slog"

	"altair/data/fixed"
	"altair/game/world"
)

// State is the part of a world that the log follows. The zero State is an empty lobby.
type State struct {
	players     map[world.Key]world.Name
	run         runID // zero between runs
	clock       fixed.Ticks
	kills       int
	playerHosts bool // a player hosts in the server's place
}

// runID includes the session, since the run count starts again with each party.
type runID struct {
	session uint64
	number  uint32
}

// CaptureState is quick, since the session waits for it.
func CaptureState(w *world.World, session uint64) State {
	state := State{players: map[world.Key]world.Name{}, clock: w.Run.Clock, kills: int(w.Run.Kills), playerHosts: w.Host != w.Server}
	for id := range w.HumanSeats().All() {
		state.players[w.Seats[id].Key] = w.Seats[id].Name
	}
	if w.InRun() {
		state.run = runID{session, w.RunCount}
	}
	return state
}

// LogChanges logs what has changed since an earlier state.
func (s State) LogChanges(log *slog.Logger, previous State) {
	if s.playerHosts != previous.playerHosts {
		if s.playerHosts {
			log.Info("rejoined a session that a player hosts")
		} else {
			log.Info("hosting again")
		}
	}
	logPlayersOnlyIn := func(these, those State, text string) {
		for key, name := range these.players {
			if _, inBoth := those.players[key]; !inBoth {
				shortKey := hex.EncodeToString(key[:4]) // enough to tell two players of one name apart
				log.Info(text, "name", name.String(), "key", shortKey, "players", len(s.players))
			}
		}
	}
	logPlayersOnlyIn(s, previous, "player joined")
	if previous.run != s.run && previous.run != (runID{}) {
		log.Info("run ended", "run", previous.run.number, "clock", previous.clock.String(), "kills", previous.kills)
	}
	if previous.run != s.run && s.run != (runID{}) {
		log.Info("run began", "run", s.run.number, "clock", s.clock.String(), "players", len(s.players))
	}
	logPlayersOnlyIn(previous, s, "player left")
}

func (s State) PlayerCount() int { return len(s.players) }
