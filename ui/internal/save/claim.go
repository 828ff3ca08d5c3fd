package save

import (
	"errors"
	"log/slog"
	"reflect"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"altair/data/msg"
	"altair/data/store"
	"altair/game/world"
	"altair/ui/internal/config"
	"altair/ui/internal/save/historystore"
	"altair/ui/internal/save/runstore"
)

const (
	// saveInterval is the most play that a crash loses, and the time between retries when saving fails.
	saveInterval     = time.Second
	maxListedPlayers = 16
)

// SavedPlayer is one of the folder's players, to choose from.
type SavedPlayer struct {
	Number int // from 1
	Name   world.Name
	Coins  int64
	IsNew  bool // has no files yet, and no name
}

// AvailablePlayers lists the saved players that no process holds, and then a new one. It reads the disk.
func (f Folder) AvailablePlayers(settings config.Settings) (free []SavedPlayer) {
	var unused []SavedPlayer
	for files := (playerFiles{f, 1}); files.number <= maxListedPlayers; files.number++ {
		switch loaded, _ := profileFormat.LoadReadOnly(files.profilePath()); {
		case !loaded.Found && unused != nil, files.isLocked():
		case loaded.Found:
			free = append(free, SavedPlayer{files.number, files.resolveName(loaded.Value.playerInfo, settings), loaded.Value.Coins, false})
		default:
			unused = []SavedPlayer{{Number: files.number, IsNew: true}}
		}
	}
	return append(free, unused...)
}

func (p playerFiles) isLocked() bool {
	lock, err := tryLock(p.lockPath())
	if err == nil {
		lock.Close()
	}
	return errors.Is(err, errLocked)
}

// ClaimPlayer locks the first player that no other process holds. So a second copy of the game is a second
// player, and a restarted one is the same player again.
func (f Folder) ClaimPlayer() *Player {
	for number := 1; ; number++ {
		if player, err := f.ClaimPlayerNumber(number); err == nil {
			return player
		}
	}
}

// ClaimPlayerNumber fails only if the player is in use. A folder that cannot be written may still be readable, so other errors
// are ignored here. The saver will get them again, and report them.
func (f Folder) ClaimPlayerNumber(number int) (*Player, error) {
	files := playerFiles{f, number}
	lock, err := tryLock(files.lockPath())
	if errors.Is(err, errLocked) {
		return nil, msg.New("save.player_in_use", number)
	}
	loaded, _ := profileFormat.LoadReadOnly(files.profilePath())
	p := &Player{playerFiles: files, profile: loaded.Value.clone(), history: historystore.Open(files.historyPath())}
	p.runs = runstore.Open(files.runsPath())
	if p.profile.Key == (keySeed{}) {
		p.profile.Key = newKeySeed()
	}
	p.saver.lock, p.saver.onDisk = lock, loaded.Value
	p.saveAndReport() // so that a new key is never used before it is saved
	p.saver.flusher = store.StartFlusher(saveInterval, p.saveAndReport)
	return p, nil
}

// Release saves what is left, and frees the player for another process.
func (p *Player) Release() {
	p.saver.flusher.Stop()
	p.history.Close()
	p.runs.Close()
	if p.saver.lock != nil {
		p.saver.lock.Close()
	}
}

// profileSaver keeps the profile's file in step with a Player.
type profileSaver struct {
	flusher store.Flusher

	diskMu sync.Mutex   // guards the files, and the fields below
	lock   *flock.Flock // nil while the folder cannot be locked
	loaded bool         // the file has been read under the lock
	onDisk profileFile  // what the file held when it was last read or written
	text   []byte       // as it was last written
	dirty  bool         // the last save failed, perhaps between the file and its backup
}

// saveAndReport logs an error only when it differs from the last one.
func (p *Player) saveAndReport() {
	p.saver.diskMu.Lock()
	defer p.saver.diskMu.Unlock()
	notice := profileFormat.ExplainError(p.writeProfile())
	p.mu.Lock()
	before := p.saveNotice
	p.saveNotice = notice
	p.mu.Unlock()
	switch {
	case notice.Error() == before.Error():
	case notice.IsZero():
		slog.Warn("the profile is being saved again", "file", p.profilePath())
	default:
		slog.Warn("the profile was not saved", "file", p.profilePath(), "cause", notice)
	}
}

func (p *Player) writeProfile() error {
	s := &p.saver
	if !s.loaded {
		if err := p.loadProfile(); err != nil {
			return err
		}
	}
	var latest profileFile
	p.updateProfile(func(stored *profileFile) { latest = stored.clone() })
	if !s.dirty && reflect.DeepEqual(latest, s.onDisk) {
		return nil
	}
	return p.saveProfile(latest)
}

func (p *Player) saveProfile(profile profileFile) error {
	text, err := profileFormat.SaveAgain(p.profilePath(), profile, p.saver.text)
	if p.saver.dirty = err != nil; err == nil {
		p.saver.onDisk, p.saver.text = profile, text
	}
	return err
}

// loadProfile may first succeed long after the launch, and then finds a profile that the launch could not read.
func (p *Player) loadProfile() (err error) {
	s := &p.saver
	if s.lock == nil {
		if s.lock, err = tryLock(p.lockPath()); err != nil {
			return err
		}
	}
	loaded, err := loadAndRepair(profileFormat, p.profilePath())
	if err != nil {
		return err
	}
	s.text, _ = profileFormat.Encode(loaded.Value) // what an undamaged file holds, so that the first save need not parse it again
	p.mu.Lock()
	defer p.mu.Unlock()
	if loaded.Found && !reflect.DeepEqual(loaded.Value, s.onDisk) {
		p.profile = loaded.Value.withProgressSince(&s.onDisk.Progress, &p.profile.Progress)
	}
	// Setting dirty forces a first save, which makes a missing backup and shows at once if the folder is read-only.
	p.damageNotice, s.onDisk, s.loaded, s.dirty = loaded.Notice, loaded.Value, true, true
	return nil
}

// loadAndRepair is for the process that holds the file's lock.
func loadAndRepair[T any](format store.Format[T], path string) (store.Loaded[T], error) {
	store.RemoveTempFiles(path)
	loaded, err := format.Load(path)
	if !loaded.Notice.IsZero() {
		slog.Warn("a file was damaged or missing", "file", path, "outcome", loaded.Notice)
	}
	return loaded, err
}
