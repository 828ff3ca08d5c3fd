//go:build e2e

package e2e

import (
	"crypto/rand"
	"fmt"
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

const (
	selfhost        = repository + "/build/selfhost/"
	selfHostAddress = "198.51.100.10"
)

// selfHostedServer is the lab's public machine, set up as docs/play/hosting.md says.
type selfHostedServer struct {
	*lab
	root, password string // root is a folder that stands in for its disk
}

func newSelfHostedServer(tb testing.TB) *selfHostedServer {
	s := &selfHostedServer{newLab(tb, "symmetric"), tb.TempDir(), rand.Text()}
	s.install("conf.d/altair.conf", readSelfHostFile(tb, "altair.conf"))
	s.install("conf.d/altair.acl", readSelfHostFile(tb, "altair.acl"))
	s.install("mosquitto.conf", "include_dir /etc/mosquitto/conf.d\n")
	s.install("turnserver.conf", readSelfHostFile(tb, "turnserver.conf")+"user=friends:"+s.password+"\n")
	s.install("lib/altair/settings.toml", strings.NewReplacer("HOST", selfHostAddress, "PASSWORD", s.password).Replace(readSelfHostFile(tb, "settings.toml")))
	must(tb, os.Mkdir(filepath.Join(s.root, "bin"), 0o755))
	must(tb, os.Link(executable, filepath.Join(s.root, "bin/altair")))
	s.runShell(`chown -R nobody ` + s.root + `/lib/altair
		kill -KILL $(cat /run/netlab/$NETLAB_NAME/{mosquitto,coturn}.pid)
		while [[ $(ss -Hltun) ]]; do sleep 0.05; done`)
	s.startDaemon("mosquitto", "-c", filepath.Join(s.root, "mosquitto.conf"))
	s.startDaemon("turnserver", "-c", filepath.Join(s.root, "turnserver.conf"), "--pidfile=")
	s.runShell(`until [[ $(ss -Hltn sport = :1883) && $(ss -Hlun src ` + selfHostAddress + `:3478) ]]; do sleep 0.05; done`)
	return s
}

func readSelfHostFile(tb testing.TB, name string) string {
	text, err := os.ReadFile(selfhost + name)
	must(tb, err)
	return string(text)
}

func (s *selfHostedServer) install(name, text string) {
	path := filepath.Join(s.root, name)
	must(s.tb, os.MkdirAll(filepath.Dir(path), 0o755))
	must(s.tb, os.WriteFile(path, []byte(text), 0o644))
}

// wrapCommand runs a command with the files mounted in place, in a private mount namespace.
func (s *selfHostedServer) wrapCommand(command ...string) []string {
	const mounts = `mount --bind "$0/conf.d" /etc/mosquitto/conf.d; mount --bind "$0/lib" /var/lib; mount --bind "$0/bin" /usr/local/bin; exec "$@"`
	return slices.Concat(s.command("run", "pub", "unshare", "--mount", "sh", "-ec", mounts, s.root), command)
}

func (s *selfHostedServer) runShell(script string) string {
	s.tb.Helper()
	words := s.wrapCommand("timeout", fmt.Sprint(waitTimeout.Seconds()), "bash", "-ec", script)
	output, err := exec.Command(words[0], words[1:]...).CombinedOutput()
	if err != nil {
		s.tb.Fatalf("%s: %v\n%s", script, err, output)
	}
	return string(output)
}

func (s *selfHostedServer) startDaemon(command ...string) {
	words := s.wrapCommand(command...)
	daemon := exec.CommandContext(s.tb.Context(), words[0], words[1:]...)
	var log strings.Builder
	daemon.Stdout, daemon.Stderr = &log, &log
	must(s.tb, daemon.Start())
	s.tb.Cleanup(func() {
		if _ = daemon.Wait(); s.tb.Failed() { // it has been killed
			s.tb.Logf("%s logged:\n%s", command[0], &log)
		}
	})
}

// startUnit runs the unit's own ExecStart, as a user with no privileges.
func (s *selfHostedServer) startUnit() *process {
	execStart := regexp.MustCompile(`(?m)^ExecStart=(.*)$`).FindStringSubmatch(readSelfHostFile(s.tb, "altair.service"))[1]
	wrapper := s.wrapCommand("setpriv", "--reuid=nobody", "--no-new-privs", "--bounding-set=-all", "sh", "-c", "exec "+execStart+" --json")
	return startProcess(s.tb, launchOptions{name: serverName, wrapper: wrapper})
}

func TestSelfHosting(t *testing.T) {
	t.Parallel()
	s := newSelfHostedServer(t)
	if warnings := s.runShell("hash systemd-analyze; systemd-analyze verify " + selfhost + "altair.service 2>&1 | { grep altair || true; }"); warnings != "" {
		t.Error(warnings)
	}
	s.expectAccessRestrictions()

	relay := "turn:friends:" + s.password + "@" + selfHostAddress
	checked := runDoctor(t, s.command("run", "a1"), slices.Concat(labServices, []string{"--turn", relay, "--turn", relay + "?transport=tcp"})...)
	checked.want(0, "broker ok works", "stun ok works", "router ok strict", "turn ok works")
	wrongLogin := runDoctor(t, s.command("run", "a1"), "--turn", "turn:friends:not"+s.password+"@"+selfHostAddress)
	if wrongLogin.want(1, "router warning strict", "turn failed wrong-password"); strings.Contains(checked.output+wrongLogin.output, s.password) {
		t.Error("the doctor printed the password")
	}

	// The players have no relay of their own, and only the server's gets them past each other's routers.
	unit := s.startUnit()
	p := &party{tb: t, lab: s.lab, hostServices: labServices, guestServices: labServices}
	p.lobby = unit.await(unit.started, "it hosts", isEvent("lobby"))
	first := p.join(0)
	first.awaitSeat()
	second := p.join(1)
	second.awaitSeat()
	playFor(2*time.Second, first, second)
	if unit.signal(syscall.SIGTERM); unit.exitCode() != 0 {
		t.Errorf("the unit stopped with status %d", unit.exitCode())
	}
	second.await(time.Now(), "a player hosts", isPlayerHosted)
	playFor(time.Second, first, second)
	if a, b := first.status(), second.status(); a.Host != b.Host || !a.hasPlayer(second.name) || !b.hasPlayer(first.name) {
		t.Errorf("without the server, one player has %+v and the other %+v", a, b)
	}
}

func (s *selfHostedServer) expectAccessRestrictions() {
	if regexp.MustCompile(`(?m)^\s*(user|static-auth-secret|no-auth)\b`).MatchString(readSelfHostFile(s.tb, "turnserver.conf")) {
		s.tb.Error("the shipped turnserver.conf has a login or turns authentication off")
	}
	const labHome = "192.168.1.11"
	output := s.runShell("turnutils_uclient -n 1 -u friends -w " + s.password + " -e " + labHome + " " + selfHostAddress + " || true")
	if !strings.Contains(output, "error 403") {
		s.tb.Errorf("coturn did not refuse to relay to a private address:\n%s", output)
	}
	for message, passes := range map[publication]bool{{"altair/test", 8192}: true, {"altair/test", 8193}: false, {"other/test", 1}: false} {
		if s.brokerForwards(message) != passes {
			s.tb.Errorf("the broker forwards %+v: %v", message, !passes)
		}
	}
}
