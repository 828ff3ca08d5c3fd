// Package crash saves what the runtime prints when the game crashes. A crashing process cannot run its
// own code, so a second process, the reporter, reads that output and writes the log.
package crash

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"time"
)

const (
	maxLogs     = 10
	maxLogBytes = 1 << 20
)

// StartReporter starts the reporter, whose standard input gets the report of a panic on any goroutine or of a
// fatal error. Do not defer stop: a panic runs deferred calls before it is reported.
func StartReporter(reporter *exec.Cmd) (stop func(), err error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	defer writer.Close() // the runtime keeps a copy
	reporter.Stdin, reporter.Stderr = reader, os.Stderr
	if err := reporter.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{}) // fails only for a file
		_ = reporter.Process.Kill()                         // it may have gone already
		_ = reporter.Wait()
	}, debug.SetCrashOutput(writer, debug.CrashOptions{})
}

// ReadReport blocks until the watched process ends. The report is empty unless it crashed.
func ReadReport(watched io.Reader) (report []byte) {
	report, _ = io.ReadAll(io.LimitReader(watched, maxLogBytes)) // a part is better than nothing
	_, _ = io.Copy(io.Discard, watched)                          // a broken pipe would cut short the copy on standard error
	return report
}

// SaveLog writes a log that no other copy of the game can overwrite, and deletes the oldest.
func SaveLog(folder string, at time.Time, text string) (path string, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	older, _ := fs.Glob(os.DirFS(folder), "crash-*.txt") // the pattern is valid
	for _, name := range older[:max(0, len(older)-maxLogs+1)] {
		_ = os.Remove(filepath.Join(folder, name)) // another reporter may have been quicker
	}
	log, err := os.CreateTemp(folder, fmt.Sprintf("crash-%s-*.txt", at.UTC().Format("20060102-150405")))
	if err != nil {
		return "", err
	}
	_, err = log.WriteString(text)
	if err := errors.Join(err, log.Close()); err != nil {
		_ = os.Remove(log.Name()) // on a full disk, the empty file was still created
		return "", err
	}
	return filepath.Abs(log.Name())
}
