package game_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// mayImport lists what each top-level folder may import, beside itself.
var mayImport = map[string][]string{
	"data":   {},
	"assets": {},
	"game":   {"data"},
	"net":    {"game", "data"},
	"render": {"game", "data", "assets"},
	"ui":     {"render", "net", "game", "data", "assets"},
}

var (
	headless = []string{"data", "game", "net"}
	// impure packages tell the time, share work out, or roll dice of their own.
	impure = []string{"time", "os", "sync", "context", "runtime", "math/rand", "math/rand/v2", "crypto/rand"}
)

func TestImportsRunOneWay(t *testing.T) {
	for folder := range mayImport {
		for _, files := range parseFolder(t, token.NewFileSet(), folder) {
			for _, file := range files {
				for _, fault := range importViolations(folder, file) {
					t.Errorf("package %s: %s", file.Name, fault)
				}
			}
		}
	}
}

func TestRulesUseNothingThatDiffersBetweenMachines(t *testing.T) {
	checker := newPurityChecker(t)
	packages := parseFolder(t, checker.files, "game")
	if len(packages["game/world"]) == 0 {
		t.Fatal("the rules were not found")
	}
	for _, files := range packages {
		for _, fault := range checker.violations(t, files) {
			t.Error(fault)
		}
	}
}

func TestEachWrongImportIsCaught(t *testing.T) {
	for _, wrong := range [][2]string{
		{"game", "github.com/hajimehoshi/ebiten/v2"}, {"data", "github.com/hajimehoshi/ebiten/v2/audio"},
		{"net", "github.com/ebitengine/oto/v3"}, {"data", "altair/game/world"}, {"game", "altair/net/link"},
		{"net", "altair/render"}, {"render", "altair/net/link"}, {"render", "altair/ui"}, {"assets", "altair/render"},
	} {
		file := parseSource(t, token.NewFileSet(), fmt.Sprintf("import _ %q", wrong[1]))
		if faults := importViolations(wrong[0], file); len(faults) != 1 {
			t.Errorf("%s importing %s gave %q", wrong[0], wrong[1], faults)
		}
	}
}

func TestEachImpurityIsCaught(t *testing.T) {
	checker := newPurityChecker(t)
	for source, want := range map[string]string{
		`var half = 0.5`: "a float",
		`import "altair/data/fixed"; var n = int(fixed.One.Float())`: "a float",
		`import "time"; var now = time.Now()`:                        "imports time",
		`import "math/rand"; var n = rand.Int()`:                     "imports math/rand",
		`import "maps"; var keys = maps.Keys(map[int]int{})`:         "the order of a map",
		`func f() { go f() }`:                                        "a goroutine",
		`type set map[int]bool; func f(s set) { for range s {} }`:    "the order of a map",
	} {
		faults := checker.violations(t, []*ast.File{parseSource(t, checker.files, source)})
		if len(faults) == 0 || !strings.Contains(faults[0], want) {
			t.Errorf("%s gave %q, want %q", source, faults, want)
		}
	}
}

func importViolations(folder string, file *ast.File) (faults []string) {
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		inside, isOurs := strings.CutPrefix(imported, "altair/")
		top, _, _ := strings.Cut(inside, "/")
		if isOurs && top != folder && !slices.Contains(mayImport[folder], top) ||
			!isOurs && strings.Contains(imported, "ebiten") && slices.Contains(headless, folder) {
			faults = append(faults, folder+" may not import "+imported)
		}
	}
	return faults
}

type purityChecker struct {
	files    *token.FileSet
	importer types.Importer
}

// newPurityChecker takes the types of imports from the build cache, which is quicker than from source.
func newPurityChecker(t *testing.T) purityChecker {
	t.Helper()
	listing, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}", "./...", "maps", "math/rand").Output()
	if err != nil {
		t.Fatal("go list:", err)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		exports[name] = file
	}
	files := token.NewFileSet()
	return purityChecker{files, importer.ForCompiler(files, "gc", func(name string) (io.ReadCloser, error) { return os.Open(exports[name]) })}
}

func (c purityChecker) violations(t *testing.T, files []*ast.File) (faults []string) {
	t.Helper()
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	if _, err := (&types.Config{Importer: c.importer}).Check("checked", c.files, files, info); err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if fault := purityViolation(node, info); fault != "" {
				faults = append(faults, fmt.Sprintf("%v: %s", c.files.Position(node.Pos()), fault))
			}
		}
	}
	return faults
}

func purityViolation(node ast.Node, info *types.Info) string {
	switch node := node.(type) {
	case *ast.ImportSpec:
		if imported, _ := strconv.Unquote(node.Path.Value); slices.Contains(impure, imported) {
			return "imports " + imported
		}
	case *ast.GoStmt:
		return "starts a goroutine"
	case *ast.RangeStmt:
		if _, isMap := info.TypeOf(node.X).Underlying().(*types.Map); isMap {
			return "depends on the order of a map"
		}
	case ast.Expr:
		if slices.Contains([]string{"maps.All", "maps.Keys", "maps.Values"}, types.ExprString(node)) {
			return "depends on the order of a map"
		}
		if typ := info.TypeOf(node); typ != nil {
			if basic, isBasic := typ.Underlying().(*types.Basic); isBasic && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
				return "uses a float"
			}
		}
	}
	return ""
}

// parseFolder reads all but the tests under a top-level folder, by directory.
func parseFolder(t *testing.T, files *token.FileSet, folder string) map[string][]*ast.File {
	t.Helper()
	packages := map[string][]*ast.File{}
	err := fs.WalkDir(os.DirFS(".."), folder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, "../"+name, nil, parser.SkipObjectResolution)
		packages[path.Dir(name)] = append(packages[path.Dir(name)], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

func parseSource(t *testing.T, files *token.FileSet, declarations string) *ast.File {
	t.Helper()
	file, err := parser.ParseFile(files, "sample.go", "package sample; "+declarations, 0)
	if err != nil {
		t.Fatal(err)
	}
	return file
}
