package main

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"strings"
	"testing"
)

func TestTheLicencesCoverGoTheModulesAndTheFonts(t *testing.T) {
	text, err := platforms[0].licenceText()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"The ALTAIR authors", "Go's runtime", "github.com/pion/webrtc/v4 v4.", "Dmitry Goncharov",
		"Eclipse Distribution License - v 1.0", "SIL OPEN FONT LICENSE", "Press Start", "Terminus Font", "Kim Jeong-Hwan",
	} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("no %q", want)
		}
	}
	if bytes.Contains(text, []byte("go-cmp")) {
		t.Error("a module that only tests use is listed")
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	folder := t.TempDir()
	bare := module{Path: "example.org/bare", Dir: folder, packages: []string{folder}}
	if paths, err := bare.licenceFiles(); err == nil || !strings.Contains(err.Error(), bare.Path) {
		t.Errorf("found %v, with the error %v", paths, err)
	}
}

func TestIconFilesContainImagesOfTheRightSizes(t *testing.T) {
	sprite, err := appIcon()
	if err != nil {
		t.Fatal(err)
	}
	width := func(file []byte) int {
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		return picture.Bounds().Dx()
	}
	windows := encodeICO(sprite)
	for i := range int(windows[4]) {
		entry := windows[6+16*i:]
		length, start := binary.LittleEndian.Uint32(entry[8:]), binary.LittleEndian.Uint32(entry[12:])
		if got := width(windows[start : start+length]); byte(got) != entry[0] {
			t.Errorf("picture %d of the .ico is %d wide, and listed as %d", i, got, entry[0])
		}
	}
	for rest, want := encodeICNS(sprite)[8:], 32; want <= 1024; want *= 2 {
		length := binary.BigEndian.Uint32(rest[4:])
		if got := width(rest[8:length]); got != want {
			t.Errorf("%s of the .icns is %d wide, want %d", rest[:4], got, want)
		}
		rest = rest[length:]
	}
}
