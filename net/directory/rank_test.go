package directory

import (
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/signalling"
)

func TestQuickJoinPrefersNearUnstartedLobbiesOfSimilarProgress(t *testing.T) {
	const own = 40
	good := Listing{Lobby: sampleLobby("Good"), Found: Public, RoundTrip: 80 * time.Millisecond}
	good.Progress = own + 5
	for name, c := range map[string]struct {
		spoil    func(*Listing)
		lastHope bool
	}{
		"far":           {func(l *Listing) { l.RoundTrip *= 3 }, true},
		"unmeasured":    {func(l *Listing) { l.RoundTrip = 0 }, true},
		"started":       {func(l *Listing) { l.InRun, l.Clock, l.RoundTrip = true, fixed.Minute, time.Millisecond }, true},
		"veterans":      {func(l *Listing) { l.Progress = fullProgress }, true},
		"beginners":     {func(l *Listing) { l.Progress = 0 }, true},
		"empty":         {func(l *Listing) { l.Players = 0 }, true},
		"full":          {func(l *Listing) { l.Players = l.Seats }, false},
		"locked":        {func(l *Listing) { l.Locked = true }, false},
		"too late":      {func(l *Listing) { l.TakesNewcomers = false }, false},
		"edited":        {func(l *Listing) { l.Edited = true }, false},
		"practice":      {func(l *Listing) { l.Practice = true }, false},
		"other version": {func(l *Listing) { l.Protocol++ }, false},
	} {
		worse := good
		c.spoil(&worse)
		if picked, _ := QuickJoin([]Listing{worse, good}, own); picked != good {
			t.Errorf("%s was preferred", name)
		}
		if _, ok := QuickJoin([]Listing{worse}, own); ok != c.lastHope {
			t.Errorf("%s alone: picked is %v", name, ok)
		}
	}
}

func TestLobbyDescriptionMatchesTheWorldAfterEncoding(t *testing.T) {
	rules := data.BuiltIn()
	w := world.New(rules, world.DefaultSettings(rules, 0))
	w.Host = world.Key{9}
	if l := DescribeLobby(w, signalling.NewInviteCode()); !l.Dedicated || l.Host != "" || l.Players != 0 || !l.IsJoinable() {
		t.Errorf("an empty server is %+v", l)
	}

	w.Seats[0] = world.Seat{Presence: world.Present, Machine: w.Host, Player: world.Player{Name: world.Name{'A'}}}
	w.Seats[1] = world.Seat{Presence: world.Present, Machine: world.Key{2}}
	w.Seats[2] = world.Seat{Presence: world.Present, Player: world.Player{Bot: true}}
	for i := range w.Seats[1].UpgradeLevels {
		w.Seats[1].UpgradeLevels[i] = 255
	}
	w.Run = world.Run{Settings: w.Settings, Outcome: world.InProgress, Clock: 15 * fixed.Minute}
	want := sampleLobby("A")
	want.Mode, want.Tier = rules.Modes[0].Name, rules.Tiers[0].Name
	want.modeKey, want.tierKey = rules.Modes[0].Key, rules.Tiers[0].Key
	want.Stage, want.stageKey = w.Stage().Name, w.Stage().Key
	want.Players, want.Progress, want.InRun, want.Clock, want.Pace, want.TakesNewcomers = 2, 50, true, w.Run.Clock, 1, false
	if got, _ := decodeLobby(append(DescribeLobby(w, want.Code).encode(), "a later version's field"...)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
