package save

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"altair/game/world"
	"altair/net/signalling"
	"altair/ui/internal/config"
)

func TestSecondCopyIsASecondPlayerAndARestartedOneIsTheSame(t *testing.T) {
	folder := Folder(t.TempDir())
	first, second := claimPlayer(t, folder), claimPlayer(t, folder)
	if first.Identity().Equal(second.Identity()) || first.Name(config.Settings{}) == second.Name(config.Settings{}) {
		t.Error("two copies are one player")
	}
	for _, stopped := range []*Player{second, first} {
		stopped.Release()
		if !claimPlayer(t, folder).Identity().Equal(stopped.Identity()) {
			t.Errorf("player %d came back as another", stopped.number)
		}
	}
	if info, _ := os.Stat(folder.path("profile.toml")); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the key's file has mode %v", info.Mode())
	}
}

func TestSecondPlayerHasANameOfTheirOwn(t *testing.T) {
	folder := folderWith(t, config.FileName, "name = 'Ελευθερίαςμεγάλη'")
	claimPlayer(t, folder)
	second := claimPlayer(t, folder)
	if got := second.Name(folder.SettingsFile().Load()).String(); got != "Ελευθερίαςμεγά 2" {
		t.Errorf("got %q", got)
	}
	name, _ := world.NewName("Bo")
	second.SaveName(name)
	second.Release()
	if settings := folder.SettingsFile().Load(); claimPlayer(t, folder).Name(settings) != name || settings.Name == "Bo" {
		t.Error("the name went to the wrong player")
	}
}

func TestSampleProfileOpens(t *testing.T) {
	folder := folderWith(t, "profile-2.toml", readFile(t, "testdata/profile-v3.toml"))
	claimPlayer(t, folder)
	p := claimPlayer(t, folder)
	code, offered := p.RejoinCode(time.Date(2026, 1, 2, 20, 30, 0, 0, time.UTC))
	if p.Identity().Seed()[31] != 31 || p.Name(config.Settings{}).String() != "Bo" || p.Class(config.Settings{}) == 0 ||
		!offered || code.String() != "KYEV7-QC8G0" {
		t.Errorf("got %+v", p.currentInfo())
	}
}

func TestDamagedProfileIsSetAside(t *testing.T) {
	whole := readFile(t, "testdata/profile-v3.toml")
	for _, damaged := range []string{"", "\x00\x00\x00\x00", whole[:120], "version = 3\nkey = 'ab'"} {
		log, folder := captureLog(t), folderWith(t, "profile.toml", damaged)
		claimPlayer(t, folder)
		backupPath, _ := filepath.Glob(folder.path("profile.toml.damaged-*"))
		if len(backupPath) != 1 || readFile(t, backupPath[0]) != damaged || !strings.Contains(log.String(), "store.lost") {
			t.Errorf("%q: kept as %v, with the log %q", damaged, backupPath, log)
		}
		if _, err := profileFormat.Read(folder.path("profile.toml")); err != nil {
			t.Errorf("%q: %v", damaged, err)
		}
	}
}

func TestProfileThatIsNotFullyUnderstoodIsNeverWritten(t *testing.T) {
	captureLog(t)
	for _, text := range []string{"version = 5\n[key]\nkind = 'new'", "gems = 5\n" + readFile(t, "testdata/profile-v3.toml")} {
		folder := folderWith(t, "profile.toml", text)
		claimPlayer(t, folder).SaveRejoinCode(signalling.NewInviteCode(), time.Now())
		if readFile(t, folder.path("profile.toml")) != text {
			t.Errorf("%q was overwritten", text)
		}
	}
}

func TestRejoinIsOfferedUntilLeftOrStale(t *testing.T) {
	p, code, now := claimPlayer(t, Folder(t.TempDir())), signalling.NewInviteCode(), time.Now()
	p.SaveRejoinCode(code, now.Add(-5*time.Hour))
	if _, offered := p.RejoinCode(now); offered {
		t.Error("a session of hours ago is offered")
	}
	p.SaveRejoinCode(code, now)
	p.ClearRejoinCode(signalling.NewInviteCode())
	if got, offered := p.RejoinCode(now); !offered || got != code {
		t.Error("a long session is not offered")
	}
	p.ClearRejoinCode(code)
	if _, offered := p.RejoinCode(now); offered {
		t.Error("a session that was left is offered")
	}
}
