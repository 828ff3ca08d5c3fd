//go:build e2e

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func build(t *testing.T, processor string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "altair")
	compiler := exec.Command("go", "build", "-o", path, "altair")
	compiler.Env = append(os.Environ(), "CGO_ENABLED=0", "GOARCH="+processor)
	if output, err := compiler.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return path
}

// It needs an amd64 Debian with qemu-user, libc6-i386 and libc6-arm64-cross.
func TestE2ESimGivesOneChecksumOnEveryProcessor(t *testing.T) {
	checksums := map[string][]string{}
	for processor, emulator := range map[string]string{
		"amd64": "",
		"386":   "", // an amd64 kernel runs it, and qemu-i386 crashes as Go starts a thread
		"arm64": "qemu-aarch64 -L /usr/aarch64-linux-gnu",
	} {
		args := append(strings.Fields(emulator), build(t, processor), "sim", "--seed=1", "--players=4", "--json")
		start := time.Now()
		output, err := exec.CommandContext(t.Context(), args[0], args[1:]...).CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v: %s", processor, err, output)
		}
		run := outcome{stdout: string(output)}.last(t, "run")
		checksum := run.text(t, "checksum")
		checksums[checksum] = append(checksums[checksum], processor)
		t.Logf("%s: %s after %s ticks, in %v", processor, checksum, run["ticks"], time.Since(start).Round(time.Second))
	}
	if len(checksums) != 1 {
		t.Errorf("the processors disagree: %v", checksums)
	}
}
