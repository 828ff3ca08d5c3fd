package ui

import (
	"os"
	"testing"

	"altair/game/world"
	"altair/ui/internal/save"
)

func TestAnImportBringsItsNameToTheTitle(t *testing.T) {
	folder := save.Folder(t.TempDir())
	a := &app{Config: Config{Player: folder.ClaimPlayer(), Name: "Ann"}}
	defer a.Player.Release()
	a.Player.SaveName(world.Name{'A', 'n', 'n'})
	a.Settings = folder.SettingsFile().Load()
	sample, err := os.ReadFile("internal/save/testdata/export-v3.toml")
	if err == nil {
		err = os.WriteFile(a.Player.ExportPath(), sample, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}

	config := a.historyConfig()
	err = config.Import(config.ExportPath)
	if config.OnImported(); err != nil || a.Name != "Keen Badger" {
		t.Errorf("the name is %q, after %v", a.Name, err)
	}
}
