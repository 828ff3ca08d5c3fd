// Package menutest stands in for the window and the player in the tests of screens.
package menutest

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/render/atlas"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
)

var loadSprites = sync.OnceValues(atlas.Load)

// NewContext is a silent window of the minimum size. It can be drawn on with no display, but not read back.
func NewContext(t testing.TB) *menu.Context {
	t.Helper()
	sprites, err := loadSprites()
	if err != nil {
		t.Fatal(err)
	}
	c, err := canvas.New(sprites)
	if err != nil {
		t.Fatal(err)
	}
	c.Begin(ebiten.NewImage(1, 1))
	return &menu.Context{Canvas: c, Keys: &input.Reader{}, Open: func(menu.Screen) {}}
}

// NewScaledContext is NewContext at one and a half times the size, where each letter's width is rounded.
func NewScaledContext(t testing.TB) *menu.Context {
	t.Helper()
	ctx := NewContext(t)
	ctx.Canvas.Resize(image.Pt(960, 540))
	return ctx
}

// Press gives a screen each action in a tick of its own, and reports whether the last left it open.
func Press(screen menu.Screen, actions ...action.Action) (open bool) {
	for _, act := range actions {
		open = screen.Update(&input.State{Pressed: action.SetOf(act), Repeated: action.SetOf(act)})
	}
	return open
}

// Click clicks the middle of a box, and reports whether that left the screen open.
func Click(screen menu.Screen, box image.Rectangle) (open bool) {
	return screen.Update(&input.State{Pressed: action.SetOf(action.Click), Pointer: canvas.Center(box), PointerInUse: true})
}

// RulesWithClasses is the built-in rules, with their classes repeated or cut to a count.
func RulesWithClasses(count int) *data.Rules {
	rules := *data.BuiltIn()
	rules.Classes = slices.Repeat(rules.Classes, count)[:count]
	for i := range rules.Classes {
		rules.Classes[i].Key += "-" + strconv.Itoa(i)
	}
	return &rules
}

// neverTranslated is the game's name, and the movement keys as a prompt joins them.
const neverTranslated = "ALTAIR WASD"

// InEachLanguage runs a subtest for each language at 960×540 and 1280×720, and one for each make of gamepad
// where text is longest. The language is global, so the test must not be parallel.
func InEachLanguage(t *testing.T, test func(t *testing.T, ctx *menu.Context)) {
	t.Helper()
	for _, tag := range slices.Backward(i18n.Languages()) { // ends on English
		if err := i18n.SetLanguage(tag); err != nil {
			t.Fatal(err)
		}
		run := func(name string, width, height int, keys *input.Reader) {
			t.Run(tag+"/"+name, func(t *testing.T) {
				ctx := NewContext(t)
				ctx.Keys = keys
				ctx.Canvas.Resize(image.Pt(width, height))
				test(t, ctx)
			})
		}
		run("960x540", 960, 540, &input.Reader{})
		run("1280x720", 1280, 720, &input.Reader{})
		if i18n.IsPseudo() {
			run("xbox", 960, 540, input.NewPadReader(false))
			run("playstation", 960, 540, input.NewPadReader(true))
		}
	}
}

// DrawnText draws one frame, and returns its lines of text.
func DrawnText(c *canvas.Canvas, draw func()) []string { return audit(c, draw).Texts }

// CheckText draws one frame, and fails on text that is clipped, overlaps or is not from the catalogue.
// Verbatim lists the text that is rightly untranslated, such as players' names.
func CheckText(t testing.TB, c *canvas.Canvas, draw func(), verbatim ...string) {
	t.Helper()
	frame := audit(c, draw)
	for _, problem := range frame.Problems {
		t.Error(problem)
	}
	for _, text := range frame.Texts {
		if i18n.IsPseudo() && hasUntranslatedWord(text, strings.Join(verbatim, " ")+" "+neverTranslated) {
			t.Errorf("%q is untranslated", text)
		}
	}
}

func audit(c *canvas.Canvas, draw func()) *canvas.Audit {
	c.Audit = &canvas.Audit{}
	c.Begin(nil)
	draw()
	return c.Audit
}

// hasUntranslatedWord ignores single letters, which are keys.
func hasUntranslatedWord(text, verbatim string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return utf8.RuneCountInString(word) > 1 && i18n.HasPlainLetters(word) && !strings.Contains(verbatim, word)
	})
}
