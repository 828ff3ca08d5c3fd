//go:build e2e

package directory_test

import (
	"bufio"
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/directory"
	"altair/net/rtc"
	"altair/net/serverlist"
	"altair/net/sessionrunner"
)

const (
	netlab = "../../build/netlab"
	// roleEnvVar makes this test binary act as one machine, in a process of its own.
	roleEnvVar = "ALTAIR_E2E_PART"
)

var services = serverlist.Services{Brokers: []string{"tcp://198.51.100.10:1883"}, STUN: []string{"stun:198.51.100.10:3478"}}

// Ann hosts for her friend Bo, and lives with Cy. Di hosts in public, and Ed quick-joins.
func TestE2ELobbiesAreListedAndCrashedHostsExpire(t *testing.T) {
	if name := os.Getenv(roleEnvVar); name != "" {
		runRole(name)
	}
	t.Setenv("NETLAB_NAME", fmt.Sprint("directory", os.Getpid()))
	runNetlab(t, "up")
	t.Cleanup(func() { runNetlab(t, "down") })

	ann, di := spawn(t, "Ann", "a1"), spawn(t, "Di", "c1")
	ann.await("seated")
	di.await("seated")
	bo := spawn(t, "Bo", "b1")
	bo.await("Ann 1 friend, Di 1 public")
	cy := spawn(t, "Cy", "a2")
	cy.await("Ann 1 LAN, Di 1 public")
	spawn(t, "Ed", "pub").await("seated")
	bo.await("Ann 1 friend, Di 2 public")

	for _, host := range []*process{ann, di} {
		if err := host.command.Process.Kill(); err != nil {
			t.Fatal(err)
		}
	}
	bo.since, cy.since = time.Now(), time.Now()
	bo.await("Ed 1 public")
	cy.await("Ed 1 public")
}

func identity(name string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(name))
	return ed25519.NewKeyFromSeed(seed[:])
}

func keyOf(name string) world.Key { return world.Key(identity(name).Public().(ed25519.PublicKey)) }

// runRole never returns. Ten times a second it prints the lobbies that it can see, or that it has joined one.
func runRole(name string) {
	friends := func() []world.Key { return map[string][]world.Key{"Ann": {keyOf("Bo")}, "Bo": {keyOf("Ann")}}[name] }
	shown, _ := world.NewName(name)
	options := sessionrunner.Options{
		Rules: data.BuiltIn(), Settings: world.DefaultSettings(data.BuiltIn(), 0),
		Players: []world.Player{{Key: keyOf(name), Name: shown}},
		Network: rtc.Config{Identity: identity(name), Services: services, Friends: friends},
	}
	var game *sessionrunner.Game
	var browser *directory.Browser
	switch name {
	case "Di":
		options.Settings.Visibility = world.Public
		fallthrough
	case "Ann":
		game = sessionrunner.Host(options)
	default:
		browser = directory.OpenBrowser(directory.Config{Identity: identity(name), Brokers: services.Brokers, LAN: true, Friends: friends})
	}
	for range time.Tick(100 * time.Millisecond) {
		if game == nil {
			fmt.Println(describe(browser.Games()))
			if picked, ok := directory.QuickJoin(browser.Games(), 0); ok && name == "Ed" {
				options.Network.Code = picked.Code
				game = sessionrunner.Join(options)
			}
		} else if len(game.Status().Seats) > 0 {
			fmt.Println("seated")
		}
	}
}

func describe(games []directory.Listing) string {
	sources := map[directory.Source]string{directory.LAN: "LAN", directory.Friend: "friend", directory.Public: "public"}
	var rows []string
	for _, game := range games {
		rows = append(rows, fmt.Sprint(game.Host, " ", game.Players, " ", sources[game.Found]))
	}
	slices.Sort(rows)
	return strings.Join(rows, ", ")
}

func runNetlab(t *testing.T, verb string) {
	if output, err := exec.Command(netlab, verb).CombinedOutput(); err != nil {
		t.Fatalf("netlab %s: %v\n%s", verb, err, output)
	}
}

type process struct {
	t       *testing.T
	name    string
	command *exec.Cmd
	output  *bufio.Scanner
	since   time.Time
}

func spawn(t *testing.T, name, stack string) *process {
	command := exec.CommandContext(t.Context(), netlab, "run", stack, os.Args[0], "-test.run", t.Name(), "-test.timeout", "1m")
	command.Env, command.Stderr = append(os.Environ(), roleEnvVar+"="+name), os.Stderr
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() }) // killed as the test ends
	return &process{t, name, command, bufio.NewScanner(output), time.Now()}
}

// await waits for a line of output. It logs the time taken but doesn't assert it, since it varies on a busy machine.
func (p *process) await(line string) {
	p.t.Helper()
	last := ""
	for p.output.Scan() {
		if last = p.output.Text(); last == line {
			p.t.Logf("%s: %q after %v", p.name, line, time.Since(p.since).Round(time.Millisecond))
			return
		}
	}
	p.t.Fatalf("%s never said %q, and last said %q", p.name, line, last)
}
