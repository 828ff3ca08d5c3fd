package typeface

import (
	"fmt"
	"math"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"altair/ui/internal/i18n"
)

func loadLibrary(t *testing.T) *Library {
	t.Helper()
	library, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// allFaces is the canvas's four styles, from the smallest window and HUD size up to 4K.
func allFaces(l *Library) map[string]Face {
	faces := map[string]Face{}
	for _, scale := range []float64{0.75, 1, 1.5, 2, 768.0 / 360, 2.5, 3, 6} {
		faces[fmt.Sprint("body at ", scale)], faces[fmt.Sprint("code at ", scale)] = l.NarrowFace(8*scale), l.NarrowFace(24*scale)
		faces[fmt.Sprint("heading at ", scale)], faces[fmt.Sprint("display at ", scale)] = l.BlockFace(8*scale), l.BlockFace(16*scale)
	}
	return faces
}

func TestNamesOfEveryScriptAreDrawnInEveryFace(t *testing.T) {
	const samples = "Zoë9ŁßğệЖукЇґΆλέξςやマ山龙张龍臺김똠…×²−"
	for name, face := range allFaces(loadLibrary(t)) {
		drawn := map[string]rune{}
		for _, r := range samples + string(missingGlyph) {
			glyph := face.Glyph(r)
			if glyph.Image == nil || glyph.Advance <= 0 {
				t.Fatalf("%s: %c is blank", name, r)
			}
			if twin, seen := drawn[string(glyph.Image.Pix)]; seen {
				t.Errorf("%s: %c looks like %c", name, r, twin)
			}
			drawn[string(glyph.Image.Pix)] = r
		}
	}
}

func runeRange(first, last rune) (runes []rune) {
	for r := first; r <= last; r++ {
		runes = append(runes, r)
	}
	return runes
}

// runesInRows returns the characters of a two-byte encoding whose first byte is between first and last.
func runesInRows(t *testing.T, standard encoding.Encoding, first, last byte) (runes []rune) {
	t.Helper()
	for row := first; row <= last; row++ {
		for cell := byte(0xa1); cell <= 0xfe; cell++ {
			text, err := standard.NewDecoder().Bytes([]byte{row, cell})
			if err != nil {
				t.Fatal(err)
			}
			if r := []rune(string(text))[0]; r != '\ufffd' {
				runes = append(runes, r)
			}
		}
	}
	return runes
}

func TestTheCommonCharactersOfEachScriptAreCovered(t *testing.T) {
	library := loadLibrary(t)
	for script, runes := range map[string][]rune{
		"Latin":               append(runeRange('!', '~'), runeRange('À', 'ž')...),
		"Vietnamese":          runeRange('Ạ', 'ỹ'),
		"Greek":               append(runeRange('Α', 'Ρ'), runeRange('Σ', 'ώ')...),
		"Cyrillic":            runeRange('Ѐ', 'џ'),
		"kana":                append(runeRange('ぁ', 'ん'), runeRange('ァ', 'ヶ')...),
		"kanji":               runesInRows(t, japanese.EUCJP, 0xb0, 0xf3),
		"simplified Chinese":  runesInRows(t, simplifiedchinese.GBK, 0xb0, 0xd7),
		"traditional Chinese": runesInRows(t, traditionalchinese.Big5, 0xa4, 0xc5),
		"Hangul":              runesInRows(t, korean.EUCKR, 0xb0, 0xc8),
	} {
		var missing []rune
		for _, r := range runes {
			if _, found := library.fallback(r); !found {
				missing = append(missing, r)
			}
		}
		if len(missing) > 0 {
			t.Errorf("%s lacks %d of %d: %s", script, len(missing), len(runes), string(missing))
		}
	}
}

func TestMissingGlyphIsABoxAndStrayCombiningMarkIsBlank(t *testing.T) {
	face := loadLibrary(t).NarrowFace(16)
	if string(face.Glyph('🦇').Image.Pix) != string(face.Glyph(missingGlyph).Image.Pix) {
		t.Error("an emoji is not a box")
	}
	for _, r := range "\u0301\u200c\u200d\ufe0f\u115f\U000e0067\U0001f3fd" {
		if mark := face.Glyph(r); mark != (Glyph{}) {
			t.Errorf("%U is %+v", r, mark)
		}
	}
}

func TestGlyphsFitTheirLayoutCells(t *testing.T) {
	library := loadLibrary(t)
	for height := 6.0; height < 64; height += 0.7 {
		if advance := library.NarrowFace(height).Glyph('W').Advance; float64(advance) > height/2 {
			t.Errorf("a narrow W of height %.1f takes %d", height, advance)
		}
		if advance := library.BlockFace(height).Glyph('W').Advance; float64(advance) != math.Floor(height) {
			t.Errorf("a block W of height %.1f takes %d", height, advance)
		}
	}
}

func TestBothStemsOfAnHWeighTheSameAtAFractionalScale(t *testing.T) {
	img := loadLibrary(t).BlockFace(12).Glyph('H').Image
	var halves [2]int
	for x := range 12 {
		halves[x/6] += int(img.RGBAAt(x, -3).R)
	}
	if want := 3 * math.MaxUint8; max(halves[0], halves[1]) > want+1 || min(halves[0], halves[1]) < want-1 {
		t.Errorf("the stems weigh %v, want %d each", halves, want)
	}
}

// The fallback font has other widths, which would make the fit tests measure the wrong thing.
func TestEveryMainFontHasThePseudoLanguagesLetters(t *testing.T) {
	if err := i18n.SetLanguage("en-XA"); err != nil {
		t.Fatal(err)
	}
	letters := i18n.Content(string(runeRange('a', 'z')) + string(runeRange('A', 'Z')))
	for name, face := range allFaces(loadLibrary(t)) {
		for _, r := range letters {
			if _, found := face.fonts[0].source(r); !found {
				t.Errorf("%s lacks %c", name, r)
			}
		}
	}
}
