package output

import (
	"slices"
	"testing"

	"altair/data"
	"altair/game/world"
)

func TestSeatStatesDependOnThePhase(t *testing.T) {
	w := world.New(data.BuiltIn(), world.Settings{})
	for id, state := range []world.HeroState{world.Alive, world.Downed, world.Dead, world.NoHero, world.Alive} {
		w.Seats[id].Presence, w.Seats[id].AtResults, w.Heroes[id].State = world.Present, true, state
	}
	w.Seats[4].Presence = world.Away

	for phase, want := range map[world.Phase][]string{
		world.InLobby:   {"alive", "alive", "alive", "alive"},
		world.InRun:     {"alive", "downed", "dead", "dead", "away"},
		world.AtResults: {"alive", "downed", "dead", "dead", "away"},
	} {
		var got []string
		for _, p := range newPlayers(w, phase) {
			got = append(got, p.State)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", phaseNames[phase], got, want)
		}
	}
}

func TestAPlayerWhoIsPickingAClassIsToldApartFromOneWhoWatches(t *testing.T) {
	w := world.New(data.BuiltIn(), world.Settings{})
	w.Seats[0].Presence, w.Seats[1].Presence, w.Seats[1].Choosing = world.Present, world.Present, true
	for _, phase := range []world.Phase{world.InLobby, world.InRun} {
		players := newPlayers(w, phase)
		if players[0].Choosing || !players[1].Choosing || players[0].State != players[1].State {
			t.Errorf("%s: got %+v", phaseNames[phase], players)
		}
	}
}
