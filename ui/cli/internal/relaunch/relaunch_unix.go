//go:build !windows

package relaunch

import (
	"os"
	"slices"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// inheritedFiles are the descriptors that the first launch was given.
type inheritedFiles []int

// listInheritedFiles lists the descriptors that would survive an exec.
func listInheritedFiles() (descriptors inheritedFiles) {
	entries, _ := os.ReadDir("/dev/fd") // without it nothing is closed
	for _, entry := range entries {
		fd, _ := strconv.Atoi(entry.Name())
		if flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0); err == nil && flags&unix.FD_CLOEXEC == 0 {
			descriptors = append(descriptors, fd)
		}
	}
	return descriptors
}

// start replaces the process, which keeps its ID. It returns only if that fails.
func (p *Process[T]) start(executable string, env []string, _ string) (status int, err error) {
	for _, fd := range listInheritedFiles() {
		if !slices.Contains(p.inherited, fd) { // such as a gamepad or a driver's file, which would pile up
			syscall.CloseOnExec(fd)
		}
	}
	return 0, syscall.Exec(executable, os.Args, env)
}
