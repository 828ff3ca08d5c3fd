// Command packaging writes the icons and licence files that build/release puts in the packages. The other files in this
// folder describe the packages.
//
//	go run ./build/packaging FOLDER
package main

import (
	"log"
	"os"
	"path/filepath"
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
