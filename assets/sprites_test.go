package assets

import (
	"strings"
	"testing"
	"testing/fstest"
)

func spriteFile(text string) fstest.MapFS {
	return fstest.MapFS{"sprites/a.txt": {Data: []byte(text)}}
}

func TestFramesAreReadSideBySide(t *testing.T) {
	sprites, err := readSprites(spriteFile("# bats\n@ bat\n0. .m\n# tail\n.. W.\n"))
	if err != nil {
		t.Fatal(err)
	}
	frames := sprites[0].Frames
	if len(frames) != 2 || frames[0].RGBAAt(0, 0) != Night[0] || frames[0].RGBAAt(1, 0).A != 0 ||
		frames[1].RGBAAt(1, 0) != Blood[2] || frames[1].RGBAAt(0, 1) != White {
		t.Errorf("painted %v", frames)
	}
}

func TestABadGridNamesItsError(t *testing.T) {
	for grid, want := range map[string]string{
		"@ bat\n00\n0\n":       "sprite bat: row 2 of frame 1 is 1 wide, not 2",
		"@ bat\n0 0\n0\n":      "row 2 has 1 frames, not 2",
		"@ bat\n?\n":           "'?' is not in the palette",
		"@ bat\n":              "no rows",
		"@ bat\n0\n@ bat\n0\n": "defined twice",
	} {
		if _, err := readSprites(spriteFile(grid)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", grid, err, want)
		}
	}
}

func TestBuiltInSpritesLoad(t *testing.T) {
	if sprites, err := Sprites(); err != nil || len(sprites) == 0 {
		t.Fatalf("%d sprites, error %v", len(sprites), err)
	}
}
