package save

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"altair/data/store"
	"altair/game/history"
	"altair/net/signalling"
)

func TestRenewIdentityChangesTheKeyAndKeepsTheRest(t *testing.T) {
	folder := Folder(t.TempDir())
	first, second := claimPlayer(t, folder), claimPlayer(t, folder)
	must(t, second.Import(sampleExport))
	earnCoins(second, 2, 5)
	must(t, first.AddFriend([32]byte{1}, first.SavedName()))
	earnCoins(first, 1, 70)
	for _, p := range []*Player{first, second} {
		p.SaveRejoinCode(signalling.NewInviteCode(), time.Now())
		key, name, progress, friends := p.Identity(), p.SavedName(), p.Progress(), p.Friends()
		past, err := p.history.Read(t.Context(), nil)
		must(t, err)

		must(t, p.RenewIdentity())
		for _, suffix := range []string{"", ".backup"} {
			if file, _ := profileFormat.Read(p.profilePath() + suffix); file.Key != p.currentInfo().Key || p.Identity().Equal(key) {
				t.Errorf("player %d: the new key is not in the profile%s", p.number, suffix)
			}
		}
		p.Release()
		p = claimPlayer(t, folder)
		kept, err := p.history.Read(t.Context(), nil)
		must(t, err)
		if diff := cmp.Diff(name, p.SavedName()) + cmp.Diff(progress, p.Progress()) + cmp.Diff(friends, p.Friends()) + cmp.Diff(past, kept, cmp.AllowUnexported(history.Run{})); diff != "" {
			t.Errorf("player %d: %s", p.number, diff)
		}
		if _, offered := p.RejoinCode(time.Now()); offered {
			t.Errorf("player %d is offered the old key's seat", p.number)
		}
	}
}

func TestRenewIdentityCanBeUndone(t *testing.T) {
	p := claimPlayer(t, Folder(t.TempDir()))
	key := p.Identity()
	must(t, p.RenewIdentity())
	backupPath, _ := filepath.Glob(p.profilePath() + ".replaced-*")
	if len(backupPath) != 1 {
		t.Fatalf("set aside: %q", backupPath)
	}
	if must(t, p.Import(backupPath[0])); !p.Identity().Equal(key) {
		t.Error("the old key is lost")
	}
}

func TestRenewIdentityKeepsTheOldKeyIfItCannotSave(t *testing.T) {
	captureLog(t)
	p := claimPlayer(t, folderWith(t, "profile.toml", "version = 5"))
	key := p.Identity()
	if err := p.RenewIdentity(); !errors.Is(err, store.ErrNewer) || !p.Identity().Equal(key) {
		t.Errorf("got %v", err)
	}
}
