//go:build e2e

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// serverName is the host's name in status lines while a server hosts.
const serverName = "server"

// withoutNameFlag runs a command that has no player, without the --name that startProcess adds.
var withoutNameFlag = []string{"bash", "-c", `exec "${@:1:$#-4}" "${@: -2}"`, "nameless"}

// server is an altair server, whose log may be read once it has exited.
type server struct {
	*process
	journal *bytes.Buffer
}

func (p *party) startServer(home string, flags ...string) server {
	p.tb.Helper()
	s := server{journal: new(bytes.Buffer)}
	args := slices.Concat([]string{"server", "--lan", "--status", "20ms"}, flags)
	s.process = startProcess(p.tb, launchOptions{name: serverName, args: args, home: home, wrapper: withoutNameFlag, log: s.journal})
	p.lobby = s.await(s.started, "it hosts", isEvent("lobby"))
	return s
}

func (s server) stop(signal os.Signal, logged ...string) {
	s.tb.Helper()
	if s.signal(signal); s.exitCode() != 0 {
		s.tb.Errorf("%v ended the server with status %d", signal, s.exitCode())
	}
	for _, words := range append(logged, "msg=stopped") {
		if !strings.Contains(s.journal.String(), words) {
			s.tb.Errorf("the server did not log %s", words)
		}
	}
}

func isServerHosted(l outputLine) bool { return l.Host == serverName }

func isPlayerHosted(l outputLine) bool { return l.hasPlayer(l.Host) }

// awaitRun waits until each process is in a run whose host matches.
func awaitRun(hosted func(outputLine) bool, all ...*process) {
	all[0].tb.Helper()
	now := time.Now()
	for _, p := range all {
		p.await(now, "the run has its next host", func(l outputLine) bool { return l.Phase == "run" && hosted(l) })
	}
}

func TestServerPlaysMatchAfterMatch(t *testing.T) {
	t.Parallel()
	p := newLANParty(t)
	s := p.startServer("", "--start-with", "2", "--rules", repository+"/build/tour/testdata/short-night")
	first := p.join(0)
	first.awaitSeat()
	second := p.join(1)
	if seated := second.awaitSeat(); seated.Host != serverName || seated.Leader != first.name || len(seated.Players) != 2 {
		t.Errorf("%s hosts and %s leads %+v", seated.Host, seated.Leader, seated.Players)
	}
	since := s.started
	for _, phase := range []string{"run", "results", "run"} {
		since = s.await(since, "it is at the "+phase, inPhase(phase)).At
	}
	first.signal(syscall.SIGTERM)
	s.await(since, "the second player leads", func(l outputLine) bool { return l.Leader == second.name })
	s.stop(syscall.SIGINT, `"player joined" name=Ann`, `"run ended" run=1`, `"run began" run=2`, `"player left" name=Ann`)
}

func TestServerKeepsItsCodeAndNoProfile(t *testing.T) {
	t.Parallel()
	p, home := newLANParty(t), t.TempDir()
	var codes []string
	for _, flags := range [][]string{nil, nil, {"--new-code"}, nil} {
		s := p.startServer(home, flags...)
		codes = append(codes, p.lobby.Code)
		if rival := startProcess(t, s.launchOptions); rival.exitCode() != 1 {
			t.Errorf("a second server on one home ended with status %d", rival.exitCode())
		}
		s.stop(syscall.SIGTERM)
	}
	if codes[0] != codes[1] || codes[1] == codes[2] || codes[2] != codes[3] {
		t.Errorf("the codes were %v", codes)
	}
	if files, _ := filepath.Glob(filepath.Join(home, "*")); len(files) != 3 {
		t.Errorf("the home holds %v, want the server's file, its backup and its lock", files)
	}
}

func TestServerDiesRejoinsAndHandsOver(t *testing.T) {
	t.Parallel()
	p, flags := newLANParty(t), []string{"--start-with", "2", "--invulnerable"}
	s := p.startServer("", flags...)
	players := []*process{p.join(0)}
	players[0].awaitSeat()
	players = append(players, p.join(1))
	awaitRun(isServerHosted, players...)
	playFor(2*time.Second, players...)

	lost := time.Now()
	s.kill()
	awaitRun(isPlayerHosted, players...)
	clock := players[0].status().Clock

	s = p.startServer(s.home, flags...)
	awaitRun(isServerHosted, players[0], players[1], s.process)
	if now := s.status(); now.Clock < clock || len(now.Players) != 2 {
		t.Errorf("the run had reached %v s, and the server has %+v", clock, now)
	}

	s.stop(syscall.SIGTERM, "handing the session to its players")
	awaitRun(isPlayerHosted, players...)
	expectInSync(lost, players...)
}

// BenchmarkIdleServer measures the CPU and memory use of a server that nobody joins.
func BenchmarkIdleServer(b *testing.B) {
	const settling, duration = 5 * time.Second, 30 * time.Second
	l := newLab(b, "cone")
	s := startProcess(b, launchOptions{
		name: serverName, args: append([]string{"server"}, labServices...), wrapper: append(l.command("run", "a1"), withoutNameFlag...),
	})
	s.await(s.started.Add(settling), "it has settled", isEvent("status"))
	s.reportCost(b, func() { s.await(s.started.Add(settling+duration), "time has passed", isEvent("status")) })
}
