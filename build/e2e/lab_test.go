//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"testing"
)

var (
	labServices = []string{"--broker", "tcp://198.51.100.10:1883", "--stun", "stun:198.51.100.10:3478"}
	// labMachines are on three home networks, each behind its own NAT. The last machine is on the same network as the first.
	labMachines = []string{"a1", "b1", "c1", "a2"}

	labCount atomic.Int32
)

// lab is a simulated internet, made by build/netlab.
type lab struct {
	tb   testing.TB
	name string
}

// newLab takes one of netlab's kinds of network, such as "cone".
func newLab(tb testing.TB, kind string) *lab {
	l := &lab{tb, fmt.Sprintf("e2e%d-%d", os.Getpid(), labCount.Add(1))}
	l.run("up", kind)
	tb.Cleanup(func() { l.run("down") })
	return l
}

func (l *lab) command(args ...string) []string {
	return append([]string{"env", "NETLAB_NAME=" + l.name, repository + "/build/netlab"}, args...)
}

func (l *lab) run(args ...string) string {
	l.tb.Helper()
	words := l.command(args...)
	output, err := exec.Command(words[0], words[1:]...).CombinedOutput()
	if err != nil {
		l.tb.Fatalf("netlab %v: %v\n%s", args, err, output)
	}
	return string(output)
}

// traffic returns the bytes that a machine has received and sent, including all headers.
func (l *lab) traffic(machine string) (received, sent float64) {
	_, err := fmt.Sscan(l.run("bytes", machine), &received, &sent)
	must(l.tb, err)
	return received, sent
}
