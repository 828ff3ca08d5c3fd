package save

import (
	"crypto/ed25519"
	"slices"

	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/save/runstore"
)

func (p playerFiles) runsPath() string { return p.path("runs", "") }

// Runs is the player's folder of saved runs. SavedRuns lists those that they may continue.
func (p *Player) Runs() *runstore.Store { return p.runs }

// SavedRuns is the runs that the player may continue, latest first. It does not wait for the disk.
func (p *Player) SavedRuns() []runstore.Entry {
	entries := p.runs.List()
	if len(entries) > 0 {
		p.updateProfile(func(stored *profileFile) { entries = stored.continuable(entries) })
	}
	return entries
}

// continuable leaves out the runs that the player has seen end, and those of the player whom an import or a new key has replaced.
func (s *profileFile) continuable(entries []runstore.Entry) []runstore.Entry {
	key := s.Key.publicKey()
	return slices.DeleteFunc(entries, func(e runstore.Entry) bool { return !e.Has(key) || s.HasEnded(e.Run) })
}

func (s keySeed) publicKey() world.Key {
	return world.Key(ed25519.NewKeyFromSeed(s[:]).Public().(ed25519.PublicKey))
}

// recordEnds keeps track of the runs that the player sees end, and removes their saves.
func (p *Player) recordEnds(session uint64, w *world.World, player world.Key) {
	var latest profile.RunID
	if len(w.Results) > 0 {
		latest = profile.NewRunID(session, w.Results[len(w.Results)-1].Stamp)
	}
	var ended []profile.RunID
	p.updateProfile(func(stored *profileFile) {
		if latest != p.latestResult { // this runs many times a second, and most worlds have nothing new
			p.latestResult, ended = latest, stored.RecordEnds(session, w, player)
		}
		stored.RecordLiveRun(session, w)
	})
	for _, run := range ended {
		p.runs.Remove(run)
		p.saver.flusher.Request()
	}
}

// MustWatch reports whether a world's run is another copy of one that the player has seen end.
func (p *Player) MustWatch(session uint64, w *world.World) (mustWatch bool) {
	p.updateProfile(func(stored *profileFile) { mustWatch = stored.MustWatch(session, w) })
	return mustWatch
}

// PlayerNumbers finds which of the folder's players have one of some keys. It reads the disk.
func (f Folder) PlayerNumbers(keys []world.Key) (numbers []int) {
	for files := (playerFiles{f, 1}); files.number <= maxListedPlayers && len(numbers) < len(keys); files.number++ {
		if loaded, _ := profileFormat.LoadReadOnly(files.profilePath()); loaded.Found && slices.Contains(keys, loaded.Value.Key.publicKey()) {
			numbers = append(numbers, files.number)
		}
	}
	return numbers
}
