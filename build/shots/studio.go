package main

import (
	"bytes"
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

var stillSize, clipSize = image.Pt(1280, 720), image.Pt(640, 360)

const (
	clipLength = 5 * time.Second
	clipFrame  = 50 * time.Millisecond
)

// settings are those of a player who has had their lessons, and keeps the view steady.
const settings = `lessons_learned = ["moving", "gems", "cards", "aiming", "pings", "build", "revival",
	"shooting", "dashing", "healing", "scores"]
screen_shake = false
`

// studio takes pictures, and saves them in a folder.
type studio struct {
	*uidriver.Stage
	folder string
}

func (s *studio) open(size image.Point, args ...string) *uidriver.Game {
	return s.Open(uidriver.Launch{Args: args, Size: size, Settings: settings})
}

func (s *studio) still(game *uidriver.Game, name string) {
	var file bytes.Buffer
	frame, encoder := game.Still(), png.Encoder{CompressionLevel: png.BestCompression}
	s.must(encoder.Encode(&file, newPalette(256, frame).reduce(frame)))
	s.save(name+".png", file.Bytes())
}

// film tries again if a busy machine spoils a take, and keeps the most even one.
func (s *studio) film(name string, setUp func() *uidriver.Game) {
	const mostTakes = 3
	var best []*image.RGBA
	leastLate := time.Duration(math.MaxInt64)
	for take := 0; take < mostTakes && leastLate > clipFrame; take++ {
		game := setUp()
		if frames, late := game.Film(int(clipLength/clipFrame), clipFrame); late < leastLate {
			best, leastLate = frames, late
		}
		game.Close()
	}
	if leastLate > clipFrame {
		log.Printf("%s.gif stutters, with a frame %v late: take it again on an idle machine", name, leastLate.Round(time.Millisecond))
	}
	file, err := encodeClip(best, clipFrame)
	s.must(err)
	s.save(name+".gif", file)
}

func (s *studio) save(name string, file []byte) {
	s.must(os.WriteFile(filepath.Join(s.folder, name), file, 0o644))
	log.Printf("%s: %d kB", name, len(file)/1000)
}

func (s *studio) must(err error) {
	if err != nil {
		s.Fatal(err)
	}
}

func choose(game *uidriver.Game, label string) {
	game.Seek(label, func() { game.PressKey(ebiten.KeyArrowDown) })
	game.PressKey(ebiten.KeyEnter)
}
