package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/moby/sys/atomicwriter"
)

func symlink(t *testing.T, target, path string) {
	t.Helper()
	if err := os.Symlink(target, path); err != nil {
		t.Skip("links need a privilege on Windows:", err)
	}
}

func TestALinkStaysALinkAndItsTargetIsWritten(t *testing.T) {
	for state, spoil := range map[string]func(target string) error{
		"whole":   func(string) error { return nil },
		"missing": os.Remove,
		"damaged": func(target string) error { return os.Truncate(target, 30) },
	} {
		target, _ := savedSample(t)
		path := filepath.Join(t.TempDir(), "sample.toml")
		relative, err := filepath.Rel(filepath.Dir(path), target)
		must(t, errors.Join(err, spoil(target)))
		symlink(t, relative, path+".hop")
		symlink(t, path+".hop", path)

		_, err = sampleFormat.Load(path)
		must(t, errors.Join(err, sampleFormat.Save(path, sampleSave{Coins: 7})))
		if _, err := os.Readlink(path); err != nil {
			t.Errorf("%s target: the link is gone: %v", state, err)
		}
		if got, err := sampleFormat.Read(target); err != nil || got.Coins != 7 {
			t.Errorf("%s target: it holds %+v, %v", state, got, err)
		}
	}
}

// Restoring the backup could later overwrite a newer file on that drive.
func TestALinkToAnAbsentDriveIsUnreadableAndNotMissing(t *testing.T) {
	path, _ := savedSample(t)
	must(t, os.Remove(path))
	symlink(t, filepath.Join(t.TempDir(), "drive", "sample.toml"), path)
	if _, err := sampleFormat.Load(path); !errors.Is(err, ErrBrokenLink) {
		t.Errorf("loading gave %v", err)
	}
}

func TestWritingKeepsPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	path, _ := savedSample(t)
	must(t, errors.Join(os.Chmod(path, 0o640), sampleFormat.Save(path, sample)))
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestOnlyARefusedRenameIsRetriedAndNotForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		refusal := &os.LinkError{Op: "rename", Err: fs.ErrPermission}
		for _, c := range []struct {
			failure   error
			lasts     time.Duration
			recovered bool
		}{{refusal, renameTimeout / 2, true}, {refusal, time.Hour, false}, {syscall.ENOSPC, time.Millisecond, false}} {
			start := time.Now()
			err := retryRename(func() error {
				if time.Since(start) < c.lasts {
					return c.failure
				}
				return nil
			})
			if (err == nil) != c.recovered {
				t.Errorf("%v for %v: got %v", c.failure, c.lasts, err)
			}
		}
	})
}

func TestRemoveTempFilesKeepsThePlayersCopies(t *testing.T) {
	path, text := savedSample(t)
	for _, suffix := range []string{"2", "4711", backupSuffix + "20261229", ".damaged-4711"} {
		must(t, os.WriteFile(path+suffix, text, 0o600))
	}
	want := siblingFiles(t, path, "")
	for _, saved := range []string{path, path + backupSuffix} {
		unfinished, err := atomicwriter.New(saved, 0o600)
		must(t, err)
		defer unfinished.Close()
	}
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot remove the open temporary files")
	}
	if RemoveTempFiles(path); !slices.Equal(siblingFiles(t, path, ""), want) || !bytes.Equal(readFile(t, path), text) {
		t.Errorf("left %v", siblingFiles(t, path, ""))
	}
}
