package client

import (
	"testing"
	"time"

	"altair/game/world"
	"altair/net/voice"
)

// relaunch closes a client, and opens the one that replaces it.
func relaunch(t *testing.T, old *Client, options Options) *Client {
	t.Helper()
	options.Resume = new(old.Suspend())
	old.Close()
	c := open(t, options)
	must(t, c.Resume())
	return c
}

func TestARelaunchHasTheSamePlayersInTheSameRunAndPaysOnce(t *testing.T) {
	const coins = 7
	options := newOptions(t)
	firstCopy := Open(options)
	old := Open(options)
	s := play(t, old)
	couchNumber := addSeated(old).SavedNumber()
	s.game.WithConfirmedWorld(func(w *world.World) { w.Heroes[0].Earnings.Collected = coins })
	run := s.RunID()
	firstCopy.Close() // so that the first free player is another

	c := relaunch(t, old, options)
	banked := c.Player.Progress().Coins
	if status := c.Session().game.Status(); len(status.Seats) != 0 {
		t.Error("the run went on before there was a window")
	}
	s = awaitPhase(c, InRun)
	updateUntil(c, func() bool { return len(s.Players()) == 2 })
	if c.Player.Profile.Number() != 2 || c.CouchPlayer(couchNumber) != s.Players()[1] || s.RunID() != run || !s.World().IsResuming() {
		t.Errorf("player %d is in run %s, which was %s", c.Player.Profile.Number(), s.RunID(), run)
	}

	s.Leave()
	must(t, s.Retry())
	if next := awaitPhase(c, InRun); next.RunID() == run {
		t.Error("trying again went back to the suspended run")
	}
	if c.QuitAndWait(); banked < coins || c.Player.Progress().Coins != banked {
		t.Errorf("the bank went from %d to %d", banked, c.Player.Progress().Coins)
	}
}

func TestARelaunchKeepsTheResultsOfARunThatEnded(t *testing.T) {
	options := newOptions(t)
	old := Open(options)
	s := play(t, old)
	s.Player.Send(world.Command{Kind: world.EndMatch})
	phase := InRun
	updateUntil(old, func() bool { phase = old.Phase(); return phase != InRun })
	if s := awaitPhase(relaunch(t, old, options), phase); s.World().RunCount != 1 {
		t.Errorf("the session has had %d runs", s.World().RunCount)
	}
}

func TestARelaunchAtTheTitleKeepsWhatReplacedTheFlags(t *testing.T) {
	options := newOptions(t)
	options.Name, options.Class, options.Voice = world.Name{'A', 'n', 'n'}, new(classID(t, "knight")), new(voice.OpenMic)
	old := Open(options)
	old.Name, old.Class = "Bo", classID(t, "arcanist")
	old.SetVoiceMode(voice.Off)
	c := relaunch(t, old, options)
	if c.Update(time.Now()); c.Phase() != AtTitle || c.Name != "Bo" || c.Class != old.Class || c.VoiceMode() != voice.Off {
		t.Errorf("in phase %d, %s has class %d and voice %v", c.Phase(), c.Name, c.Class, c.VoiceMode())
	}
}
