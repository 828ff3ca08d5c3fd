package architecture

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// impurePackages read the clock, run goroutines or have random numbers of their own.
var impurePackages = []string{"time", "os", "sync", "context", "runtime", "math/rand", "math/rand/v2", "crypto/rand"}

func TestRulesUseNothingThatDiffersBetweenMachines(t *testing.T) {
	for _, p := range packagesUnder(t, "game") {
		for _, problem := range p.impurities() {
			t.Error(problem)
		}
	}
}

func TestEachImpurityIsCaught(t *testing.T) {
	for source, want := range map[string]string{
		`var half = 0.5`: "a float",
		`import "altair/data/fixed"; var n = int(fixed.One.Float())`: "a float",
		`import "time"; var now = time.Now()`:                        "imports time",
		`import "math/rand"; var n = rand.Int()`:                     "imports math/rand",
		`import "maps"; var keys = maps.Keys(map[int]int{})`:         "the order of a map",
		`func f() { go f() }`:                                        "a goroutine",
		`type set map[int]bool; func f(s set) { for range s {} }`:    "the order of a map",
	} {
		if problems := samplePackage(t, source).impurities(); len(problems) == 0 || !strings.Contains(problems[0], want) {
			t.Errorf("%s gave %q, want %q", source, problems, want)
		}
	}
}

func (p checkedPackage) impurities() (problems []string) {
	for _, file := range p.files {
		for node := range ast.Preorder(file) {
			if problem := impurity(node, p.info); problem != "" {
				problems = append(problems, at(node, problem))
			}
		}
	}
	return problems
}

func impurity(node ast.Node, info *types.Info) string {
	switch node := node.(type) {
	case *ast.ImportSpec:
		if imported, _ := strconv.Unquote(node.Path.Value); slices.Contains(impurePackages, imported) {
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
