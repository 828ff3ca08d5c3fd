// Package architecture tests the shape of the source: what may import what, that the rules are
// deterministic, that what players read comes from the catalogue, and that the docs' links work.
package architecture

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// listedPackage is what go list says of a package.
type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles, Deps           []string
}

// checkedPackage is a package without its tests, with the types of its expressions.
type checkedPackage struct {
	path  string // within the module
	deps  []string
	files []*ast.File
	info  *types.Info
}

var (
	fileSet = token.NewFileSet()
	exports = map[string]string{}
	// imports takes types from the build cache, which is quicker than from source.
	imports = importer.ForCompiler(fileSet, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
)

// gamePackages is the executable's own packages. They are read during a test, not in TestMain, so that
// go test knows which files its cached result depends on.
var gamePackages = sync.OnceValue(func() []checkedPackage {
	packages, err := loadPackages()
	if err != nil {
		panic(err)
	}
	return packages
})

func loadPackages() (packages []checkedPackage, err error) {
	list := exec.Command("go", "list", "-export", "-deps", "-json=ImportPath,Dir,Export,GoFiles,Deps", "altair", "maps", "math/rand")
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var listed listedPackage
		if err := decoder.Decode(&listed); err != nil {
			return nil, err
		}
		exports[listed.ImportPath] = listed.Export // imports are listed before what imports them
		path, isOurs := strings.CutPrefix(listed.ImportPath, "altair/")
		if !isOurs {
			continue
		}
		p := checkedPackage{path: path, deps: listed.Deps}
		for _, name := range listed.GoFiles {
			file, err := parser.ParseFile(fileSet, filepath.Join(listed.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			p.files = append(p.files, file)
		}
		if err := p.typeCheck(); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}

func (p *checkedPackage) typeCheck() error {
	p.info = &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	_, err := (&types.Config{Importer: imports}).Check("altair/"+p.path, fileSet, p.files, p.info)
	return err
}

// packagesUnder fails if a folder has no packages, so that renaming it can't silently disable a rule.
func packagesUnder(t *testing.T, folders ...string) (found []checkedPackage) {
	t.Helper()
	for _, folder := range folders {
		before := len(found)
		for _, p := range gamePackages() {
			if isUnder(p.path, folder) {
				found = append(found, p)
			}
		}
		if len(found) == before {
			t.Errorf("there is no package under %s", folder)
		}
	}
	return found
}

func isUnder(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }

// samplePackage type-checks a few declarations, to show that a rule catches them.
func samplePackage(t *testing.T, declarations string) checkedPackage {
	t.Helper()
	gamePackages() // finds the imports
	file, err := parser.ParseFile(fileSet, "sample.go", "package sample; "+declarations, 0)
	if err != nil {
		t.Fatal(err)
	}
	p := checkedPackage{path: "sample", files: []*ast.File{file}}
	if err := p.typeCheck(); err != nil {
		t.Fatal(err)
	}
	return p
}

func at(node ast.Node, problem string) string {
	return fmt.Sprintf("%v: %s", fileSet.Position(node.Pos()), problem)
}
