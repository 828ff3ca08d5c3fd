package cli

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// commandResult is what a script sees of one command.
type commandResult struct {
	status         int
	stdout, stderr string
}

// jsonObject is a JSON object as a script reads it, knowing nothing of this package's types.
type jsonObject map[string]json.RawMessage

// newHome gives the test's commands a home folder that does not exist yet.
func newHome(t *testing.T) string {
	home := filepath.Join(t.TempDir(), "дом with spaces")
	t.Setenv("ALTAIR_HOME", home)
	return home
}

func runCLI(t *testing.T, args string) commandResult {
	var stdout, stderr strings.Builder
	status := Main(t.Context(), strings.Fields(args), &stdout, &stderr)
	return commandResult{status, stdout.String(), stderr.String()}
}

func mustSucceed(t *testing.T, args string) commandResult {
	t.Helper()
	o := runCLI(t, args)
	if o.status != exitOK {
		t.Fatalf("altair %s: status %d: %s", args, o.status, o.stderr)
	}
	return o
}

// lines returns the output lines with an event name, and fails if there are none.
func (o commandResult) lines(t *testing.T, event string) []jsonObject {
	t.Helper()
	var lines []jsonObject
	for text := range strings.Lines(o.stdout) {
		if line := decode[jsonObject](t, text); line.text(t, "event") == event {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		t.Fatalf("no %s line in:\n%s%s", event, o.stdout, o.stderr)
	}
	return lines
}

func (o commandResult) lastLine(t *testing.T, event string) jsonObject {
	t.Helper()
	lines := o.lines(t, event)
	return lines[len(lines)-1]
}

func decode[T jsonObject | []jsonObject | string](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return value
}

func (o jsonObject) text(t *testing.T, field string) string {
	return decode[string](t, string(o[field]))
}

func (o jsonObject) list(t *testing.T, field string) []jsonObject {
	return decode[[]jsonObject](t, string(o[field]))
}

// want takes pairs of a field and its value in JSON.
func (o jsonObject) want(t *testing.T, pairs ...string) {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := string(o[pair[0]]); got != pair[1] {
			t.Errorf("%s is %s, want %s", pair[0], got, pair[1])
		}
	}
}

func (o jsonObject) wantFields(t *testing.T, names string) {
	t.Helper()
	got, want := slices.Sorted(maps.Keys(o)), slices.Sorted(strings.FieldsSeq(names))
	if !slices.Equal(got, want) {
		t.Errorf("the fields are %v, want %v", got, want)
	}
}

func writeFile(t *testing.T, folder, name, text string) {
	t.Helper()
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
