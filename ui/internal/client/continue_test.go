package client

import (
	"errors"
	"path/filepath"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

// playAndQuit gives each local hero 50 coins and level 7, and closes the game.
func playAndQuit(t *testing.T, options Options, couchPlayers int) {
	c := Open(options)
	defer c.Close()
	s := play(t, c)
	for range couchPlayers {
		c.AddCouchPlayer(FirstFree)
	}
	updateUntil(c, func() bool { return len(s.Players()) > couchPlayers })
	s.game.WithConfirmedWorld(func(w *world.World) {
		for id := range w.SeatsWithHero().All() {
			w.Heroes[id].Earnings.Collected, w.Heroes[id].Level = 50, 7
		}
	})
}

func continueLatest(t *testing.T, c *Client, how ContinueOptions) *Session {
	t.Helper()
	run, err := c.LoadLatestSavedRun()
	must(t, err)
	must(t, c.Continue(run, how))
	return awaitPhase(c, InRun)
}

func TestARunThatWasQuitGoesOnAndPaysOnce(t *testing.T) {
	options := newOptions(t)
	playAndQuit(t, options, 0)
	for range 2 {
		c := Open(options)
		s := continueLatest(t, c, ContinueOptions{})
		updateUntil(c, func() bool { return !s.World().Run.IsGathering })
		c.Close()
		if h, progress := &s.World().Heroes[0], c.Player.Progress(); h.Level != 7 || progress.Coins != 50 || progress.Runs != 1 {
			t.Errorf("level %d, and %d coins from %d runs", h.Level, progress.Coins, progress.Runs)
		}
	}
}

func TestCouchPlayersGetTheirOwnHeroesAndProfilesBack(t *testing.T) {
	options := newOptions(t)
	secondCopy := options.Folder.ClaimPlayer() // so that the couch player is not simply the first free one
	firstCopy := options.Folder.ClaimPlayer()
	secondCopy.Release()
	playAndQuit(t, options, 1)
	firstCopy.Release()
	for _, seatsCouch := range []bool{false, true} {
		c := Open(options)
		s := continueLatest(t, c, ContinueOptions{SeatsCouch: seatsCouch})
		if !seatsCouch {
			if !s.IsGathering() {
				t.Error("the run does not wait for the couch")
			}
			c.AddCouchPlayer(FirstFree)
		}
		updateUntil(c, func() bool { return len(s.Players()) == 2 })
		c.Close()
		second := s.Players()[1]
		if h := &s.World().Heroes[second.Seat]; h.Level != 7 || !h.Alive() || second.SavedNumber() != 3 || second.Progress().Coins != 50 {
			t.Errorf("player %d has level %d and %d coins", second.SavedNumber(), h.Level, second.Progress().Coins)
		}
	}
}

func TestARunThatEndedCannotBeContinuedEvenFromACopyOfItsFileOrAfterAnImport(t *testing.T) {
	options := newOptions(t)
	playAndQuit(t, options, 0)
	c := open(t, options)
	earlier, err := c.LoadLatestSavedRun()
	must(t, err)
	s := continueLatest(t, c, ContinueOptions{})
	updateUntil(c, func() bool { return !s.World().Run.IsGathering })
	s.game.WithConfirmedWorld(func(w *world.World) { w.Heroes[0].HP, w.Run.Pause.ResumeTimer = -fixed.One, 0 })
	awaitPhase(c, AtResults)
	c.QuitAndWait()
	if runs := c.Player.Profile.Runs().List(); len(runs) != 0 {
		t.Errorf("%d runs are left", len(runs))
	}

	export, elsewhere := filepath.Join(t.TempDir(), "export.toml"), open(t, newOptions(t))
	must(t, errors.Join(c.Player.Profile.Export(export), elsewhere.Player.Profile.Import(export)))
	session, _, _ := earlier.Entry.Run.Parts()
	for _, c := range []*Client{c, elsewhere} {
		c.Player.Profile.Runs().Save(session, earlier.World, "", earlier.SavedAt)
		if _, err := c.LoadLatestSavedRun(); !errors.Is(err, ErrNoSavedRun) {
			t.Errorf("got %v", err)
		}
	}
}

func TestASecondCopyOfTheGameHasItsOwnSavedRuns(t *testing.T) {
	options := newOptions(t)
	playAndQuit(t, options, 0)
	first, second := open(t, options), open(t, options)
	_, firstErr := first.LoadLatestSavedRun()
	if _, err := second.LoadLatestSavedRun(); firstErr != nil || !errors.Is(err, ErrNoSavedRun) {
		t.Errorf("got %v and %v", firstErr, err)
	}
}

func TestContinuingRightAfterLeavingLosesNothing(t *testing.T) {
	c := open(t, newOptions(t))
	s := play(t, c)
	updateUntil(c, func() bool { return len(c.SavedRuns()) > 0 })
	s.game.WithConfirmedWorld(func(w *world.World) { w.Heroes[0].Level = 7 })
	c.ReturnToTitle()
	if level := continueLatest(t, c, ContinueOptions{}).World().Heroes[0].Level; level != 7 {
		t.Errorf("level %d", level)
	}
}
