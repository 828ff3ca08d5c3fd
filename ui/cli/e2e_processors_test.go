//go:build e2e

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"altair/data"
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

// shortContests is a folder of rules in which each game type but Survival lasts a minute at most.
func shortContests(t *testing.T) string {
	t.Helper()
	rules := t.TempDir()
	for _, mode := range data.BuiltIn().Modes {
		if mode.IsContest() {
			writeFile(t, filepath.Join(rules, "modes"), mode.Key+".toml", `time_limit = "1:00"`)
		}
	}
	return rules
}

// It needs an amd64 Debian with qemu-user, libc6-i386 and libc6-arm64-cross.
func TestE2ESimGivesOneChecksumOnEveryProcessor(t *testing.T) {
	launchers := map[string][]string{
		"amd64": {build(t, "amd64")},
		"386":   {build(t, "386")}, // an amd64 kernel runs it, and qemu-i386 crashes as Go starts a thread
		"arm64": {"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", build(t, "arm64")},
	}
	cases := map[string]string{
		"the first four classes":    "--seed=1 --players=4",
		"the others, into overtime": "--seed=2 --players=4 --invulnerable --class=berserker,necromancer,chronomancer,hemomancer",
		"a swarm, up to its cap":    "--seed=3 --players=4 --mode=horde --at=17:00 --until=17:15",
	}
	short := shortContests(t)
	for _, mode := range data.BuiltIn().Modes {
		if mode.IsContest() {
			cases[mode.Key] = "--players=4 --mode=" + mode.Key + " --rules=" + short
		}
	}
	for name, flags := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checksums := map[string][]string{}
			for processor, launcher := range launchers {
				args := slices.Concat(launcher, []string{"sim", "--json"}, strings.Fields(flags))
				output, err := exec.CommandContext(t.Context(), args[0], args[1:]...).Output()
				if err != nil {
					t.Fatalf("%s: %v: %s", processor, err, output)
				}
				run := outcome{stdout: string(output)}.last(t, "run")
				checksum := run.text(t, "checksum")
				checksums[checksum] = append(checksums[checksum], processor)
				t.Logf("%s: %s, %s at %s s", processor, checksum, run["outcome"], run["clock_s"])
			}
			if len(checksums) != 1 {
				t.Errorf("the processors disagree: %v", checksums)
			}
		})
	}
}
