package save

import (
	"reflect"
	"strings"
	"testing"

	"altair/game/world"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
)

// invisibleName is a Hangul filler in TOML, which release 0.1.0 took for a name.
const invisibleName = `"\u3164"`

func TestAnInvisibleNameInTheSettingsFallsBackToTheDefault(t *testing.T) {
	folder := folderWith(t, "settings.toml", "name = "+invisibleName+"\nhide_code = true\n")
	p, settings := claimPlayer(t, folder), folder.SettingsFile().Load()
	if got := p.Name(settings); got != p.Name(config.Settings{}) || got == (world.Name{}) || !settings.HideCode {
		t.Errorf("the name is %q, in %+v", got, settings)
	}
	chosen, _ := world.NewName("Bo")
	if p.SaveName(chosen); p.SavedName() != chosen || !folder.SettingsFile().Load().HideCode {
		t.Errorf("a new name left %+v", folder.SettingsFile().Load())
	}
}

func TestAFriendWithAnInvisibleNameIsKept(t *testing.T) {
	text := strings.Replace(readFile(t, "testdata/profile-v3.toml"), `"Ann"`, invisibleName, 1)
	p := claimPlayer(t, folderWith(t, "profile.toml", text))
	if friends := p.Friends(); p.Notice().ID != "" || len(friends) == 0 || friends[0].Name.String() != "Unnamed" {
		t.Errorf("the friends are %v, with the notice %q", friends, i18n.Text(p.Notice()))
	}
}

func TestAGameTypeWithAnInvisibleNameIsKept(t *testing.T) {
	file, err := gameTypesFormat.Read(sampleTypes)
	must(t, err)
	file.Types[0].Name = "\u3164"
	if err := file.Types.validate(); err != nil || file.Types[0].toGameType().Name.String() != "Unnamed" {
		t.Errorf("it opens as %q, %v", file.Types[0].toGameType().Name, err)
	}
}

func TestSavingANameKeepsTheOtherSettings(t *testing.T) {
	name, _ := world.NewName("Bo")
	for _, text := range []string{"", "brokers = []", readFile(t, "../config/testdata/settings.toml")} {
		folder := folderWith(t, config.FileName, text)
		want := folder.SettingsFile().Load()
		want.Name = "Bo"
		claimPlayer(t, folder).SaveName(name)
		if got := folder.SettingsFile().Load(); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
