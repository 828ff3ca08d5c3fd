//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"
)

// waitTimeout is far longer than anything should take, so that only a real failure reaches it.
const waitTimeout = 40 * time.Second

// launchOptions says how to start a copy of the game. Only name and args are required.
type launchOptions struct {
	name    string
	args    []string  // without --json, --name and --home
	home    string    // a fresh one if empty
	wrapper []string  // a command that execs the game, such as netlab's run
	log     io.Writer // also gets its standard error
}

// process is a running copy of the game, and all that it has printed.
type process struct {
	launchOptions
	tb      testing.TB
	command *exec.Cmd
	output  io.Closer // the reading end of its standard output
	started time.Time

	mutex   sync.Mutex
	lines   []outputLine
	changed chan struct{} // closed and replaced at each line
	exited  chan struct{}
}

// startProcess starts the game, and kills it when the test ends.
func startProcess(tb testing.TB, l launchOptions) *process {
	tb.Helper()
	l.home = cmp.Or(l.home, tb.TempDir())
	words := slices.Concat(l.wrapper, []string{executable}, l.args, []string{"--json", "--name", l.name, "--home", l.home})
	p := &process{launchOptions: l, tb: tb, command: exec.Command(words[0], words[1:]...), changed: make(chan struct{}), exited: make(chan struct{})}
	var log bytes.Buffer
	p.command.Stderr = io.MultiWriter(&log, cmp.Or(l.log, io.Discard))
	p.command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true} // it dies if the tests time out
	output, err := p.command.StdoutPipe()
	must(tb, err)
	p.output, p.started = output, time.Now()
	must(tb, p.command.Start())
	go p.readOutput(output)
	tb.Cleanup(func() {
		p.kill()
		if crashed := p.command.ProcessState.ExitCode() > 1; crashed || tb.Failed() {
			tb.Errorf("%s ended with %v at %+v\n%s", p.name, p.command.ProcessState, p.status(), &log)
		}
	})
	return p
}

func (p *process) readOutput(output io.Reader) {
	defer close(p.exited)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		l := outputLine{At: time.Now()}
		if err := json.Unmarshal(lines.Bytes(), &l); err != nil && lines.Err() == nil { // closing the pipe may cut a line
			p.tb.Errorf("%s printed %q: %v", p.name, lines.Text(), err)
		}
		p.mutex.Lock()
		p.lines = append(p.lines, l)
		close(p.changed)
		p.changed = make(chan struct{})
		p.mutex.Unlock()
	}
	_ = p.command.Wait() // how it ended is in ProcessState
}

// linesSoFar also returns a channel that is closed when the next line arrives.
func (p *process) linesSoFar() ([]outputLine, <-chan struct{}) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.lines, p.changed
}

// events returns the lines of one kind that have been read since a time.
func (p *process) events(event string, since time.Time) []outputLine {
	lines, _ := p.linesSoFar()
	return slices.DeleteFunc(slices.Clone(lines), func(l outputLine) bool { return l.Event != event || l.At.Before(since) })
}

// status returns the latest status line, or the zero line.
func (p *process) status() outputLine {
	lines, _ := p.linesSoFar()
	for _, l := range slices.Backward(lines) {
		if l.Event == "status" {
			return l
		}
	}
	return outputLine{}
}

// await returns the first line since a time that matches, and fails if none comes.
func (p *process) await(since time.Time, what string, matches func(outputLine) bool) outputLine {
	p.tb.Helper()
	deadline := time.After(waitTimeout)
	for seen, exited := 0, false; ; {
		lines, changed := p.linesSoFar()
		for _, l := range lines[seen:] {
			if !l.At.Before(since) && matches(l) {
				return l
			}
		}
		if seen = len(lines); exited {
			p.tb.Fatalf("%s exited before %s", p.name, what)
		}
		select {
		case <-changed:
		case <-p.exited:
			exited = true
		case <-deadline:
			p.tb.Fatalf("%s timed out after %v waiting until %s", p.name, waitTimeout, what)
		}
	}
}

func (p *process) signal(signal os.Signal) {
	p.tb.Helper()
	must(p.tb, p.command.Process.Signal(signal))
}

func (p *process) kill() {
	_ = p.command.Process.Kill() // fails only if it has exited
	<-p.exited
}

// exitCode waits for the process to end by itself.
func (p *process) exitCode() int {
	p.tb.Helper()
	select {
	case <-p.exited:
	case <-time.After(waitTimeout):
		p.tb.Fatalf("%s is still running after %v", p.name, waitTimeout)
	}
	return p.command.ProcessState.ExitCode()
}
