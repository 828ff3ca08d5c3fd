package main

import (
	"bytes"
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// platform is a target in goreleaser.yaml.
type platform struct {
	goos, cgo string
	cRuntime  string // the licence of what the C compiler links in
}

var platforms = []platform{
	{goos: "linux", cgo: "0"},
	{goos: "darwin", cgo: "0"},
	{goos: "windows", cgo: "1", cRuntime: "/usr/share/doc/mingw-w64-common/copyright"},
}

const licencePreface = `The licences of ALTAIR, and of everything that this build of it includes.

The source of each Go module is at https://pkg.go.dev/MODULE@VERSION.
Eclipse Paho offers two licences, and is used under the Eclipse Distribution License 1.0.
The SIL Open Font License, which several fonts share, is in Ebitengine's fonts/license.md below.
`

// licenceSource is a file that contains a licence.
type licenceSource struct{ title, path string }

// licenceText returns the contents of the platform's LICENCES.txt.
func (s platform) licenceText() ([]byte, error) {
	sources, err := s.licenceSources()
	if err != nil {
		return nil, err
	}
	all, rule := []byte(licencePreface), strings.Repeat("=", 80)
	for _, e := range sources {
		text, err := e.read()
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "\n%s\n%s\n%s\n\n%s\n", rule, e.title, rule, bytes.TrimSpace(text))
	}
	return all, nil
}

func (s platform) licenceSources() (sources []licenceSource, err error) {
	modules, err := linkedModules(s)
	if err != nil {
		return nil, err
	}
	for _, m := range modules {
		paths, err := m.licenceFiles()
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			title := strings.TrimSpace(m.Path+" "+m.Version) + ": " + filepath.ToSlash(path[len(m.Dir)+1:])
			sources = append(sources, licenceSource{title, path})
		}
	}
	sources = append(sources, licenceSource{"Go's runtime and standard library, " + runtime.Version(), filepath.Join(build.Default.GOROOT, "LICENSE")})
	if s.cRuntime != "" {
		sources = append(sources, licenceSource{"The mingw-w64 runtime", s.cRuntime})
	}
	return sources, nil
}

// read returns the licence. For a C header that is the last comment, which is where miniaudio keeps it.
func (e licenceSource) read() ([]byte, error) {
	text, err := os.ReadFile(e.path)
	if filepath.Ext(e.path) == ".h" {
		text = text[max(0, bytes.LastIndex(text, []byte("/*"))):]
	}
	return text, err
}
