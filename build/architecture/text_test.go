package architecture

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"altair/assets"
)

var (
	// playerFacing are the folders whose text is shown in the window, besides package ui itself. The rest return codes.
	playerFacing = []string{
		"ui/internal/screen", "ui/internal/hud", "ui/internal/widget", "ui/internal/menu", "ui/internal/client",
		"ui/internal/devices", "ui/internal/lobbyoption", "ui/internal/sessionui", "ui/internal/ruletext",
		"ui/internal/input", "ui/internal/action",
	}

	// prose matches a capitalised word, or a word beside a space. Keys and sprite names have neither.
	prose = regexp.MustCompile(`\b[A-Z][A-Za-z]|[a-z]{2} | [a-z]{2}`)
	// forDevelopers are the calls whose text is never translated.
	forDevelopers = regexp.MustCompile(`^(slog\.\w+|panic|ebiten\.SetWindowTitle)$`)
	// controlNameParts are the plain strings from which the names of controls are built.
	controlNameParts = []string{"Digit", "Digit%d", "Numpad", "Numpad%d", "None"}
	placeholder      = regexp.MustCompile(`%[-+.\d]*(?:\[(\d+)\])?([dsv%])`)
)

func TestScreensHoldNoPlayerFacingLiterals(t *testing.T) {
	window := slices.DeleteFunc(packagesUnder(t, "ui"), func(p checkedPackage) bool { return p.path != "altair/ui" })
	for _, p := range append(window, packagesUnder(t, playerFacing...)...) {
		t.Run(path.Base(p.path), func(t *testing.T) {
			for _, problem := range p.proseLiterals() {
				t.Error(problem)
			}
		})
	}
}

func TestEachKindOfLiteralIsJudgedRightly(t *testing.T) {
	for source, want := range map[string]int{
		`var label = "Play"`:                                  1,
		`var text = "x" + " left"`:                            1,
		`var title = "GAME OVER"`:                             1,
		`import "altair/data/msg"; var id msg.ID = "Go on"`:   1,
		`import "altair/data/msg"; var id msg.ID = "a.b"`:     0,
		`var sprite = "icon/menu-play"`:                       0,
		`import "log/slog"; func f() { slog.Debug("A run") }`: 0,
	} {
		if problems := samplePackage(t, source).proseLiterals(); len(problems) != want {
			t.Errorf("%s gave %q", source, problems)
		}
	}
}

func (p checkedPackage) proseLiterals() (problems []string) {
	for _, file := range p.files {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.CallExpr:
				return !forDevelopers.MatchString(types.ExprString(node.Fun))
			case *ast.BasicLit:
				if text, _ := strconv.Unquote(node.Value); node.Kind == token.STRING && prose.MatchString(text) && !p.isControlName(node, text) {
					problems = append(problems, at(node, node.Value+" belongs in the catalogue"))
				}
			}
			return true
		})
	}
	return problems
}

// isControlName exempts the names of keys and buttons in the settings file. Their labels are messages.
func (p checkedPackage) isControlName(literal *ast.BasicLit, text string) bool {
	kind := p.info.TypeOf(literal)
	return kind != nil && kind.String() == "altair/ui/internal/action.Control" || slices.Contains(controlNameParts, text)
}

// A constant that ends in "." or "_" is a prefix, to which the code adds a key.
func TestEveryMessageIsInTheCatalogueAndUsed(t *testing.T) {
	catalogue := readCatalogue(t)
	unused := maps.Clone(catalogue)
	for _, p := range gamePackages() {
		for expr := range p.info.Types {
			id, isID := p.constantID(expr)
			_, found := catalogue[id]
			if isID && (strings.HasSuffix(id, ".") || strings.HasSuffix(id, "_")) {
				maps.DeleteFunc(unused, func(other string, _ int) bool { return strings.HasPrefix(other, id) })
			} else if delete(unused, id); isID && !found {
				t.Error(at(expr, fmt.Sprintf("%q is not in the catalogue", id)))
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(unused)) {
		t.Errorf("%s is not used", id)
	}
}

func TestEveryMessageGetsAnArgumentForEachPlaceholder(t *testing.T) {
	catalogue := readCatalogue(t)
	for _, p := range gamePackages() {
		for expr := range p.info.Types {
			call, isCall := expr.(*ast.CallExpr)
			if !isCall || call.Ellipsis.IsValid() {
				continue
			}
			f, isFunc := p.info.TypeOf(call.Fun).(*types.Signature)
			if !isFunc || !f.Variadic() || f.Params().Len() < 2 || !types.IsInterface(f.Params().At(f.Params().Len()-1).Type().(*types.Slice).Elem()) {
				continue
			}
			first := f.Params().Len() - 1
			id, _ := p.constantID(call.Args[first-1])
			if want, found := catalogue[id]; found && len(call.Args)-first != want {
				t.Error(at(call, fmt.Sprintf("%s takes %d arguments", id, want)))
			}
		}
	}
}

func (p checkedPackage) constantID(expr ast.Expr) (id string, isID bool) {
	typed := p.info.Types[expr]
	if typed.Value == nil || typed.Type.String() != "altair/data/msg.ID" {
		return "", false
	}
	id = constant.StringVal(typed.Value)
	return id, id != ""
}

// readCatalogue gives the number of arguments that each English message takes.
func readCatalogue(t *testing.T) map[string]int {
	t.Helper()
	names, err := fs.Glob(assets.Files(), "locale/en/*.toml")
	if err != nil || len(names) == 0 {
		t.Fatal("found no catalogue:", err)
	}
	catalogue := map[string]int{}
	for _, name := range names {
		var messages map[string]any
		if _, err := toml.DecodeFS(assets.Files(), name, &messages); err != nil {
			t.Fatal(name, err)
		}
		for key, text := range messages {
			if forms, isPlural := text.(map[string]any); isPlural {
				text = forms["other"]
			}
			catalogue[strings.TrimSuffix(path.Base(name), "toml")+key] = countArguments(fmt.Sprint(text))
		}
	}
	return catalogue
}

func countArguments(format string) (count int) {
	position := 0
	for _, match := range placeholder.FindAllStringSubmatch(format, -1) {
		if index, err := strconv.Atoi(match[1]); err == nil {
			position = index
		} else if match[2] != "%" {
			position++
		}
		count = max(count, position)
	}
	return count
}
