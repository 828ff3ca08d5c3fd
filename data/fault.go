package data

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"altair/data/tomlfile"
)

// maxFaults bounds the work that a bad file can cause, and what its author has to read.
const maxFaults = 20

type Location struct {
	File string
	Line int    // 0 if it is not known
	Key  string // such as "hollow-king.phases[2].speed"; empty for the file as a whole
}

func (l Location) String() string {
	text := l.File
	if l.Line > 0 {
		text += ":" + strconv.Itoa(l.Line)
	}
	if l.Key != "" {
		text += ": " + l.Key
	}
	return text
}

// Fault is one mistake in a rule file. Its cause is English, or for a common syntax error a msg.Message.
type Fault struct {
	Location
	Cause error
}

func (f Fault) Error() string { return fmt.Sprintf("%v: %v", f.Location, f.Cause) }

func (f Fault) Unwrap() error { return f.Cause }

// Faults is the error that loading gives for bad files. It is never empty.
type Faults []Fault

// Error keeps to one line.
func (f Faults) Error() string {
	if len(f) == 1 {
		return f[0].Error()
	}
	return fmt.Sprintf("%v; `altair rules check` lists %d more", f[0], len(f)-1)
}

// Unwrap gives the fault that Error shows, so that its message can be worded.
func (f Faults) Unwrap() error { return f[0] }

// origin is where a part of the rules was last written.
type origin struct {
	source *source
	line   func() int // lazy, since finding a line takes a pass over the file
	isKey  bool       // of a value or a list, and not of a row or a file
	hint   string     // for a fault in a key that is missing beneath it
}

// addFault records a fault at a path, which starts with a root. It is attributed to the file that last wrote that key, or else the
// nearest table above it.
func (l *loader) addFault(path, cause string) {
	if l.faultLimitReached() {
		return
	}
	from := l.originOf(path)
	place := from.source.location(path, from.line())
	if !l.faultedPaths[path] { // one fault per path, since the rest follow from the first
		l.faultedPaths[path], l.faults = true, append(l.faults, Fault{place, errors.New(cause + from.hint)})
	}
}

func (l *loader) originOf(path string) origin {
	for l.origins[path].source == nil {
		path = path[:strings.LastIndexAny(path, ".[")]
	}
	return l.origins[path]
}

// wasEdited reports whether a mod wrote a path, and not only another key of its row.
func (l *loader) wasEdited(path string) bool {
	from := l.originOf(path)
	return from.source.edited && from.isKey
}

func (l *loader) addFileFault(name, cause string) {
	if !l.faultLimitReached() {
		l.faults = append(l.faults, Fault{Location{File: tomlfile.Printable(name)}, errors.New(cause)})
	}
}

func (l *loader) faultLimitReached() bool { return len(l.faults) >= maxFaults }
