package save

import (
	"log/slog"
	"os"
	"reflect"
	"strings"
	"testing"

	"altair/data/msg"
)

func folderWith(t *testing.T, name, text string) Folder {
	t.Helper()
	folder := Folder(t.TempDir())
	if err := os.WriteFile(folder.path(name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func claimPlayer(t *testing.T, folder Folder) *Player {
	player := folder.ClaimPlayer()
	t.Cleanup(player.Release)
	return player
}

func captureLog(t *testing.T) *strings.Builder {
	var log strings.Builder
	before := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	t.Cleanup(func() { slog.SetDefault(before) })
	return &log
}

func TestAnExitNoticeIsAMessageThatIsShownOnce(t *testing.T) {
	folder := folderWith(t, exitNoticeFile, "100%s older")
	wantNotice := func(want msg.Message) {
		t.Helper()
		if got := folder.TakeExitNotice(); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	wantNotice(msg.New("common.verbatim", "100%s older"))
	folder.SaveCrashNotice("a/log.txt")
	wantNotice(msg.New(Crashed, "a/log.txt"))
	wantNotice(msg.Message{})
}
