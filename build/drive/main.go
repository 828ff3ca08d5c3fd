// Command drive plays a script of steps on the real game, and saves pictures of it. The script comes
// on standard input, a step to a line or between semicolons, and the arguments go to the game.
//
//	echo 'plug; seek Practice; pad a; screen practice; shot practice.png' | build/sandbox go run ./build/drive --lan
//
// The steps are:
//
//	key Enter, keydown W, keyup W   a key, by Ebitengine's name for it
//	type TEXT                       characters
//	point X Y, click, scroll N      the mouse, in the window's pixels
//	plug, pull                      the gamepad
//	use 2                           which of four gamepads the steps work, from the first
//	join                            hold its Start until it has a player of its own
//	pad a, paddown lb, padup lb     a b x y lb rb lt rt back start ls rs up down left right
//	stick X Y, aim X Y              its left and right sticks, from -1 to 1
//	seek LABEL                      press down, on the pad if it is plugged, until a control has the focus
//	screen NAME                     wait for a screen
//	await PATTERN                   wait for a regular expression in the log
//	wait 2s                         let time pass
//	size W H                        resize the window, from 1280 720
//	shot FILE                       save a PNG
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"altair/build/internal/uidriver"
)

func main() {
	log.SetFlags(0)
	script, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	if err := uidriver.Run(func(display *uidriver.Display) { runScript(display, string(script)) }); err != nil {
		log.Fatal(err)
	}
}

func runScript(display *uidriver.Display, script string) {
	d := driver{Game: display.StartGame(uidriver.Options{Args: os.Args[1:]})}
	defer d.Close()
	for step := range strings.FieldsFuncSeq(script, func(r rune) bool { return r == ';' || r == '\n' }) {
		verb, rest, _ := strings.Cut(strings.TrimSpace(step), " ")
		if err := d.runStep(verb, rest); err != nil {
			display.Fatal(fmt.Errorf("%s %s: %w", verb, rest, err))
		}
	}
}
