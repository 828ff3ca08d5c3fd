//go:build e2e

package save

import (
	"errors"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"altair/ui/internal/i18n"
)

// mountTinyDisk needs root, as in build/sandbox.
func mountTinyDisk(t *testing.T) Folder {
	folder := t.TempDir()
	must(t, syscall.Mount("tmpfs", folder, "tmpfs", 0, "size=64k"))
	t.Cleanup(func() { must(t, syscall.Unmount(folder, 0)) })
	return Folder(folder)
}

// badDisks are keyed by the system's error text. Each returns a function that fixes the disk.
var badDisks = map[string]func(*testing.T, Folder) (fix func() error){
	"no space left": func(t *testing.T, folder Folder) func() error {
		if err := os.WriteFile(folder.path("ballast"), make([]byte, 1<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("filling the disk: %v", err)
		}
		return func() error { return os.Remove(folder.path("ballast")) }
	},
	"read-only": func(t *testing.T, folder Folder) func() error {
		must(t, syscall.Mount("", string(folder), "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
		return func() error { return syscall.Mount("", string(folder), "", syscall.MS_REMOUNT, "") }
	},
}

func TestDiskErrorIsReportedAndRetried(t *testing.T) {
	for cause := range badDisks {
		for _, from := range []string{"the first launch", "a later launch", "during play"} {
			t.Run(cause+" from "+from, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) { playOnBadDisk(t, cause, from) })
			})
		}
	}
}

func playOnBadDisk(t *testing.T, cause, from string) {
	log, folder := captureLog(t), mountTinyDisk(t)
	var p *Player
	if from != "the first launch" {
		p = claimPlayer(t, folder)
		earnCoins(p, 1, 100)
	}
	if from == "a later launch" {
		p.Release()
	}
	fix := badDisks[cause](t, folder)
	if from != "during play" {
		p = claimPlayer(t, folder)
	}
	earnCoins(p, 1, 100)
	earnCoins(p, 2, 20)
	if advanceTime(2 * saveInterval); !strings.Contains(i18n.Text(p.Notice()), cause) || !strings.Contains(log.String(), cause) {
		t.Errorf("the notice is %q, and the log %q", i18n.Text(p.Notice()), log)
	}
	must(t, fix())
	if advanceTime(saveInterval); p.Notice().ID != "" || profileOnDisk(t, folder).Coins != 120 {
		t.Errorf("saved %+v, with the notice %q", profileOnDisk(t, folder), i18n.Text(p.Notice()))
	}
}

// A mount on a file makes Linux refuse to rename over it, as Windows does while a virus scanner has it open.
func TestRenameThatIsRefusedAtExitIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := Folder(t.TempDir())
		p, path := claimPlayer(t, folder), folder.path("profile.toml")
		must(t, syscall.Mount(path, path, "", syscall.MS_BIND, ""))
		time.AfterFunc(300*time.Millisecond, func() { must(t, syscall.Unmount(path, 0)) })
		earnCoins(p, 1, 70)
		if p.Release(); profileOnDisk(t, folder).Coins != 70 {
			t.Error("the last coins are lost")
		}
		advanceTime(time.Second)
	})
}
