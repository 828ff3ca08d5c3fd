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
	"flag"
	"log"
	"os"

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
