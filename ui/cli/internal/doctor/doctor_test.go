package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"altair/net/probe"
	"altair/ui/internal/save"
)

func TestCheckSaves(t *testing.T) {
	for _, c := range []struct {
		file, text, home string
		verdict          probe.Verdict
		cause            probe.Cause
	}{
		{"other", "", "new", probe.OK, probe.Works},
		{"file", "", "file/home", probe.Failed, "not-writable"},
		{"profile.toml", "version = 99", "", probe.Failed, "not-readable"},
		{"settings.toml", `turn = ["turn:ann:secret@"]`, "", probe.Warning, "bad-setting"},
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, c.file), []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		found := CheckSaves(t.Context(), save.Folder(filepath.Join(folder, c.home)))
		if found.Verdict != c.verdict || found.Cause != c.cause || strings.Contains(fmt.Sprint(found), "secret") {
			t.Errorf("with %s: %+v", c.file, found)
		}
	}
}
