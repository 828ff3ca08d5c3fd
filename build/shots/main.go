// Command shots takes the docs' screenshots from the real game, with bots as teammates. The arguments name the scenes
// to capture; with none it captures them all.
//
//	build/sandbox go run ./build/shots
//	build/sandbox go run ./build/shots menus lobby boss cards horde swarm clip   # all but types and results, which are slow
//
// The seeds are fixed, but a session runs on the real clock, so no two captures are identical. The clip needs an idle
// machine.
package main

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"log"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/build/internal/uidriver"
)

func main() {
	log.SetFlags(0)
	folder := flag.String("o", "docs/pictures", "the folder to write to")
	flag.Parse()
	chosen, err := chooseScenes(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	if err := os.MkdirAll(*folder, 0o755); err != nil {
		log.Fatal(err)
	}
	err = uidriver.Run(func(display *uidriver.Display) {
		for _, scene := range chosen {
			scene.capture(&recorder{Display: display, folder: *folder})
		}
	})
	if err != nil {
		log.Fatal(err)
	}
}

var screenshotSize, clipSize = image.Pt(1280, 720), image.Pt(640, 360)

const (
	clipDuration      = 5 * time.Second
	clipFrameInterval = 50 * time.Millisecond
)

// settings turn off the tutorial hints and screen shake.
const settings = `lessons_learned = ["moving", "gems", "cards", "aiming", "pings", "build", "revival",
	"shooting", "dashing", "healing", "scores", "talents", "relics", "boss-chest", "reactions", "bonds", "hero-dash"]
screen_shake = false
`

// recorder takes pictures, and saves them in a folder.
type recorder struct {
	*uidriver.Display
	folder string
}

func (r *recorder) launchGame(size image.Point, args ...string) *uidriver.Game {
	return r.StartGame(uidriver.Options{Args: args, Size: size, Settings: settings})
}

func (r *recorder) saveScreenshot(game *uidriver.Game, name string) {
	var file bytes.Buffer
	frame, encoder := game.Screenshot(), png.Encoder{CompressionLevel: png.BestCompression}
	r.must(encoder.Encode(&file, newPalette(256, frame).quantize(frame)))
	r.writeFile(name+".png", file.Bytes())
}

// recordGIF retries if the machine was too busy to record on time, and keeps the smoothest attempt.
func (r *recorder) recordGIF(name string, setUp func() *uidriver.Game) {
	const maxAttempts = 3
	var best []*image.RGBA
	minLate := time.Duration(math.MaxInt64)
	for attempt := 0; attempt < maxAttempts && minLate > clipFrameInterval; attempt++ {
		game := setUp()
		if frames, late := game.RecordFrames(int(clipDuration/clipFrameInterval), clipFrameInterval); late < minLate {
			best, minLate = frames, late
		}
		game.Close()
	}
	if minLate > clipFrameInterval {
		log.Printf("%s.gif stutters, with a frame %v late: take it again on an idle machine", name, minLate.Round(time.Millisecond))
	}
	file, err := encodeClip(best, clipFrameInterval)
	r.must(err)
	r.writeFile(name+".gif", file)
}

func (r *recorder) writeFile(name string, file []byte) {
	r.must(os.WriteFile(filepath.Join(r.folder, name), file, 0o644))
	log.Printf("%s: %d kB", name, len(file)/1000)
}

func (r *recorder) must(err error) {
	if err != nil {
		r.Fatal(err)
	}
}

func pressButton(game *uidriver.Game, label string) {
	game.MoveFocusTo(label, func() { game.PressKey(ebiten.KeyArrowDown) })
	game.PressKey(ebiten.KeyEnter)
}
