// Command packaging writes the icons and licence files that build/release puts in the packages. The other files in this
// folder describe the packages.
//
//	go run ./build/packaging FOLDER
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/image/draw"

	"altair/assets"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: packaging FOLDER")
	}
	if err := writePackageFiles(os.Args[1]); err != nil {
		log.Fatal("packaging: ", err)
	}
}

func writePackageFiles(folder string) error {
	sprite, err := appIcon()
	if err != nil {
		return err
	}
	parts := map[string][]byte{"altair.png": scaledPNG(sprite, 256), "altair.ico": encodeICO(sprite), "altair.icns": encodeICNS(sprite)}
	for _, system := range platforms {
		if parts[system.goos+"/LICENCES.txt"], err = system.licenceText(); err != nil {
			return err
		}
	}
	for name, contents := range parts {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, contents, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// appIcon is the sprite that the window shows as its icon.
func appIcon() (image.Image, error) {
	sprites, err := assets.Sprites()
	if err != nil {
		return nil, err
	}
	for _, sprite := range sprites {
		if sprite.Name == "app-icon" {
			return sprite.Frames[0], nil
		}
	}
	return nil, errors.New("no sprite is named app-icon")
}

// scaledPNG uses nearest-neighbour scaling for whole multiples of the sprite's size, to keep the pixels sharp.
func scaledPNG(sprite image.Image, size int) []byte {
	var scaler draw.Scaler = draw.NearestNeighbor
	if size%sprite.Bounds().Dx() != 0 {
		scaler = draw.CatmullRom
	}
	scaled := image.NewRGBA(image.Rect(0, 0, size, size))
	scaler.Scale(scaled, scaled.Bounds(), sprite, sprite.Bounds(), draw.Src, nil)
	var file bytes.Buffer
	_ = png.Encode(&file, scaled) // writing to a buffer can't fail
	return file.Bytes()
}

// encodeICO returns a Windows icon file: a directory, and then a PNG for each size.
func encodeICO(sprite image.Image) []byte {
	const headerSize, entrySize = 6, 16
	sizes := []int{16, 32, 48, 64, 128, 256}
	directory := []byte{0, 0, 1, 0, byte(len(sizes)), 0}
	var pictures []byte
	for _, size := range sizes {
		picture := scaledPNG(sprite, size)
		directory = append(directory, byte(size), byte(size), 0, 0, 1, 0, 32, 0) // 0 means 256; one plane of 32 bits
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(picture)))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(headerSize+entrySize*len(sizes)+len(pictures)))
		pictures = append(pictures, picture...)
	}
	return append(directory, pictures...)
}

// encodeICNS returns a macOS icon file: one chunk that contains a chunk for each size.
func encodeICNS(sprite image.Image) []byte {
	sized := func(kind string, size int) []byte { return icnsChunk(kind, scaledPNG(sprite, size)) }
	return icnsChunk("icns", slices.Concat(
		sized("ic11", 32), sized("ic12", 64), sized("ic07", 128), sized("ic08", 256), sized("ic09", 512), sized("ic10", 1024),
	))
}

func icnsChunk(kind string, body []byte) []byte {
	const headerSize = 8
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(headerSize+len(body))), body...)
}
