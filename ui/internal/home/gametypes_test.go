package home

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/store"
)

const sampleTypes = "testdata/game-types-v1.toml"

func TestTheSampleOfGameTypesOpensAndIsSavedAsItWas(t *testing.T) {
	file, err := gameTypesFormat.Read(sampleTypes)
	if err != nil {
		t.Fatal(err)
	}
	own := file.Types[0].opened()
	if want := (data.Terms{
		TimeLimit: 5 * fixed.Minute, WarmUp: 5 * fixed.Second, ScoreLimit: 50, FriendlyFire: data.Heals, FriendlyHeal: 15_000,
		Respawn: data.Respawn{When: data.InWaves, Delay: 8 * fixed.Second, Protection: 3 * fixed.Second / 2},
		Modifiers: data.Modifiers{
			Damage: 1250, Speed: 1500, HP: 2000, Cooldowns: 500, Shields: 60_000, InfiniteAmmo: true, OneHitKills: true, Darkness: true,
		},
	}); own.Terms != want || own.Base != "team-slayer" {
		t.Errorf("it opens as %+v", own)
	}
	p := &Player{place: place{folder: Folder(t.TempDir())}}
	if err := p.SaveGameTypes([]GameType{own}); err != nil {
		t.Fatal(err)
	}
	if err := p.SaveGameTypes(slices.Repeat([]GameType{own}, mostGameTypes+1)); err == nil {
		t.Error("one too many was saved")
	}
	if got, err := p.GameTypes(); err != nil || !slices.Equal(got, []GameType{own}) {
		t.Errorf("it came back as %+v, %v", got, err)
	}
}

func TestAGameTypeThatCannotBePlayedIsDamage(t *testing.T) {
	text, err := os.ReadFile(sampleTypes)
	if err != nil {
		t.Fatal(err)
	}
	for good, bad := range map[string]string{
		"300.0": "0", "1.25": "nan", "60.0": "1e30", "8.0": "-1", `"heal"`: `"maybe"`, `"waves"`: `""`, `"Friday Medics"`: `"a\nb"`,
	} {
		if _, err := gameTypesFormat.Decode([]byte(strings.Replace(string(text), good, bad, 1))); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("%s gave %v", bad, err)
		}
	}
}
