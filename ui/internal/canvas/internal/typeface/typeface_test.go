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
)

func load(t *testing.T) *Library {
	t.Helper()
	library, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// everyFace is the canvas's four styles, from the least window with the least HUD up to 4K.
func everyFace(l *Library) map[string]Face {
	faces := map[string]Face{}
	for _, scale := range []float64{0.75, 1, 1.5, 2, 768.0 / 360, 2.5, 3, 6} {
		faces[fmt.Sprint("body at ", scale)], faces[fmt.Sprint("code at ", scale)] = l.Narrow(8*scale), l.Narrow(24*scale)
		faces[fmt.Sprint("heading at ", scale)], faces[fmt.Sprint("display at ", scale)] = l.Block(8*scale), l.Block(16*scale)
	}
	return faces
}

func TestNamesOfEveryScriptAreDrawnInEveryFace(t *testing.T) {
	const samples = "Zoë9ŁßğệЖукЇґΆλέξςやマ山龙张龍臺김똠…×²−"
	for name, face := range everyFace(load(t)) {
		drawn := map[string]rune{}
		for _, r := range samples + string(unknown) {
			glyph := face.Glyph(r)
			if glyph.Picture == nil || glyph.Advance <= 0 {
				t.Fatalf("%s: %c is blank", name, r)
			}
			if twin, seen := drawn[string(glyph.Picture.Pix)]; seen {
				t.Errorf("%s: %c looks like %c", name, r, twin)
			}
			drawn[string(glyph.Picture.Pix)] = r
		}
	}
}

func between(first, last rune) (runes []rune) {
	for r := first; r <= last; r++ {
		runes = append(runes, r)
	}
	return runes
}

// inRows is the characters of a national standard, by the first of their two bytes.
func inRows(t *testing.T, standard encoding.Encoding, first, last byte) (runes []rune) {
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
	library := load(t)
	for script, runes := range map[string][]rune{
		"Latin":               append(between('!', '~'), between('À', 'ž')...),
		"Vietnamese":          between('Ạ', 'ỹ'),
		"Greek":               append(between('Α', 'Ρ'), between('Σ', 'ώ')...),
		"Cyrillic":            between('Ѐ', 'џ'),
		"kana":                append(between('ぁ', 'ん'), between('ァ', 'ヶ')...),
		"kanji":               inRows(t, japanese.EUCJP, 0xb0, 0xf3),
		"simplified Chinese":  inRows(t, simplifiedchinese.GBK, 0xb0, 0xd7),
		"traditional Chinese": inRows(t, traditionalchinese.Big5, 0xa4, 0xc5),
		"Hangul":              inRows(t, korean.EUCKR, 0xb0, 0xc8),
	} {
		var missing []rune
		for _, r := range runes {
			if _, found := library.world(r); !found {
				missing = append(missing, r)
			}
		}
		if len(missing) > 0 {
			t.Errorf("%s lacks %d of %d: %s", script, len(missing), len(runes), string(missing))
		}
	}
}

func TestWhatNoFontHasIsABoxAndAStrayMarkIsNothing(t *testing.T) {
	face := load(t).Narrow(16)
	if string(face.Glyph('🦇').Picture.Pix) != string(face.Glyph(unknown).Picture.Pix) {
		t.Error("an emoji is not a box")
	}
	for _, r := range "\u0301\u200c\u200d\ufe0f\u115f\U000e0067\U0001f3fd" {
		if mark := face.Glyph(r); mark != (Glyph{}) {
			t.Errorf("%U is %+v", r, mark)
		}
	}
}

func TestCharactersFitTheRoomThatLayoutsGiveThem(t *testing.T) {
	library := load(t)
	for height := 6.0; height < 64; height += 0.7 {
		if advance := library.Narrow(height).Glyph('W').Advance; float64(advance) > height/2 {
			t.Errorf("a narrow W of height %.1f takes %d", height, advance)
		}
		if advance := library.Block(height).Glyph('W').Advance; float64(advance) != math.Floor(height) {
			t.Errorf("a block W of height %.1f takes %d", height, advance)
		}
	}
}

func TestBothStemsOfAnHWeighTheSameAtAFractionalScale(t *testing.T) {
	picture := load(t).Block(12).Glyph('H').Picture
	var halves [2]int
	for x := range 12 {
		halves[x/6] += int(picture.RGBAAt(x, -3).R)
	}
	if want := 3 * math.MaxUint8; max(halves[0], halves[1]) > want+1 || min(halves[0], halves[1]) < want-1 {
		t.Errorf("the stems weigh %v, want %d each", halves, want)
	}
}
