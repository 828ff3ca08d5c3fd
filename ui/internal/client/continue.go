package client

import (
	"log/slog"
	"slices"
	"sync"

	"altair/data/msg"
	"altair/game/profile"
	"altair/game/savedrun"
	"altair/game/world"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/ui/internal/save"
	"altair/ui/internal/save/runstore"
)

// ErrNoSavedRun is why there is nothing to continue.
const ErrNoSavedRun msg.ID = "saved_run.none"

// SavedRun is one of the first player's saved runs, ready to be continued.
type SavedRun struct {
	runstore.Run
	// Couch is the saved players who played it at this machine, apart from the first.
	Couch []int
}

// ContinueOptions says how to go on with a saved run.
type ContinueOptions struct {
	// Online hosts it, under its party's invite code. If the party is still in the run, this machine joins them instead.
	Online bool
	// SeatsCouch seats the run's couch players at once. Otherwise each gets their hero as they join from a device.
	SeatsCouch bool
}

// SavedRuns is the first player's saved runs, latest first. It does not wait for the disk.
func (c *Client) SavedRuns() []runstore.Entry { return c.Player.Profile.SavedRuns() }

// DiscardSavedRun deletes the first player's copy of a run. They keep its coins, and can still join a friend's copy.
func (c *Client) DiscardSavedRun(run profile.RunID) { c.Player.Profile.Runs().Remove(run) }

// LoadSavedRun waits for the disk, and for the last save of a game that has just been left. Any goroutine may call it.
func (c *Client) LoadSavedRun(id profile.RunID) (SavedRun, error) {
	if saved := c.lastLeft.Load(); saved != nil {
		<-*saved
	}
	player := c.Player.Profile
	if progress := player.Progress(); progress.HasEnded(id) {
		return SavedRun{}, msg.ID("saved_run.ended")
	}
	run, err := player.Runs().Load(id)
	if err != nil {
		return SavedRun{}, err
	}
	var couch []world.Key
	for _, seat := range &run.World.Seats {
		if own := publicKey(player); seat.Machine == own && seat.Key != own {
			couch = append(couch, seat.Key)
		}
	}
	return SavedRun{run, c.options.Folder.PlayerNumbers(couch)}, nil
}

// LoadLatestSavedRun is LoadSavedRun for the latest that can be restored.
func (c *Client) LoadLatestSavedRun() (SavedRun, error) {
	c.Player.Profile.Runs().Flush()
	for _, entry := range c.SavedRuns() {
		if run, err := c.LoadSavedRun(entry.Run); err == nil { // the store has logged why not
			return run, nil
		}
	}
	return SavedRun{}, ErrNoSavedRun
}

// Continue goes on with a saved run. It stands still until its leader goes on, so that the party can gather.
func (c *Client) Continue(run SavedRun, how ContinueOptions) error {
	w, own := run.World, publicKey(c.Player.Profile)
	local := w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == own || s.Key == own })
	if !how.Online && !w.CanGoOnWith(local|w.OccupiedSeats()) {
		return msg.ID("saved_run.needs_friends")
	}
	session, _, _ := run.Entry.Run.Parts()
	code, _ := signalling.ParseInviteCode(run.Code) // a run that was played offline gets a new one
	r := request{settings: c.GameSettings(), class: c.Class, awaitedCouch: run.Couch}
	if how.SeatsCouch {
		r.couch, r.awaitedCouch = run.Couch, nil
	}
	r.skipsGathering = !how.Online && len(r.awaitedCouch) == 0
	r.open = func(options sessionrunner.Options) *sessionrunner.Game {
		saved := sessionrunner.SavedRun{World: w, Session: session}
		options.Network.Code, options.GoesOnByItself = code, r.skipsGathering
		if how.Online {
			return sessionrunner.ContinueHosting(options, saved)
		}
		return sessionrunner.ContinueOffline(options, saved)
	}
	return c.startGame(r)
}

// IsGathering reports whether a continued run is waiting for its party.
func (s *Session) IsGathering() bool { return s.World().Run.IsGathering && !s.request.skipsGathering }

// KeepsRun reports whether the first player can continue the session's latest run after leaving.
func (s *Session) KeepsRun() bool {
	if s.Player.Profile.Runs().IsFailing() {
		return false
	}
	w := s.World()
	isAbandoned := !w.InRun() && len(w.Results) > 0 && w.Results[len(w.Results)-1].IsAbandoned()
	return w.Heroes[s.Player.Seat].State != world.NoHero && (savedrun.CanBeSaved(w) || isAbandoned && !w.Mode().HasOpponents())
}

// IsBehindOwnCopy reports whether the first player has a saved copy of the session's run that is much further on.
func (s *Session) IsBehindOwnCopy() bool {
	run := s.RunID()
	return slices.ContainsFunc(s.Player.Profile.Runs().List(), func(e runstore.Entry) bool {
		return e.Run == run && e.IsFarAheadOf(s.World().Run.Clock)
	})
}

// claimCouch adds saved players to a game that is about to start. It leaves out one that another copy of the game is using.
func (c *Client) claimCouch(numbers []int, options *sessionrunner.Options) (players []*Player) {
	for _, number := range numbers[:min(len(numbers), world.MaxLocalPlayers-1)] {
		profile, err := c.options.Folder.ClaimPlayerNumber(number)
		if err != nil {
			slog.Warn("a couch player is left out", "cause", err)
			continue
		}
		options.Players = append(options.Players, c.couchPlayerOf(profile, c.Rules))
		players = append(players, &Player{Profile: profile, client: c, savedNumber: number})
	}
	return players
}

// awaitedCouchPlayer is the saved player whom a new couch player should be: one whose hero waits in this run, or else FirstFree.
func (c *Client) awaitedCouchPlayer() int {
	if c.session != nil {
		for _, number := range c.session.request.awaitedCouch {
			if c.CouchPlayer(number) == nil {
				return number
			}
		}
	}
	return FirstFree
}

// localProfiles finds the profile of any player at this machine, for the session's goroutine.
type localProfiles struct {
	mu    sync.Mutex
	byKey map[world.Key]*save.Player
}

func (l *localProfiles) add(profile *save.Player) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byKey == nil {
		l.byKey = map[world.Key]*save.Player{}
	}
	l.byKey[publicKey(profile)] = profile
}

func (l *localProfiles) mustWatch(player world.Key, session uint64, w *world.World) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byKey[player] != nil && l.byKey[player].MustWatch(session, w)
}
