package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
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
func (p platform) licenceText() ([]byte, error) {
	sources, err := p.licenceSources()
	if err != nil {
		return nil, err
	}
	all, rule := []byte(licencePreface), strings.Repeat("=", 80)
	for _, s := range sources {
		text, err := s.read()
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "\n%s\n%s\n%s\n\n%s\n", rule, s.title, rule, bytes.TrimSpace(text))
	}
	return all, nil
}

func (p platform) licenceSources() (sources []licenceSource, err error) {
	modules, err := linkedModules(p)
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
	goRoot, err := exec.Command("go", "env", "GOROOT").Output() // a program built with -trimpath does not know it
	if err != nil {
		return nil, err
	}
	goLicence := filepath.Join(strings.TrimSpace(string(goRoot)), "LICENSE")
	sources = append(sources, licenceSource{"Go's runtime and standard library, " + runtime.Version(), goLicence})
	if p.cRuntime != "" {
		sources = append(sources, licenceSource{"The mingw-w64 runtime", p.cRuntime})
	}
	return sources, nil
}

// read returns the licence. For a C header that is the last comment, which is where miniaudio keeps it.
func (s licenceSource) read() ([]byte, error) {
	text, err := os.ReadFile(s.path)
	if filepath.Ext(s.path) == ".h" {
		text = text[max(0, bytes.LastIndex(text, []byte("/*"))):]
	}
	return text, err
}

// module is a Go module that the game links.
type module struct {
	Path, Version, Dir string
	packages           []string // the folders that are linked
}

// licenceName also matches the Eclipse licence files, because Paho's LICENSE only refers to them.
var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|e[dp]l-v\d+)(-\w+)?(\.md|\.txt)?$`)

// statedElsewhere lists the modules whose licence is in a file that licenceName doesn't match.
var statedElsewhere = map[string]string{
	"github.com/gotranspile/g722":          "README.md",
	"github.com/hajimehoshi/bitmapfont/v4": "README.md", // its fonts' licences
	"github.com/gen2brain/malgo":           "miniaudio.h",
}

// linkedModules returns the linked modules sorted by path, which puts the game first.
func linkedModules(p platform) ([]*module, error) {
	list := exec.Command("go", "list", "-deps", "-json=Dir,Module", "altair")
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+p.goos, "GOARCH=amd64", "CGO_ENABLED="+p.cgo), os.Stderr
	listing, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	var modules []*module
	for packages := json.NewDecoder(bytes.NewReader(listing)); packages.More(); {
		var linked struct {
			Dir    string
			Module *module // nil in the standard library
		}
		if err := packages.Decode(&linked); err != nil {
			return nil, err
		}
		if linked.Module == nil {
			continue
		}
		i := slices.IndexFunc(modules, func(m *module) bool { return m.Path == linked.Module.Path })
		if i < 0 {
			i, modules = len(modules), append(modules, linked.Module)
		}
		modules[i].packages = append(modules[i].packages, linked.Dir)
	}
	slices.SortFunc(modules, func(a, b *module) int { return strings.Compare(a.Path, b.Path) })
	return modules, nil
}

// licenceFiles searches from each linked package up to the module's root, because fonts and vendored code have their
// own licences.
func (m *module) licenceFiles() (paths []string, err error) {
	for _, folder := range m.packages {
		for ; strings.HasPrefix(folder, m.Dir); folder = filepath.Dir(folder) {
			entries, err := os.ReadDir(folder)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
					paths = append(paths, filepath.Join(folder, entry.Name()))
				}
			}
		}
	}
	if name, listed := statedElsewhere[m.Path]; listed {
		paths = append(paths, filepath.Join(m.Dir, name))
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no licence file: if it states one elsewhere, add that to statedElsewhere", m.Path)
	}
	slices.Sort(paths)
	return slices.Compact(paths), nil
}
