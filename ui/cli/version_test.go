package cli

import "testing"

func TestTheVersionFlagIsTheVersionCommand(t *testing.T) {
	for flag, command := range map[string]string{"--version": "version", "--json --version": "version --json"} {
		if got, want := mustSucceed(t, flag), mustSucceed(t, command); got != want {
			t.Errorf("altair %s: %+v, want %+v", flag, got, want)
		}
	}
}
