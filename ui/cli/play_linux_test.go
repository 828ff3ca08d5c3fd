package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPlayOpensNoSocket(t *testing.T) {
	newHome(t)
	inherited := countSockets()
	stdout := writerFunc(func(line string) {
		if countSockets() > inherited {
			t.Errorf("a socket is open at %s", line)
		}
	})
	if status := Main(t.Context(), strings.Fields(briefRunArgs(t)+" --status 10ms"), stdout, io.Discard); status != exitOK {
		t.Errorf("status %d", status)
	}
}

func countSockets() (count int) {
	files, _ := filepath.Glob("/proc/self/fd/*")
	for _, file := range files {
		if target, _ := os.Readlink(file); strings.HasPrefix(target, "socket:") {
			count++
		}
	}
	return count
}
