package relaunch

import (
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"runtime/debug"
	"unsafe"

	"golang.org/x/sys/windows"
)

// exitToRelaunch is how a later launch asks the first for another.
const exitToRelaunch = 75

// inheritedFiles is empty, since a child gets only the handles that it is passed.
type inheritedFiles struct{}

func listInheritedFiles() inheritedFiles { return inheritedFiles{} }

// start makes up for the lack of exec. The first launch stays, starts each later one in turn, and returns the last one's status. So
// there are never more than two. Both are attached to any console, and so both get its Ctrl-C.
func (p *Process[T]) start(executable string, env []string, statePath string) (status int, err error) {
	if p.path != "" {
		return exitToRelaunch, nil
	}
	defer os.Remove(statePath) // in case a launch died before it read the file
	for status = exitToRelaunch; status == exitToRelaunch; {
		cmd := &exec.Cmd{Path: executable, Args: os.Args, Env: env}
		if os.Stdout != nil {
			cmd.Stdout = os.Stdout
		}
		if os.Stderr != nil {
			cmd.Stderr = os.Stderr
		}
		if status, err = runChild(cmd); err != nil {
			return 0, err
		}
	}
	return status, nil
}

func runChild(cmd *exec.Cmd) (status int, err error) {
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	if job, err := killWithThisProcess(cmd.Process); err != nil {
		slog.Debug("the game would outlive its first process", "cause", err)
	} else {
		defer windows.CloseHandle(job) //nolint:errcheck // the child has ended
	}
	debug.FreeOSMemory()
	if err := cmd.Wait(); cmd.ProcessState == nil {
		return 0, err
	}
	return cmd.ProcessState.ExitCode(), nil
}

// killWithThisProcess puts a child in a job that ends when its handle closes. The child's own children are left out, so that the crash
// reporter can finish its log.
func killWithThisProcess(child *os.Process) (job windows.Handle, err error) {
	if job, err = windows.CreateJobObject(nil, nil); err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		var assignErr error
		err = child.WithHandle(func(handle uintptr) { assignErr = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
		err = errors.Join(err, assignErr)
	}
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}
