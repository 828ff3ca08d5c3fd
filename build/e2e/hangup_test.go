//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"
)

// exitMethods are the ways to make a process exit cleanly.
var exitMethods = map[string]func(*process){
	"CtrlC": func(p *process) { p.signalGroup(syscall.SIGINT) },
	"Hangup": func(p *process) {
		p.signalGroup(syscall.SIGHUP)
		time.Sleep(time.Millisecond)
		p.signalGroup(syscall.SIGHUP) // one from the shell, and one from the kernel
	},
	"ClosedPipe": func(p *process) { must(p.tb, p.output.Close()) },
}

// signalGroup reaches the crash reporter too, as a terminal's signals do. The group may have gone.
func (p *process) signalGroup(signal syscall.Signal) {
	_ = syscall.Kill(-p.command.Process.Pid, signal)
}

func TestAHostWhoseTerminalOrPipeClosesLeavesCleanly(t *testing.T) {
	for _, way := range []string{"Hangup", "ClosedPipe"} {
		t.Run(way, func(t *testing.T) { measureHostExit(t, 2, exitMethods[way]) })
	}
}

func BenchmarkHostLeaves(b *testing.B) {
	for way, leave := range exitMethods {
		b.Run(way, func(b *testing.B) {
			measureScenario(b, func(tb testing.TB) time.Duration { return measureHostExit(tb, 4, leave) })
		})
	}
}

func measureHostExit(tb testing.TB, players int, leave func(*process)) time.Duration {
	all := newLANParty(tb).startRun(players)
	host := all[0]
	stall := measureHostLoss(all, func() { leave(host) })
	if code := host.exitCode(); code != 0 {
		tb.Errorf("the host left with exit %d", code)
	}
	if crashes, _ := filepath.Glob(filepath.Join(host.home, "reports", "*")); len(crashes) > 0 {
		tb.Errorf("leaving was reported as %v", crashes)
	}
	return stall
}

func TestAHangupBanksEveryCoin(t *testing.T) {
	t.Parallel()
	game := startProcess(t, launchOptions{name: "Ann", args: []string{"play", "--headless", "--bot", "--double-time", "--status", "20ms"}})
	game.await(game.started, "it has earned a coin", func(l outputLine) bool { return l.player("Ann").Coins > 0 })
	exitMethods["Hangup"](game)
	code := game.exitCode()
	if bank, earned := savedCoins(t, game.home), game.status().player("Ann").Coins; code != 0 || bank < earned {
		t.Errorf("exit %d, with %d of %d coins banked", code, bank, earned)
	}
}

func TestAServerStopsAtAHangupUnlessUnderNohup(t *testing.T) {
	t.Parallel()
	s := newLANParty(t).startServer("")
	s.stop(syscall.SIGHUP)

	again := s.launchOptions
	again.wrapper = slices.Concat([]string{"nohup"}, withoutNameFlag)
	kept := startProcess(t, again)
	kept.await(kept.started, "it hosts", isEvent("lobby"))
	exitMethods["Hangup"](kept)
	kept.await(time.Now().Add(time.Second), "it serves a second later", isEvent("status"))
}

func TestAServerStopsWhenItsLogsReaderHasGone(t *testing.T) {
	t.Parallel()
	reader, writer, err := os.Pipe()
	must(t, err)
	defer writer.Close()
	must(t, reader.Close())
	command := commandWithDeadline(t, "server", "--lan", "--home", t.TempDir())
	command.Stderr = writer
	must(t, command.Run())
}
