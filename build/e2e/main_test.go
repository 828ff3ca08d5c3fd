//go:build e2e

// Package e2e runs several copies of the real executable against each other, as separate processes.
//
// A scenario checks an outcome and returns a measurement. Its test runs it once, briefly and with
// deadlines that a busy machine meets; its benchmark runs it at full length and reports the measurement.
//
//	build/sandbox go test -tags e2e -count 1 ./build/e2e
package e2e

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const repository = "../.."

// executable is the game, built once for all tests.
var executable string

func TestMain(m *testing.M) {
	if err := runAll(m); err != nil {
		log.Fatal(err)
	}
}

func runAll(m *testing.M) error {
	for _, family := range []string{"-4", "-6"} {
		if routes, err := exec.Command("ip", family, "route", "show", "default").Output(); err != nil || len(routes) > 0 {
			return errors.New("these tests use multicast, and this network has a default route: run them as root in build/sandbox")
		}
	}
	folder, err := os.MkdirTemp("", "altair-e2e")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	executable = filepath.Join(folder, "altair")
	if output, err := exec.Command("go", "build", "-C", repository, "-o", executable, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("building the game: %w\n%s", err, output)
	}
	m.Run()
	return nil
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
