package config

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"altair/data/msg"
	"altair/data/store"
	"altair/data/tomlfile"
	"altair/game/world"
	"altair/ui/internal/i18n"
)

const (
	// FileName is the file's name in the home folder.
	FileName     = "settings.toml"
	fileHeading  = "# ALTAIR's settings. The game changes only the lines that it must, and keeps your comments.\n"
	maxFileBytes = 64 << 10

	lockTimeout       = 2 * time.Second
	lockRetryInterval = 10 * time.Millisecond

	errHasMistakes msg.ID = "config.has_mistakes"
	errLayout      msg.ID = "config.layout"
)

// File is the path of a settings file, which need not exist yet.
type File string

// Load reads the file's valid settings, and logs its errors.
func (f File) Load() Settings {
	settings, errs := f.Read()
	for _, e := range errs {
		slog.Warn("a setting is ignored", "file", f, "cause", e.message())
	}
	if errs.disablePublicServers() {
		slog.Warn(i18n.English(errs.fallbackMessage()), "file", f)
	}
	return settings
}

// Read is Load without the logging.
func (f File) Read() (Settings, Errors) {
	_, settings, errs := f.readWithText()
	return settings, errs
}

// Check explains the first few errors in English, and what the game does about them. Both are empty if there are none.
func (f File) Check() (explanation, consequence string) {
	if _, errs := f.Read(); errs != nil {
		return i18n.English("common.verbatim", errs.explain(Error.message, "config.list_separator")), i18n.English(errs.fallbackMessage())
	}
	return "", ""
}

func (f File) readWithText() (text string, settings Settings, errs Errors) {
	raw, err := store.ReadFile(string(f), maxFileBytes+1)
	switch {
	case len(raw) > maxFileBytes:
		err = store.TooLargeError(maxFileBytes)
	case errors.Is(err, fs.ErrNotExist) && isBehindBrokenLink(string(f)):
		err = store.ErrBrokenLink
	case err == nil || errors.Is(err, fs.ErrNotExist):
		text, err = tomlfile.DecodeText(raw)
	}
	if settings, errs = parse(text); err != nil {
		settings.Brokers, errs = []string{}, Errors{{cause: store.ShortCause(err), hidesServers: true}}
	}
	return text, settings, errs
}

// isBehindBrokenLink reports whether a path, or a folder above it, is a link that leads nowhere.
func isBehindBrokenLink(path string) bool {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); err == nil {
			_, err = os.Stat(path)
			return err != nil
		}
	}
	return false
}

// readForEditing fails if the file has errors, since such a file is never rewritten.
func (f File) readForEditing() (text string, inFile values, err error) {
	text, settings, errs := f.readWithText()
	if errs != nil {
		return "", nil, msg.New(errHasMistakes, FileName, errs.explain(Error.location, "common.list_comma"), errs.fallbackMessage())
	}
	return text, settings.encodeValues(), nil
}

// checkWritable is needed because an atomic replace would ignore that the player made the file read-only.
func (f File) checkWritable() error {
	file, err := os.OpenFile(string(f), os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// values are settings in TOML, by key. They share no memory with their Settings.
type values map[string]string

func (s *Settings) encodeValues() values {
	all := values{}
	for _, row := range s.Rows() {
		all[row.Key] = row.Value.format()
	}
	return all
}

func (v values) changedFrom(before values) values {
	changes := maps.Clone(v)
	maps.DeleteFunc(changes, func(key, value string) bool { return before[key] == value })
	return changes
}

// Update saves a change to the settings that are in the file now.
func (f File) Update(change func(*Settings)) error {
	settings, _ := f.Read() // saveChanges reports the errors
	before := settings.encodeValues()
	change(&settings)
	return f.saveChanges(settings.encodeValues().changedFrom(before))
}

// saveChanges reads the file again under a lock, since the player or another process may have changed other keys.
func (f File) saveChanges(changes values) error {
	folder := filepath.Dir(string(f))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(filepath.Join(folder, "settings.lock"))
	if _, err := lock.TryLockContext(ctx, lockRetryInterval); err != nil {
		return err
	}
	defer lock.Close()

	text, wanted, err := f.readForEditing()
	if changes = changes.changedFrom(wanted); err != nil || len(changes) == 0 {
		return err
	}
	maps.Copy(wanted, changes)
	if strings.TrimSpace(text) == "" {
		text, changes = fileHeading, wanted // a new file gets every key
	}
	text = applyChanges(text, changes)
	if readBack, errs := parse(text); errs != nil || !maps.Equal(readBack.encodeValues(), wanted) {
		return errLayout
	}
	if err := f.checkWritable(); err != nil {
		return err
	}
	return store.WriteFile(string(f), []byte(text))
}

// saveInterval turns the whole drag of a slider into one save, or a few.
const saveInterval = time.Second

// Saver saves the window's settings in the background.
type Saver struct {
	file     File
	onRename func(world.Name)
	flusher  store.Flusher
	pending  atomic.Pointer[snapshot]
	notice   atomic.Pointer[msg.Message]

	saved  values    // the window's settings at the last save
	failed *snapshot // the latest, if saving it failed
}

// snapshot keeps the name apart from the values, since each player has their own.
type snapshot struct {
	name   string
	values values
}

func newSnapshot(settings Settings) *snapshot {
	name := settings.Name
	settings.Name = ""
	return &snapshot{name, settings.encodeValues()}
}

// NewSaver returns a Saver for changes from these settings. A valid new name is passed to rename instead of being saved.
func (f File) NewSaver(settings Settings, rename func(world.Name)) *Saver {
	s := &Saver{file: f, onRename: rename, saved: newSnapshot(settings).values}
	_, _, readErr := f.readForEditing()
	target, linkErr := store.ResolveSymlinks(string(f))
	s.setNotice(cmp.Or(readErr, linkErr, f.checkWritable(), store.CheckWritable(filepath.Dir(cmp.Or(target, string(f))))))
	s.flusher = store.StartFlusher(saveInterval, s.flush)
	return s
}

// Save returns at once, and may be called every frame.
func (s *Saver) Save(settings Settings) { s.pending.Store(newSnapshot(settings)) }

// Notice tells the player why changes are not being saved. It is zero while they are.
func (s *Saver) Notice() msg.Message { return *s.notice.Load() }

// Close returns once the last change is saved. A save that failed gets one more try.
func (s *Saver) Close() {
	s.flusher.Stop()
	s.pending.Store(s.failed)
	s.flush()
}

func (s *Saver) flush() {
	latest := s.pending.Swap(nil)
	if latest == nil {
		return
	}
	if name, err := world.NewName(latest.name); err == nil {
		s.onRename(name)
	}
	err := s.file.saveChanges(latest.values.changedFrom(s.saved))
	s.setNotice(err)
	if err != nil {
		slog.Warn("the settings were not saved", "file", s.file, "cause", err)
		s.failed = latest
		return
	}
	s.saved, s.failed = latest.values, nil
}

func (s *Saver) setNotice(err error) {
	notice, _ := errors.AsType[msg.Message](err)
	if err != nil && notice.ID != errHasMistakes {
		notice = msg.New("config.cannot_save", store.ShortCause(err))
	}
	s.notice.Store(&notice)
}
