package uidriver

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// timeout is far longer than anything should take, so that only a real failure reaches it.
const timeout = 40 * time.Second

// Options says how to start a copy of the game. Its zero value opens the title screen for a new player.
type Options struct {
	Args     []string    // without --home, --json and --verbose
	Settings string      // the contents of settings.toml, in an otherwise empty home folder
	Profile  string      // the contents of profile.toml
	Home     string      // an earlier game's home folder, in place of a new one
	Size     image.Point // 1280×720 if zero
	// Fatal is called with the first error, and must not return. The default is Display.Fatal.
	Fatal func(error)
}

// Game is a running copy of the game. Its window is paused between calls, but a session runs in real time.
type Game struct {
	Home string

	fatal     func(error)
	process   *exec.Cmd
	vm        *vmhost.GuestSession
	screen    *ebiten.Image
	log       logFile
	pads      [maxPads]*vmhost.GamepadState // nil where none is plugged
	activePad int
}

// StartGame returns once the game has had its first tick. The caller closes it.
func (d *Display) StartGame(options Options) *Game {
	g := &Game{fatal: options.Fatal}
	if g.fatal == nil {
		g.fatal = d.Fatal
	}
	folder, err := os.MkdirTemp(d.folder, "")
	g.must(err)
	g.Home = cmp.Or(options.Home, filepath.Join(folder, "home"))
	for name, text := range map[string]string{"settings.toml": options.Settings, "profile.toml": options.Profile} {
		if text != "" {
			g.must(errors.Join(os.MkdirAll(g.Home, 0o700), os.WriteFile(filepath.Join(g.Home, name), []byte(text), 0o600)))
		}
	}
	g.process = exec.Command(d.executable, slices.Concat(options.Args, []string{"--home", g.Home, "--json", "--verbose"})...)
	g.must(g.start(folder))
	g.Resize(cmp.Or(options.Size, image.Pt(1280, 720)))
	return g
}

func (g *Game) start(folder string) error {
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: filepath.Join(folder, "socket")})
	if err != nil {
		return err
	}
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	if err != nil {
		return err
	}
	// Use a file, not a pipe, so that a tick's log lines can be read as soon as the tick ends.
	g.log.path = filepath.Join(folder, "log")
	output, err := os.Create(g.log.path)
	if err != nil {
		return err
	}
	defer output.Close()
	g.process.Stdout, g.process.Stderr = output, output
	g.process.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint)
	if err := errors.Join(listener.SetDeadline(time.Now().Add(timeout)), g.process.Start()); err != nil {
		return err
	}
	connection, err := listener.Accept()
	if err != nil {
		return errors.Join(fmt.Errorf("the game opened no window: %w", err), g.process.Process.Kill())
	}
	g.vm, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{IdleTimeout: timeout})
	return err
}

// Tick runs the window's updates as fast as they go.
func (g *Game) Tick(count int) {
	g.vm.AdvanceTicks(count)
	if !g.vm.WaitTicks() && !g.HasQuit() {
		g.must(fmt.Errorf("the game stopped responding: %w", g.vm.Err()))
	}
}

// HasQuit reports whether the game has closed its own window.
func (g *Game) HasQuit() bool { return errors.Is(g.vm.Err(), ebiten.Termination) }

// Close shuts the window, and fails unless the game then exits cleanly.
func (g *Game) Close() {
	if g.process.ProcessState != nil {
		return
	}
	_ = g.vm.Close() // the exit status says more
	overdue := time.AfterFunc(timeout, func() { _ = g.process.Process.Kill() })
	defer overdue.Stop()
	g.must(g.process.Wait())
}

// Kill ends the game as a crash would. Close then does nothing.
func (g *Game) Kill() {
	g.must(g.process.Process.Kill())
	_, _ = g.process.Wait(), g.vm.Close() // both report the kill
}

func (g *Game) must(err error) {
	if err != nil {
		g.fatal(fmt.Errorf("%w\n%s", err, g.log.tail()))
	}
}
