package home

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"altair/game/world"
	"altair/net/invite"
)

func TestSecondCopyIsASecondPlayerAndARestartedOneIsTheSame(t *testing.T) {
	folder := Folder(t.TempDir())
	first, second := claim(t, folder), claim(t, folder)
	if first.Identity().Equal(second.Identity()) || first.Name(Settings{}) == second.Name(Settings{}) {
		t.Error("two copies are one player")
	}
	for _, stopped := range []*Player{second, first} {
		stopped.Release()
		if !claim(t, folder).Identity().Equal(stopped.Identity()) {
			t.Errorf("player %d came back as another", stopped.number)
		}
	}
	if info, _ := os.Stat(folder.path("profile.toml")); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the key's file has mode %v", info.Mode())
	}
}

func TestSecondPlayerHasANameOfTheirOwn(t *testing.T) {
	folder := folderWith(t, settingsFile, "name = 'Ελευθερίαςμεγάλη'")
	claim(t, folder)
	second := claim(t, folder)
	if got := second.Name(folder.Settings()).String(); got != "Ελευθερίαςμεγά 2" {
		t.Errorf("got %q", got)
	}
	name, _ := world.NewName("Bo")
	second.RememberName(name)
	second.Release()
	if settings := folder.Settings(); claim(t, folder).Name(settings) != name || settings.Name == "Bo" {
		t.Error("the name went to the wrong player")
	}
}

func TestSampleProfileOpens(t *testing.T) {
	folder := folderWith(t, "profile-2.toml", contents(t, "testdata/profile-v3.toml"))
	claim(t, folder)
	p := claim(t, folder)
	code, offered := p.Unfinished(time.Date(2026, 1, 2, 20, 30, 0, 0, time.UTC))
	if p.Identity().Seed()[31] != 31 || p.Name(Settings{}).String() != "Bo" || p.Class(Settings{}) == 0 ||
		!offered || code.String() != "KYEV7-QC8G0" {
		t.Errorf("got %+v", p.current())
	}
}

func TestDamagedProfileIsSetAside(t *testing.T) {
	whole := contents(t, "testdata/profile-v3.toml")
	for _, damaged := range []string{"", "\x00\x00\x00\x00", whole[:120], "version = 3\nkey = 'ab'"} {
		log, folder := captureLog(t), folderWith(t, "profile.toml", damaged)
		claim(t, folder)
		aside, _ := filepath.Glob(folder.path("profile.toml.damaged-*"))
		if len(aside) != 1 || contents(t, aside[0]) != damaged || !strings.Contains(log.String(), "set aside") {
			t.Errorf("%q: kept as %v, with the log %q", damaged, aside, log)
		}
		if _, err := profileFormat.Read(folder.path("profile.toml")); err != nil {
			t.Errorf("%q: %v", damaged, err)
		}
	}
}

func TestProfileThatIsNotFullyUnderstoodIsNeverWritten(t *testing.T) {
	captureLog(t)
	for _, text := range []string{"version = 4\n[key]\nkind = 'new'", "gems = 5\n" + contents(t, "testdata/profile-v3.toml")} {
		folder := folderWith(t, "profile.toml", text)
		claim(t, folder).NoteSession(invite.NewCode(), time.Now())
		if contents(t, folder.path("profile.toml")) != text {
			t.Errorf("%q was overwritten", text)
		}
	}
}

func TestRejoinIsOfferedUntilLeftOrStale(t *testing.T) {
	p, code, now := claim(t, Folder(t.TempDir())), invite.NewCode(), time.Now()
	p.NoteSession(code, now.Add(-5*time.Hour))
	if _, offered := p.Unfinished(now); offered {
		t.Error("a session of hours ago is offered")
	}
	p.NoteSession(code, now)
	p.ForgetSession(invite.NewCode())
	if got, offered := p.Unfinished(now); !offered || got != code {
		t.Error("a long session is not offered")
	}
	p.ForgetSession(code)
	if _, offered := p.Unfinished(now); offered {
		t.Error("a session that was left is offered")
	}
}
