package data_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
)

func loadEdited(t *testing.T, name, text string) *data.Rules {
	t.Helper()
	rules, err := data.Load([]data.File{{Name: name, Text: text}})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func wantError(t *testing.T, err error, mentions ...string) {
	t.Helper()
	for _, mention := range mentions {
		if err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("got error %v, want one that mentions %q", err, mention)
		}
	}
}

func TestOverlayChangesOnlyTheKeysThatItNames(t *testing.T) {
	got := loadEdited(t, "enemies.toml", "[bat]\nhp = 7.5")
	want, _ := data.Load(nil)
	bat, _ := want.FindEnemy("bat")
	want.Enemies[bat].HP, want.Edits = 7500, got.Edits
	if !reflect.DeepEqual(got, want) {
		t.Error("the overlay changed more, or less, than the bat's HP")
	}
	if data.BuiltIn().Enemies[bat].HP == 7500 {
		t.Error("the overlay changed the built-in rules")
	}
}

func TestOverlayAddsRowsAfterTheOthersInItsOwnOrder(t *testing.T) {
	rules := loadEdited(t, "enemies.toml", "[zombie]\nhp = 1\nradius = 9\nattacks = ['orb']\n[ape]\nhp = 1\nradius = 9\nlook = 'bat'")
	added := rules.Enemies[len(data.BuiltIn().Enemies):]
	if len(added) != 2 || added[0].Look != "zombie" || rules.Attacks[added[0].Attacks[0].ID].Key != "orb" || added[1].Look != "bat" {
		t.Errorf("added %+v", added)
	}
}

func TestOverlayReplacesAListOfTablesWhole(t *testing.T) {
	rules := loadEdited(t, "passives.toml", "[gauntlet]\nlevels = [{ might = 1 }]")
	gauntlet, _ := rules.FindPassive("gauntlet")
	if got := rules.Passives[gauntlet].Levels; !slices.Equal(got, []data.Stats{{Might: fixed.One}}) {
		t.Errorf("the gauntlet's levels are %+v", got)
	}
	rules = loadEdited(t, "multiplayer/economy.toml", "[[milestones]]\nkills = 9")
	if got := rules.Economy.Milestones; !slices.Equal(got, []data.Milestone{{Kills: 9}}) {
		t.Errorf("the milestones are %+v", got)
	}
}

func TestInlineTablesInRowsAreReplacedAndOtherTablesMerged(t *testing.T) {
	id, _ := data.BuiltIn().FindClass("berserker")
	merged := data.BuiltIn().Classes[id].Bonus
	merged.Luck = fixed.One
	for text, want := range map[string]data.Stats{
		"[berserker]\nbonus = { luck = 1 }": {Luck: fixed.One},
		"[berserker]\nbonus = {}":           {},
		"[berserker]\nbonus.luck = 1":       merged,
		"\n  [berserker.bonus]\nluck = 1":   merged,
		"berserker = { bonus.luck = 1 }":    merged,
	} {
		if got := loadEdited(t, "classes.toml", text).Classes[id].Bonus; got != want {
			t.Errorf("%q gives %v", text, got.Changes())
		}
	}
}

func TestFilesFromWindowsLoad(t *testing.T) {
	rules := loadEdited(t, "hero.toml", "\ufeffradius = 20 # [[[[[[[[[[\r\n[base]\r\nspeed = 90\r\n")
	if rules.Hero.Radius != 20*fixed.One || rules.Hero.BaseStats.Speed != 90*fixed.One {
		t.Errorf("radius %v, speed %v", rules.Hero.Radius, rules.Hero.BaseStats.Speed)
	}
}

func TestEditsAreLimitedInNumberSizeAndRows(t *testing.T) {
	empty := []data.File{{Name: "hero.toml"}}
	if _, err := data.Load(slices.Repeat(empty, data.MaxFiles)); err != nil {
		t.Error(err)
	}
	_, err := data.Load(slices.Repeat(empty, data.MaxFiles+1))
	wantError(t, err, "128 files")
	_, err = data.Load([]data.File{{Name: "hero.toml", Text: strings.Repeat("\n", data.MaxEditBytes+1)}})
	wantError(t, err, "hero.toml", "512 KiB")

	var rows strings.Builder
	for i := range 256 {
		fmt.Fprintf(&rows, "[map-%d]\nedge = 900\n", i)
	}
	_, err = data.Load([]data.File{{Name: "maps.toml", Text: rows.String()}})
	wantError(t, err, "maps.toml", "250 rows")
}

func TestAFolderOfRulesKeepsItsEditsForGuests(t *testing.T) {
	dir := t.TempDir()
	_, err := data.LoadDir(dir)
	wantError(t, err, dir, "no .toml file")
	_, err = data.LoadDir(filepath.Join(dir, "missing"))
	wantError(t, err, "missing")

	if err := os.Mkdir(filepath.Join(dir, "multiplayer"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "multiplayer", "revival.toml"), []byte("range = 120"), 0o600); err != nil {
		t.Fatal(err)
	}
	hosts, err := data.LoadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	guests, err := data.Load(hosts.Edits)
	if err != nil || hosts.Revival.Range != 120*fixed.One || !reflect.DeepEqual(hosts, guests) {
		t.Errorf("the host's range is %v, and the guest's rules differ or give %v", hosts.Revival.Range, err)
	}
}

func FuzzLoad(f *testing.F) {
	for _, bad := range badFiles {
		f.Add(bad.name, bad.text)
	}
	for _, name := range []string{"bosses.toml", "passives.toml", "director.toml", "modes/survival.toml"} {
		text, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(name, string(text))
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		edits := []data.File{{Name: name, Text: text}}
		if hosts, err := data.Load(edits); err == nil {
			if guests, _ := data.Load(edits); !reflect.DeepEqual(hosts, guests) {
				t.Error("one file gave two sets of rules")
			}
		}
	})
}
