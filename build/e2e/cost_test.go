//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"altair/ui/cli"
)

// reportCost reports a process's CPU use while wait runs, and its peak memory.
func (p *process) reportCost(b *testing.B, wait func()) {
	began, before := time.Now(), p.cpuTime()
	wait()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(p.cpuTime()-before).Seconds()/time.Since(began).Seconds(), "%core")
	b.ReportMetric(peakMegabytes(b, p.command.Process.Pid), "peak-MB")
	b.ReportMetric(peakMegabytes(b, p.crashReporterPID()), "crash-reporter-MB")
}

func peakMegabytes(tb testing.TB, pid int) float64 {
	_, peak, _ := strings.Cut(readProcFile(tb, pid, "status"), "VmHWM:")
	var kibibytes float64
	_, err := fmt.Sscan(peak, &kibibytes)
	must(tb, err)
	return kibibytes * 1024 / 1e6
}

// crashReporterPID finds the game's only child process, which any of its threads may have started.
func (p *process) crashReporterPID() (pid int) {
	game := p.command.Process.Pid
	threads, err := os.ReadDir(fmt.Sprintf("/proc/%d/task", game))
	must(p.tb, err)
	var children string
	for _, thread := range threads {
		children += readProcFile(p.tb, game, "task/"+thread.Name()+"/children")
	}
	_, err = fmt.Sscan(children, &pid)
	must(p.tb, err)
	return pid
}

func (p *process) cpuTime() time.Duration {
	const jiffy = 10 * time.Millisecond
	var user, system time.Duration
	fields := strings.Fields(readProcFile(p.tb, p.command.Process.Pid, "stat"))
	_, err := fmt.Sscan(fields[13]+" "+fields[14], &user, &system)
	must(p.tb, err)
	return (user + system) * jiffy
}

func readProcFile(tb testing.TB, pid int, file string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	must(tb, err)
	return string(text)
}

// BenchmarkHostCost plays most of the last minute, with a bot in the host's own seat too.
func BenchmarkHostCost(b *testing.B) {
	p := newLANParty(b)
	p.statusInterval = "1s"
	all := p.startRun(4, "--at", "19:00")
	all[0].reportCost(b, func() { playFor(40*time.Second, all...) })
}

// BenchmarkFiveRuns has the host and one guest inside this process, where their heap can be measured.
// The heroes stand still in the last minutes, so each run is crowded and short.
func BenchmarkFiveRuns(b *testing.B) {
	const port, runs = "47001", 5
	flags := slices.Concat(homeLink, []string{"--lan", "--headless"})
	join := slices.Concat([]string{"join", "127.0.0.1:" + port}, flags)
	playInProcess(b, slices.Concat([]string{"host", "--port", port, "--visibility", "public", "--start-with", "4", "--at", "17:00"}, flags))
	<-time.After(time.Second) // dialling a port that is not open fails at once
	playInProcess(b, join)
	startProcess(b, launchOptions{name: names[2], args: join})
	observer := startProcess(b, launchOptions{name: names[3], args: join})

	b.ReportMetric(0, "ns/op")
	for run := 1; run <= runs; run++ {
		observer.await(time.Now(), "a run begins", inPhase("run"))
		for observer.status().Phase == "run" {
			playFor(time.Second, observer)
		}
		<-time.After(time.Second) // the history is being saved
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // the first only begins to empty the pools
		runtime.ReadMemStats(&memory)
		b.Logf("after run %d: %.2f MB of heap, %d goroutines", run, float64(memory.HeapAlloc)/1e6, runtime.NumGoroutine())
	}
}

func playInProcess(tb testing.TB, args []string) {
	ctx, leave := context.WithCancel(context.Background())
	args = slices.Concat(args, []string{"--home", tb.TempDir()})
	var playing sync.WaitGroup
	playing.Go(func() {
		if status := cli.Main(ctx, args, io.Discard, os.Stderr); status != 0 {
			tb.Errorf("%s exited with %d", args[0], status)
		}
	})
	tb.Cleanup(func() {
		leave()
		playing.Wait()
	})
}
