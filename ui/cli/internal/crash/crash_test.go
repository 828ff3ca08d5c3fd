package crash

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestOnlyTheLatestLogsAreKeptAndNoOtherFileIsTouched(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "[reports]")
	var paths []string
	for i := range maxLogs + 4 {
		path, err := SaveLog(folder, time.Unix(int64(i/2), 0), "panic") // two copies crash in each second
		if err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
		if err := os.WriteFile(filepath.Join(folder, "a desync.txt"), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for i, path := range paths {
		if _, err := os.Stat(path); (err == nil) != (i >= 4) {
			t.Errorf("log %d: %v", i, err)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != maxLogs+1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestALongReportIsCutButReadToItsEnd(t *testing.T) {
	watched := strings.NewReader(strings.Repeat("x", 2*maxLogBytes))
	if report := ReadReport(watched); len(report) != maxLogBytes || watched.Len() != 0 {
		t.Errorf("kept %d bytes, and left %d", len(report), watched.Len())
	}
}
