package save

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"altair/game/world"
	"altair/net/directory"
)

func TestFriendsAreKeptRenamedRemovedAndBounded(t *testing.T) {
	folder := Folder(t.TempDir())
	p := folder.ClaimPlayer()
	for i := range byte(directory.MaxFriends) {
		must(t, p.AddFriend(world.Key{1, i}, world.Name{'A'}))
	}
	if err := p.AddFriend(world.Key{2}, world.Name{'B'}); !errors.Is(err, errTooManyFriends) {
		t.Errorf("one too many: %v", err)
	}
	must(t, p.AddFriend(world.Key{1, 1}, world.Name{'C'}))
	p.RemoveFriend(world.Key{1, 0})
	if p.AddFriend(world.Key{}, world.Name{'D'}) == nil || p.AddFriend(world.Key{2}, world.Name{'\n'}) == nil {
		t.Error("added what could not be read back")
	}
	p.Release()
	if got := claimPlayer(t, folder).Friends(); len(got) != directory.MaxFriends-1 || got[0] != (Friend{world.Key{1, 1}, world.Name{'C'}}) {
		t.Errorf("kept %v", got)
	}
}

func TestFriendsMoveWithTheirKey(t *testing.T) {
	from, to := Folder(t.TempDir()), Folder(t.TempDir())
	mover, replaced := claimPlayer(t, from), claimPlayer(t, to)
	must(t, errors.Join(mover.AddFriend(world.Key{1}, world.Name{'A'}), replaced.AddFriend(world.Key{2}, world.Name{'B'})))
	must(t, mover.Export(from.path("out")))
	must(t, replaced.Import(from.path("out")))
	if got := replaced.FriendKeys(); !slices.Equal(got, []world.Key{{1}}) {
		t.Errorf("friends after the import: %v", got)
	}
}

func TestAFriendsNameMustBeText(t *testing.T) {
	text := strings.Replace(readFile(t, "testdata/profile-v3.toml"), `"Ann"`, `"\u001b[2J"`, 1)
	if _, err := profileFormat.Decode([]byte(text)); err == nil {
		t.Error("it was accepted")
	}
}

func TestTheLatestVolumesAreKept(t *testing.T) {
	folder := Folder(t.TempDir())
	p := folder.ClaimPlayer()
	for i := range maxSavedVolumes {
		p.SetVoiceVolume(world.Key{1, byte(i)}, Volume{Percent: 40, Muted: true})
	}
	p.SetVoiceVolume(world.Key{1, 0}, Volume{Percent: 999})
	p.SetVoiceVolume(world.Key{2}, Volume{Percent: -1})
	p.SetVoiceVolume(world.Key{}, Volume{})
	p.Release()
	p = claimPlayer(t, folder)
	for key, want := range map[world.Key]Volume{
		{1, 0}: {Percent: maxVolume}, {1, 1}: {Percent: DefaultVolume}, {1, 2}: {Percent: 40, Muted: true}, {2}: {},
	} {
		if got, chosen := p.VoiceVolume(key); got != want || chosen != (want.Percent != DefaultVolume) {
			t.Errorf("%x has %+v, want %+v", key[:2], got, want)
		}
	}
}

func TestVolumesMoveWithThePlayer(t *testing.T) {
	from, to := Folder(t.TempDir()), Folder(t.TempDir())
	mover, replaced, want := claimPlayer(t, from), claimPlayer(t, to), Volume{Percent: 140, Muted: true}
	mover.SetVoiceVolume(world.Key{1}, want)
	must(t, mover.Export(from.path("out")))
	must(t, replaced.Import(from.path("out")))
	if got, _ := replaced.VoiceVolume(world.Key{1}); got != want {
		t.Errorf("after the import: %+v", got)
	}
}

func TestAVolumeOutOfRangeIsRefused(t *testing.T) {
	for _, percent := range []string{"-1", "201"} {
		text := strings.Replace(readFile(t, "testdata/profile-v3.toml"), "percent = 140", "percent = "+percent, 1)
		if _, err := profileFormat.Decode([]byte(text)); err == nil {
			t.Errorf("%s was accepted", percent)
		}
	}
}
