package store

import (
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/moby/sys/atomicwriter"

	"altair/data/msg"
)

const (
	// On Windows, a virus scanner or sync client that has a file open makes a rename fail for a moment.
	renameTimeout       = time.Second
	renameRetryInterval = 20 * time.Millisecond

	maxSymlinks = 40
)

// ReadFile reads up to limit bytes.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		// A link to a drive that is not connected must not be taken for a deleted file.
		if _, linkErr := ResolveSymlinks(path); linkErr != nil && errors.Is(err, fs.ErrNotExist) {
			return nil, ErrBrokenLink
		}
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(limit)))
}

// CheckWritable writes a file in a folder, and removes it.
func CheckWritable(folder string) error {
	file, err := os.CreateTemp(folder, "write-test")
	if err != nil {
		return err
	}
	_, err = file.WriteString("A full disk may still take an empty file.")
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}

// WriteFile replaces a file atomically, and keeps its permissions. Only its owner can read a
// new one. A symbolic link stays, and its target is written.
func WriteFile(path string, contents []byte) error {
	target, err := ResolveSymlinks(path)
	if err != nil {
		return err
	}
	mode := fs.FileMode(0o600)
	if info, err := os.Stat(target); err == nil {
		mode = info.Mode().Perm()
	}
	if err := retryRename(func() error { return atomicwriter.WriteFile(target, contents, mode) }); err != nil {
		return err
	}
	syncFolder(filepath.Dir(target))
	return nil
}

// retryRename repeats a step for as long as its rename is refused, within renameTimeout.
func retryRename(step func() error) error {
	for deadline := time.Now().Add(renameTimeout); ; time.Sleep(renameRetryInterval) {
		err := step()
		if _, refused := errors.AsType[*os.LinkError](err); !refused || time.Now().After(deadline) {
			return err
		}
	}
}

// syncFolder makes a rename survive a power cut. Some file systems cannot, and the file is saved all the same.
func syncFolder(path string) {
	folder, err := os.OpenFile(path, folderSyncFlags, 0)
	if err == nil {
		err = errors.Join(folder.Sync(), folder.Close())
	}
	if err != nil {
		slog.Debug("a folder was not synced", "folder", path, "cause", err)
	}
}

// ResolveSymlinks is the file that a path leads to. Unlike filepath.EvalSymlinks, it allows that file to be missing.
func ResolveSymlinks(path string) (string, error) {
	for range maxSymlinks {
		target, err := os.Readlink(path)
		if err != nil {
			return path, nil // not a link
		}
		if !filepath.IsAbs(target) {
			beside, _ := filepath.Split(path)
			target = beside + target // Join would cancel a linked folder against ".."
		}
		folder, name := filepath.Split(target)
		if folder, err = filepath.EvalSymlinks(folder + "."); err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
	}
	return "", msg.ID("store.link_loop")
}

// tempFilePattern is how atomicwriter names its temporary files. The group is the name of the file to replace.
var tempFilePattern = regexp.MustCompile(`^\.tmp-(.*\D)\d+$`)

// RemoveTempFiles removes the temporary files that a killed process left beside a file and its backup.
// Only the file's writer may call it.
func RemoveTempFiles(path string) {
	for _, saved := range []string{path, path + backupSuffix} {
		target, err := ResolveSymlinks(saved)
		if err != nil {
			continue
		}
		entries, _ := os.ReadDir(filepath.Dir(target)) // leftover files are harmless
		for _, entry := range entries {
			if match := tempFilePattern.FindStringSubmatch(entry.Name()); match != nil && match[1] == filepath.Base(target) {
				os.Remove(filepath.Join(filepath.Dir(target), entry.Name()))
			}
		}
	}
}
