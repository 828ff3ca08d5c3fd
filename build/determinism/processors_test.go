//go:build e2e

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"altair/data"
)

// emulators need an amd64 Debian with qemu-user, libc6-i386 and libc6-arm64-cross.
var emulators = map[string][]string{
	"386":   nil, // an amd64 kernel runs it, and qemu-i386 crashes as Go starts a thread
	"arm64": {"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"},
}

func TestE2ETheRulesGiveOneChecksumOnEveryProcessor(t *testing.T) {
	printed := outputOnAllArchs(t, "altair/build/determinism")
	for _, mode := range data.BuiltIn().Modes {
		if !strings.Contains("\n"+printed, "\n"+mode.Key+" from") {
			t.Errorf("%s was not played", mode.Key)
		}
	}
}

// outputOnAllArchs returns a program's output, and checks that it is the same on every processor.
func outputOnAllArchs(t *testing.T, program string, args ...string) string {
	t.Helper()
	want := outputOnArch(t, "amd64", program, args)
	for arch := range emulators {
		if got := outputOnArch(t, arch, program, args); got != want {
			t.Errorf("%s printed\n%s\nbut amd64 printed\n%s", arch, got, want)
		}
	}
	return want
}

func outputOnArch(t *testing.T, arch, program string, args []string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program")
	compiler := exec.Command("go", "build", "-o", path, program)
	compiler.Env = append(os.Environ(), "CGO_ENABLED=0", "GOARCH="+arch)
	if output, err := compiler.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	line := slices.Concat(emulators[arch], []string{path}, args)
	output, err := exec.CommandContext(t.Context(), line[0], line[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", arch, err, output)
	}
	return string(output)
}
