//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// Killing the process may lose only the coins of the last maxLostPlay.
const maxLostPlay = 5 * time.Second

// richProfile earns fast, so that a short run has coins to lose.
var richProfile = fmt.Sprintf("version = 3\nkey = %q\ntier = 5\n[upgrades]\ngreed = 5\n[end]\n", strings.Repeat("7", 64))

func TestAKillLosesAtMostFiveSecondsOfCoins(t *testing.T) { killRepeatedly(t, 6, 1) }

func BenchmarkKills(b *testing.B) {
	worst, earned := killRepeatedly(b, 25, 8)
	b.ReportMetric(worst.Seconds(), "worst-s-lost")
	b.ReportMetric(float64(earned), "coins-banked")
}

// killRepeatedly plays in several home folders at once, and kills each game once per round. It returns
// the age of the oldest coin that was lost, and the coins that were kept.
func killRepeatedly(tb testing.TB, homeCount, rounds int) (worst time.Duration, earned int) {
	const longestLife = 20 * time.Second
	homes, banks := make([]string, homeCount), make([]int, homeCount)
	for i := range homes {
		homes[i] = filepath.Join(tb.TempDir(), "家 with spaces")
		must(tb, os.Mkdir(homes[i], 0o700))
		must(tb, os.WriteFile(filepath.Join(homes[i], "profile.toml"), []byte(richProfile), 0o600))
	}
	for range rounds {
		var games []*process
		killed := make([]chan time.Time, homeCount)
		for i, home := range homes {
			game := startProcess(tb, launchOptions{name: "Ann", home: home, args: strings.Fields("play --headless --bot --double-time --tier 5 --status 50ms")})
			games, killed[i] = append(games, game), make(chan time.Time, 1)
			time.AfterFunc(rand.N(longestLife), func() {
				now := time.Now()
				game.kill()
				killed[i] <- now
			})
		}
		for i, game := range games {
			at, bank := <-killed[i], savedCoins(tb, homes[i])
			kept, lines := bank-banks[i], game.events("status", game.started)
			if kept < 0 {
				tb.Errorf("the bank fell from %d to %d", banks[i], bank)
			}
			if lost := slices.IndexFunc(lines, func(l outputLine) bool { return l.player("Ann").Coins > kept }); lost >= 0 {
				worst = max(worst, at.Sub(lines[lost].At))
			}
			banks[i], earned = bank, earned+kept
		}
	}
	if worst > maxLostPlay {
		tb.Errorf("a kill lost coins that were earned %v before", worst)
	}
	return worst, earned
}

// savedCoins fails unless the profile opens without a warning.
func savedCoins(tb testing.TB, home string) int {
	output, err := exec.Command(executable, "profile", "--json", "--home", home).CombinedOutput()
	var profile struct{ Coins int }
	if err != nil || json.Unmarshal(output, &profile) != nil {
		tb.Fatalf("the profile does not open: %v\n%s", err, output)
	}
	return profile.Coins
}

func TestALockedClassCanJoinOnlyPractice(t *testing.T) {
	for flag, seated := range map[string]bool{"--double-time": false, "--invulnerable": true} {
		host := startProcess(t, launchOptions{name: "Ann", args: []string{"host", "--lan", "--headless", "--status", "20ms", flag}})
		code := host.await(host.started, "it hosts", isEvent("lobby")).Code
		guest := startProcess(t, launchOptions{name: "Bob", args: []string{"join", code, "--lan", "--headless", "--status", "20ms", "--class", "berserker"}})
		if seated {
			guest.await(guest.started, "it has its class", func(l outputLine) bool { return l.player("Bob").Class == "berserker" })
			continue
		}
		refusal := guest.await(guest.started, "it reports an error", isEvent("error"))
		tookSeat := slices.ContainsFunc(host.events("status", host.started), func(l outputLine) bool { return l.hasPlayer("Bob") })
		if guest.exitCode() != 1 || !strings.Contains(refusal.Message, "To earn it") || tookSeat {
			t.Errorf("the error is %q, and a seat was taken: %v", refusal.Message, tookSeat)
		}
	}
}
