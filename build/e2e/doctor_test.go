//go:build e2e

package e2e

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// doctorResult is what altair doctor printed, and how it ended.
type doctorResult struct {
	tb       testing.TB
	findings []string // each is a check, a verdict and a cause
	output   string
	status   int
}

func runDoctor(tb testing.TB, wrapper []string, flags ...string) doctorResult {
	tb.Helper()
	words := slices.Concat(wrapper, []string{executable, "doctor", "--json", "--verbose", "--home", tb.TempDir()}, flags)
	command := exec.Command(words[0], words[1:]...)
	var log bytes.Buffer
	command.Stderr = &log
	output, _ := command.Output() // how it ended is in ProcessState
	d := doctorResult{tb: tb, output: string(output) + log.String(), status: command.ProcessState.ExitCode()}
	for text := range bytes.Lines(output) {
		var l struct{ Event, Check, Verdict, Cause string }
		if must(tb, json.Unmarshal(text, &l)); l.Event == "finding" {
			d.findings = append(d.findings, strings.Join([]string{l.Check, l.Verdict, l.Cause}, " "))
		}
	}
	return d
}

func (d doctorResult) want(status int, findings ...string) {
	d.tb.Helper()
	if d.status != status || slices.ContainsFunc(findings, func(f string) bool { return !slices.Contains(d.findings, f) }) {
		d.tb.Errorf("want status %d and %q, got %d and:\n%s", status, findings, d.status, d.output)
	}
}

func TestDoctorOnThisMachine(t *testing.T) {
	t.Parallel()
	runDoctor(t, []string{"xvfb-run", "-a"}, "--lan").want(0, "display ok works", "saves ok works", "lan ok works")
	runDoctor(t, []string{"env", "-u", "DISPLAY", "unshare", "--net"}, "--lan").want(0, "display warning no-display", "lan warning unreachable")
}

func TestDoctorBehindAnOrdinaryRouter(t *testing.T) {
	t.Parallel()
	a1 := newLab(t, "cone").command("run", "a1")
	flags := append([]string{"--broker", "tcp://198.51.100.10:1"}, labServices...)
	runDoctor(t, a1, flags...).want(0, "broker warning unreachable", "broker ok works", "stun ok works", "router ok ordinary")
}
