//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A kill may lose only the last maxLostRun of a run.
const maxLostRun = 10 * time.Second

func TestAPartyThatIsKilledAtOnceContinuesItsRunAndIsPaidOnce(t *testing.T) {
	t.Parallel()
	killAllAndContinue(t, 4, "--double-time") // which earns its first coins sooner
}

// BenchmarkKillAll reports the play that was lost. A late run is practice, and so pays nothing.
func BenchmarkKillAll(b *testing.B) {
	late := []string{"--at", "17:00", "--invulnerable"}
	for name, scenario := range map[string]func(testing.TB) time.Duration{
		"alone":     func(tb testing.TB) time.Duration { return killAllAndContinue(tb, 1) },
		"four":      func(tb testing.TB) time.Duration { return killAllAndContinue(tb, 4) },
		"four-late": func(tb testing.TB) time.Duration { return killAllAndContinue(tb, 4, late...) },
		"four-horde": func(tb testing.TB) time.Duration {
			return killAllAndContinue(tb, 4, append(late, "--mode", "horde")...)
		},
	} {
		b.Run(name, func(b *testing.B) { measureScenario(b, scenario) })
	}
}

type profileLine struct {
	Coins, Runs int
	SavedRuns   []struct {
		Clock int `json:"clock_s"`
		Map   string
	} `json:"saved_runs"`
}

func readProfile(tb testing.TB, home string) (line profileLine) {
	output, err := exec.Command(executable, "profile", "--json", "--home", home).Output()
	must(tb, err)
	must(tb, json.Unmarshal(output, &line))
	return line
}

// heldItemPattern finds a weapon, ability, passive or perk in a saved run. It names an evolution by its base.
var heldItemPattern = regexp.MustCompile(`(hero\.\d\.build\.\w+\.\d+) (?:evolved=yes base|id)=([\w-]+)`)

func savedRunPath(tb testing.TB, home string) string {
	paths, _ := filepath.Glob(filepath.Join(home, "runs", "*.toml"))
	if len(paths) != 1 {
		tb.Fatalf("the saved runs are %v", paths)
	}
	return paths[0]
}

func savedBuilds(tb testing.TB, home string) (items []string) {
	file, err := os.ReadFile(savedRunPath(tb, home))
	must(tb, err)
	for _, match := range heldItemPattern.FindAllStringSubmatch(string(file), -1) {
		items = append(items, match[1]+" "+match[2])
	}
	return items
}

// startParty has one player begin or continue a run, and the others join it. Alone, they play offline.
func (p *party) startParty(homes []string, first int, flags ...string) []*process {
	all := make([]*process, len(homes))
	start := func(n int, args ...string) {
		l := p.launchOptions(n, args...)
		l.home = homes[n]
		all[n] = startProcess(p.tb, l)
	}
	if len(homes) == 1 {
		start(0, append([]string{"play"}, flags...)...)
	} else {
		start(first, append([]string{"host", "--start-with", fmt.Sprint(len(homes))}, flags...)...)
		lobby := all[first].await(all[first].started, "it hosts", isEvent("lobby"))
		if p.lobby.Code != "" && lobby.Code != p.lobby.Code {
			p.tb.Errorf("the code has changed from %s to %s", p.lobby.Code, lobby.Code)
		}
		p.lobby = lobby
	}
	for n := range homes {
		if n != first {
			start(n, "join", p.lobby.Code)
		}
	}
	return all
}

// killAllAndContinue returns how much of the run's clock was lost. The last to join is the one who continues.
func killAllAndContinue(tb testing.TB, players int, flags ...string) time.Duration {
	p, homes, pays := newLANParty(tb), make([]string, players), !slices.Contains(flags, "--invulnerable")
	p.statusInterval = "50ms"
	for i := range homes {
		homes[i] = tb.TempDir()
		must(tb, os.WriteFile(filepath.Join(homes[i], "profile.toml"), []byte(strings.Replace(richProfile, "7", fmt.Sprint(i), 1)), 0o600))
	}
	if flags = slices.Concat(flags, []string{"--seed", "1", "--tier", "5"}); players > 1 {
		flags = append(flags, "--drop-in", "off")
	}
	before := p.startParty(homes, 0, flags...)
	for _, game := range before {
		game.await(game.started, "it has earned coins", func(l outputLine) bool {
			return l.Phase == "run" && (!pays || l.player(game.name).Coins > 0)
		})
	}
	playFor(time.Second+rand.N(2*time.Second), before...) // to any moment between two saves
	for _, game := range before {
		game.signal(syscall.SIGKILL)
	}
	var reached float64
	for _, game := range before {
		game.kill()
		reached = max(reached, game.status().Clock)
	}
	builds := savedBuilds(tb, homes[players-1])

	after := p.startParty(homes, players-1, "--continue")
	resumedAt := after[players-1].awaitSeat().Clock
	for i, game := range after {
		upToSave := slices.DeleteFunc(before[i].events("status", before[i].started), func(l outputLine) bool { return l.Clock >= resumedAt })
		if was, is := upToSave[len(upToSave)-1].player(game.name), game.awaitSeat().player(game.name); is.Seat != was.Seat || is.Level < was.Level {
			tb.Errorf("%+v has become %+v", was, is)
		}
	}
	after[0].await(after[0].started, "the run is past where it was", func(l outputLine) bool { return l.Clock > reached })
	if players > 1 {
		expectInSync(after[0].started, after...)
	}
	for _, game := range after {
		game.signal(syscall.SIGTERM)
	}
	for _, game := range after {
		expectKeptAndPaidOnce(game, builds, pays)
	}
	lost := time.Duration((reached - resumedAt) * float64(time.Second))
	if lost > maxLostRun {
		tb.Errorf("%v of the run is lost", lost)
	}
	return lost
}

func expectKeptAndPaidOnce(game *process, builds []string, pays bool) {
	code := game.exitCode()
	profile, earned, kept := readProfile(game.tb, game.home), game.status().player(game.name).Coins, savedBuilds(game.tb, game.home)
	if len(builds) == 0 || slices.ContainsFunc(builds, func(item string) bool { return !slices.Contains(kept, item) }) {
		game.tb.Errorf("%s has the builds %v, in place of %v", game.name, kept, builds)
	}
	// A coin may be earned after the last status line, so the exact total comes from the ledger.
	file, err := os.ReadFile(filepath.Join(game.home, "profile.toml"))
	must(game.tb, err)
	_, ledger, _ := strings.Cut(string(file), "[[ledger]]")
	isPaidOnce := profile.Runs == 1 && profile.Coins >= max(earned, 1) && strings.Contains(ledger, fmt.Sprintf("coins = %d\n", profile.Coins))
	if pays && !isPaidOnce {
		game.tb.Errorf("%s earned %d coins, and has %+v with the ledger %s", game.name, earned, profile, ledger)
	}
	if code != 0 || len(profile.SavedRuns) != 1 || profile.SavedRuns[0].Map != "moor" || profile.SavedRuns[0].Clock == 0 {
		game.tb.Errorf("%s exited with %d, and has %+v", game.name, code, profile)
	}
}
