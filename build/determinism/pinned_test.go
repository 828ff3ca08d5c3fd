package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"altair/net/link"
)

var pin = flag.Bool("pin", false, "record the checksums of a new link.Protocol")

func TestTheRulesChangeOnlyWithTheProtocol(t *testing.T) {
	const path = "testdata/pinned.txt"
	heading := fmt.Sprintf("protocol %d\n", link.Protocol)
	var got strings.Builder
	got.WriteString(heading)
	if err := printChecksums(&got); err != nil {
		t.Fatal(err)
	}
	pinned, err := os.ReadFile(path)
	switch {
	case err != nil:
		t.Fatal(err)
	case got.String() == string(pinned):
	case strings.HasPrefix(string(pinned), heading):
		t.Errorf("The rules have changed, so this build would desync from older ones: raise link.Protocol.\ngot %s\nwant %s",
			&got, pinned)
	case !*pin:
		t.Error("link.Protocol has changed: run go test ./build/determinism -pin")
	default:
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
