//go:build e2e

package rtc

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"syscall"
	"testing"
	"time"

	"altair/net/link"
	"altair/net/serverlist"
	"altair/net/signalling"
)

// roleEnvVar makes this test binary act as one machine, in a process of its own.
const roleEnvVar = "ALTAIR_E2E_PART"

type processRole struct {
	Name, Code string
	Hosts      bool
	Services   serverlist.Services
}

func TestMain(stack *testing.M) {
	if encoded := os.Getenv(roleEnvVar); encoded != "" {
		if err := runRole(encoded); err != nil {
			log.Fatal(err)
		}
		return
	}
	for _, family := range []string{"-4", "-6"} {
		if routes, err := exec.Command("ip", family, "route", "show", "default").Output(); err != nil || len(routes) > 0 {
			log.Fatal("these tests use multicast, and this network may lead somewhere: run them as root in build/sandbox")
		}
	}
	stack.Run()
}

// runRole prints a word for each event. A host echoes packets, and a guest dials any host that it finds.
func runRole(encoded string) error {
	var p processRole
	if err := json.Unmarshal([]byte(encoded), &p); err != nil {
		return err
	}
	code, err := signalling.ParseInviteCode(p.Code)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	n, err := Open(ctx, Config{Identity: testIdentity(p.Name), Code: code, Services: p.Services})
	if err != nil {
		return err
	}
	defer n.Close()
	n.SetGate(openGate)
	for tick, looking := time.After(0), !p.Hosts; ; {
		select {
		case <-tick:
			tick = time.After(500 * time.Millisecond)
			if looking {
				n.SeekHosts()
			} else if p.Hosts {
				n.Announce(&link.Advert{})
			}
			if n.BrokerConnected() || len(p.Services.Brokers) == 0 {
				fmt.Println("ready")
			}
		case event := <-n.Events():
			fmt.Println([]string{link.HostFound: "found", link.Up: "up", link.Down: "down", link.Received: "received"}[event.Kind])
			switch {
			case event.Kind == link.HostFound && looking:
				looking = false
				n.Dial(event.Peer)
			case event.Kind == link.Up && !p.Hosts, event.Kind == link.Received && p.Hosts:
				n.Send(event.Peer, link.Reliable, []byte("hello"))
			}
		case <-ctx.Done():
			return nil
		}
	}
}

type process struct {
	t       *testing.T
	name    string
	started time.Time
	output  *bufio.Scanner
}

// spawn runs a role until the test ends, under the wrapper command if there is one.
func spawn(t *testing.T, p processRole, wrapper ...string) process {
	encoded, err := json.Marshal(p)
	must(t, err)
	words := slices.Concat(wrapper, os.Args[:1])
	command := exec.Command(words[0], words[1:]...)
	command.Env = append(os.Environ(), roleEnvVar+"="+string(encoded))
	command.Stderr = os.Stderr
	output, err := command.StdoutPipe()
	must(t, err)
	started := time.Now()
	must(t, command.Start())
	watchdog := time.AfterFunc(30*time.Second, func() { _ = command.Process.Kill() })
	t.Cleanup(func() {
		defer watchdog.Stop()
		told := time.Now()
		must(t, command.Process.Signal(syscall.SIGTERM))
		must(t, command.Wait())
		t.Logf("%s: closed in %v", p.Name, time.Since(told).Round(time.Millisecond))
	})
	return process{t, p.Name, started, bufio.NewScanner(output)}
}

// await waits for a word of output. It logs the time taken but doesn't assert it, since it varies on a busy machine.
func (p process) await(word string) {
	p.t.Helper()
	for p.output.Scan() {
		if p.output.Text() == word {
			p.t.Logf("%s: %s after %v", p.name, word, time.Since(p.started).Round(time.Millisecond))
			return
		}
	}
	p.t.Fatalf("%s never said %q", p.name, word)
}
