//go:build e2e && linux

package ui

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

func compile(tb testing.TB, args ...string) (executable string) {
	executable = filepath.Join(tb.TempDir(), "altair")
	if output, err := exec.Command("go", append(args, "-o", executable, ".")...).CombinedOutput(); err != nil {
		tb.Fatalf("go %v: %v\n%s", args, err, output)
	}
	return executable
}

// display is an X server that keeps its pixels in a file.
type display struct{ number, folder string }

func openDisplay(tb testing.TB, size string) display {
	folder, err := os.MkdirTemp("/dev/shm", "altair") //nolint:usetesting // the server syncs each frame, which a disk would slow
	must(tb, err)
	tb.Cleanup(func() { must(tb, os.RemoveAll(folder)) })
	d := display{folder: folder}
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", size+"x24", "-nolisten", "tcp", "-fbdir", d.folder)
	output, err := server.StdoutPipe()
	must(tb, err)
	must(tb, server.Start())
	tb.Cleanup(func() { stop(server) })
	_, err = fmt.Fscanln(output, &d.number)
	must(tb, err)
	return d
}

func (d display) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = append(os.Environ(), "DISPLAY=:"+d.number)
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // in case the tests time out
	return command
}

func (d display) shows(tb testing.TB, pixel []byte) bool {
	pixels, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	must(tb, err)
	return bytes.Contains(pixels, pixel)
}

func stop(command *exec.Cmd) {
	_ = command.Process.Signal(syscall.SIGTERM) // fails only if it has exited
	_ = command.Wait()
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
