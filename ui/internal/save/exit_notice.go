package save

import (
	"io"
	"log/slog"
	"os"
	"strings"
)

const (
	exitNoticeFile     = "last-exit.txt"
	maxExitNoticeBytes = 400
)

// SaveExitNotice keeps why the window closed, for a player who started the game with no terminal.
func (f Folder) SaveExitNotice(why string) {
	if err := os.WriteFile(f.path(exitNoticeFile), []byte(why), 0o600); err != nil {
		slog.Warn("could not note why the window closed", "cause", err)
	}
}

// TakeExitNotice returns, once, what the last launch left.
func (f Folder) TakeExitNotice() string {
	file, err := os.Open(f.path(exitNoticeFile))
	if err != nil {
		return ""
	}
	defer os.Remove(file.Name())
	defer file.Close()
	notice, _ := io.ReadAll(io.LimitReader(file, maxExitNoticeBytes)) // a part is better than nothing
	return strings.ToValidUTF8(string(notice), "")
}
