// Package relaunch replaces the running game with a new process of the same command line, and hands that some state. Whoever started
// the game sees one process, with one set of output streams and one exit status.
package relaunch

import (
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const (
	// pathVariable names the temporary file that holds the state.
	pathVariable = "ALTAIR_RELAUNCH"
	filePrefix   = "altair-relaunch-"
)

// Process is this process, as one in a series of launches that pass on a T.
type Process[T any] struct {
	// State is what the previous launch left. It is nil in the first.
	State *T

	path      string // of the state's file; empty in the first launch
	inherited inheritedFiles
}

// Begin reads and deletes any state. Call it before the process opens a device. The Process is usable even with an error.
func Begin[T any]() (*Process[T], error) {
	p := &Process[T]{inherited: listInheritedFiles()}
	path := os.Getenv(pathVariable)
	os.Unsetenv(pathVariable) // or this process's children would look for it
	if !strings.HasPrefix(filepath.Base(path), filePrefix) {
		return p, nil
	}
	p.path = path
	file, err := os.Open(path)
	if err != nil {
		return p, err
	}
	defer os.Remove(path)
	defer file.Close()
	var state T
	if err := gob.NewDecoder(file).Decode(&state); err != nil {
		return p, fmt.Errorf("%s: %w", path, err)
	}
	p.State = &state
	return p, nil
}

// Relaunch starts the next launch. If it returns no error, this process must exit with the status at once. Close all else first,
// since the next launch needs the same locks and ports.
func (p *Process[T]) Relaunch(state *T) (status int, err error) {
	executable, err := os.Executable()
	if err != nil {
		return 0, err
	}
	file, err := createStateFile(p.path)
	if err != nil {
		return 0, err
	}
	if err = errors.Join(gob.NewEncoder(file).Encode(state), file.Close()); err == nil {
		status, err = p.start(executable, append(os.Environ(), pathVariable+"="+file.Name()), file.Name())
	}
	if err != nil {
		os.Remove(file.Name())
	}
	return status, err
}

// createStateFile uses one path for a whole series. Only the user can read the file, which may hold an invite code.
func createStateFile(path string) (*os.File, error) {
	if path == "" {
		return os.CreateTemp("", filePrefix)
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
}
