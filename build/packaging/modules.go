package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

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
func linkedModules(s platform) ([]*module, error) {
	list := exec.Command("go", "list", "-deps", "-json=Dir,Module", "altair")
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+s.goos, "GOARCH=amd64", "CGO_ENABLED="+s.cgo), os.Stderr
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
