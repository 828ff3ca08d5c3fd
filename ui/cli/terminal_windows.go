package cli

import (
	"context"
	"os"

	"golang.org/x/sys/windows"
)

var (
	kernel32              = windows.NewLazySystemDLL("kernel32.dll")
	attachConsole         = kernel32.NewProc("AttachConsole")
	setConsoleCtrlHandler = kernel32.NewProc("SetConsoleCtrlHandler")
)

const parentProcess = uintptr(^uint32(0))

// errPipeClosed is what a writer gets. ERROR_BROKEN_PIPE is the reader's error.
const errPipeClosed = windows.ERROR_NO_DATA

// attachTerminal lets a release build, which has no console of its own, print to its parent's console. Pressing Ctrl-C there,
// or closing it, calls leave, which must end ctx.
func attachTerminal(ctx context.Context, leave context.CancelFunc) {
	screen := os.DevNull
	if attached, _, _ := attachConsole.Call(parentProcess); attached != 0 {
		screen = "CONOUT$"
		// Attaching drops the handler behind os/signal.
		_, _, _ = setConsoleCtrlHandler.Call(windows.NewCallback(func(event uint32) (handled uintptr) {
			if event != windows.CTRL_C_EVENT && event != windows.CTRL_BREAK_EVENT {
				// The console is closing. Windows ends the process when this returns, or after 5 s.
				leave()
				select {}
			}
			if ctx.Err() != nil {
				return 0
			}
			leave()
			return 1
		}), 1)
	}
	os.Stdout = unlessRedirected(os.Stdout, windows.STD_OUTPUT_HANDLE, screen)
	os.Stderr = unlessRedirected(os.Stderr, windows.STD_ERROR_HANDLE, screen)
}

// unlessRedirected opens the console for a stream that is not connected, and keeps a pipe or a file.
func unlessRedirected(stream *os.File, standard uint32, screen string) *os.File {
	if kind, _ := windows.GetFileType(windows.Handle(stream.Fd())); kind == windows.FILE_TYPE_UNKNOWN {
		stream, _ = os.OpenFile(screen, os.O_RDWR, 0) // a nil file refuses writes, as the old one did
	}
	_ = windows.SetStdHandle(standard, windows.Handle(stream.Fd())) // where the runtime reports a crash
	return stream
}
