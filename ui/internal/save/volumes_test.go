package save

import (
	"strings"
	"testing"

	"altair/game/world"
	"altair/ui/internal/config"
)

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

func TestRebindingTheDefaultControlsOfAnUnlistedTalkActionIsNoError(t *testing.T) {
	old := "[keys]\nping = \"T\"\n[buttons]\nnext_teammate = \"PadLS\"\n"
	if _, errs := folderWith(t, config.FileName, old).SettingsFile().Read(); errs != nil {
		t.Error(errs)
	}
}
