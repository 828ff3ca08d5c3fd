package home

import (
	"io"
	"log/slog"
	"os"
	"strings"
)

const (
	partingFile    = "last-exit.txt"
	longestParting = 400
)

// LeaveWord keeps why the window closed, for a player who started the game with no terminal.
func (f Folder) LeaveWord(why string) {
	if err := os.WriteFile(f.path(partingFile), []byte(why), 0o600); err != nil {
		slog.Warn("could not note why the window closed", "cause", err)
	}
}

// TakeWord returns, once, what the last launch left.
func (f Folder) TakeWord() string {
	file, err := os.Open(f.path(partingFile))
	if err != nil {
		return ""
	}
	defer os.Remove(file.Name())
	defer file.Close()
	word, _ := io.ReadAll(io.LimitReader(file, longestParting)) // a part is better than nothing
	return strings.ToValidUTF8(string(word), "")
}
