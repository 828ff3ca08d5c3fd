package save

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
	stored := file.Types[0].toGameType()
	if want := (data.MatchRules{
		TimeLimit: 5 * fixed.Minute, WarmUp: 5 * fixed.Second, ScoreLimit: 50, FriendlyFire: data.FriendlyFireHeals, FriendlyHeal: 15_000,
		Respawn: data.Respawn{When: data.RespawnInWaves, Delay: 8 * fixed.Second, Protection: 3 * fixed.Second / 2},
		Modifiers: data.Modifiers{
			Damage: 1250, Speed: 1500, HP: 2000, Cooldowns: 500, Shields: 60_000, InfiniteAmmo: true, OneHitKills: true, Darkness: true,
		},
	}); stored.MatchRules != want || stored.Base != "team-slayer" {
		t.Errorf("it opens as %+v", stored)
	}
	p := &Player{playerFiles: playerFiles{folder: Folder(t.TempDir())}}
	if err := p.SaveGameTypes([]GameType{stored}); err != nil {
		t.Fatal(err)
	}
	if err := p.SaveGameTypes(slices.Repeat([]GameType{stored}, maxGameTypes+1)); err == nil {
		t.Error("one too many was saved")
	}
	if got, err := p.GameTypes(); err != nil || !slices.Equal(got, []GameType{stored}) {
		t.Errorf("it came back as %+v, %v", got, err)
	}
}

func TestAnUnplayableGameTypeCountsAsFileDamage(t *testing.T) {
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
