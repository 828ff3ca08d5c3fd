package canvas

import (
	"image"
	"strings"
	"testing"

	"altair/render/atlas"
)

var windows = []image.Point{{640, 360}, {960, 540}, {1366, 768}, {1280, 1024}, {3440, 1440}, {3840, 2160}}

func newCanvas(t *testing.T) *Canvas {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	c, err := New(sprites)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestTextFitsItsMeasuredWidthAndIsEllipsizedInLess(t *testing.T) {
	c := newCanvas(t)
	for _, window := range windows {
		c.Resize(window)
		for font := range Code + 1 {
			for _, name := range []string{"Wolfgang Amadeus", "Александра", "Ελευθερία", "山田たろう", "김민준"} {
				f, measure := c.fonts.face(font, c.scale), c.TextWidth(font, name)
				if shown := f.ellipsize(name, c.toPixels(measure)); shown != name {
					t.Errorf("%v, font %d: %q shows as %q in its own measure", window, font, name, shown)
				}
				for room := range f.textWidth(name) {
					if shown := f.ellipsize(name, room); f.textWidth(shown) > room || shown != "" && !strings.HasSuffix(shown, "…") {
						t.Fatalf("%v, font %d: %q shows as %q in %d pixels", window, font, name, shown, room)
					}
				}
			}
		}
	}
}

func TestLinesBreakAtASpaceOrElseAtTheEdge(t *testing.T) {
	c := newCanvas(t)
	c.Resize(image.Pt(1280, 720))
	for text, want := range map[string][2]string{
		"short":            {"short", ""},
		"ten letter words": {"ten letter", "words"},
		"a longer phrase":  {"a longer", "phrase"},
		"/home/ann/altair": {"/home/ann/", "altair"},
		"夜の墓場で灯を掲げる":       {"夜の墓場で灯", "を掲げる"},
	} {
		if first, rest := c.breakLine(Body, text, 40); [2]string{first, rest} != want {
			t.Errorf("%q breaks into %q and %q, want %q", text, first, rest, want)
		}
	}
}

func TestHangulTypedAsItsPartsIsComposed(t *testing.T) {
	c := newCanvas(t)
	if parts, whole := c.TextWidth(Body, "\u1100\u1175\u11b7"), c.TextWidth(Body, "김"); parts != whole {
		t.Errorf("the parts take %d, and the syllable %d", parts, whole)
	}
}

func TestEveryWindowHoldsTheSafeAreaAndZoomShrinksTheBounds(t *testing.T) {
	c := newCanvas(t)
	for _, window := range windows {
		if c.Resize(window); !c.SafeArea().In(c.Bounds()) {
			t.Errorf("%v: the page %v is outside %v", window, c.SafeArea(), c.Bounds())
		}
	}
	if c.SetZoom(1.25); c.Scale() != 7.5 || c.Bounds().Size() != image.Pt(512, 288) {
		t.Errorf("zoomed 4K has a scale of %v and bounds of %v", c.Scale(), c.Bounds())
	}
}

func TestResizingDoesNotGrowTheGlyphCacheForEver(t *testing.T) {
	c := newCanvas(t)
	const alphabet = "abcdefghijklmnopqrstuvwxyz"
	for height := range 2 * maxCachedGlyphs / len(alphabet) {
		c.Resize(image.Pt(4000, Height+height))
		c.TextWidth(Body, alphabet)
	}
	if kept := len(c.fonts.faces) * len(alphabet); kept > maxCachedGlyphs+len(alphabet) {
		t.Errorf("%d glyphs are kept", kept)
	}
}
