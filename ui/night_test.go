package ui

import (
	"os"
	"slices"
	"testing"

	"altair/game/world"
	"altair/ui/internal/home"
	"altair/ui/internal/screen/recap"
)

func TestAnImportBringsItsNameToTheTitle(t *testing.T) {
	folder := home.Folder(t.TempDir())
	a := &app{Config: Config{Player: folder.ClaimPlayer(), Name: "Ann"}}
	defer a.Player.Release()
	a.Player.SaveName(world.Name{'A', 'n', 'n'})
	a.Settings = folder.LoadSettings()
	sample, err := os.ReadFile("internal/home/testdata/export-v3.toml")
	if err == nil {
		err = os.WriteFile(a.Player.ExportPath(), sample, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}

	chores := a.movingChores()
	chore := chores[slices.IndexFunc(chores, func(c recap.Task) bool { return c.Label == "Import" })]
	_, err = chore.Run()
	if chore.OnDone(); err != nil || a.Name != "Keen Badger" {
		t.Errorf("the name is %q, after %v", a.Name, err)
	}
}
