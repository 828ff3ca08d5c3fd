//go:build e2e

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAHostIsToldOfAMissingBrokerAndOfItsReturn(t *testing.T) {
	t.Parallel()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	flags := []string{"--broker", "tcp://" + free.Addr().String(), "--status", "50ms"}

	logs := map[*process]string{}
	for _, l := range []launchOptions{
		{name: "Ann", args: append([]string{"host", "--headless"}, flags...)},
		{name: serverName, args: append([]string{"server"}, flags...), wrapper: withoutNameFlag},
	} {
		log, err := os.Create(filepath.Join(t.TempDir(), "log"))
		must(t, err)
		t.Cleanup(func() { log.Close() })
		l.log = log
		logs[startProcess(t, l)] = log.Name()
	}
	awaitLog := func(words string, online bool) {
		for p, path := range logs {
			p.await(time.Now(), "it logs "+words, func(l outputLine) bool {
				log, _ := os.ReadFile(path) // it was created above
				return l.Event == "status" && l.Online == online && strings.Contains(string(log), words)
			})
		}
	}
	awaitLog("no broker is reached", false)

	broker := exec.Command("mosquitto", "-p", fmt.Sprint(free.Addr().(*net.TCPAddr).Port))
	must(t, broker.Start())
	t.Cleanup(func() {
		must(t, broker.Process.Kill())
		_ = broker.Wait() // it reports the kill
	})
	awaitLog("works over the internet", true)
}
