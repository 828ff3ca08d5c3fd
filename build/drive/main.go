// Command drive runs a script of input steps against the real game, and saves screenshots. It reads the script from
// standard input, with steps separated by newlines or semicolons, and passes its arguments to the game.
//
//	echo 'plug; seek Practice; pad a; screen practice; shot practice.png' | build/sandbox go run ./build/drive --lan
//
// The steps are:
//
//	key Enter, keydown W, keyup W   a key, by Ebitengine's name for it
//	type TEXT                       characters
//	point X Y, click, scroll N      the mouse, in the window's pixels
//	plug, pull                      the gamepad
//	use 2                           select gamepad 1 to 4 for the following steps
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
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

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
	game := display.StartGame(uidriver.Options{Args: os.Args[1:]})
	defer game.Close()
	steps, padSteps := scriptSteps(game), gamepadScriptSteps(game)
	for line := range strings.FieldsFuncSeq(script, func(r rune) bool { return r == ';' || r == '\n' }) {
		verb, argument, _ := strings.Cut(strings.TrimSpace(line), " ")
		var err error
		switch {
		case verb == "":
		case steps[verb] != nil:
			err = steps[verb](argument)
		case padSteps[verb] == nil:
			err = errors.New("no such step")
		case !game.IsPadPlugged():
			err = errors.New("plug the pad in first")
		default:
			err = padSteps[verb](argument)
		}
		if err != nil {
			display.Fatal(fmt.Errorf("%s %s: %w", verb, argument, err))
		}
	}
}

// step runs one step of a script, given the text after its verb.
type step func(argument string) error

func scriptSteps(game *uidriver.Game) map[string]step {
	pressDown := func() {
		if game.IsPadPlugged() {
			game.PressButton(ebiten.StandardGamepadButtonLeftBottom)
		} else {
			game.PressKey(ebiten.KeyArrowDown)
		}
	}
	return map[string]step{
		"key":     stepWithParsedArg(parseKey, game.PressKey),
		"keydown": stepWithParsedArg(parseKey, game.HoldKey),
		"keyup":   stepWithParsedArg(parseKey, game.ReleaseKey),
		"type":    stepWithTextArg(game.Type),
		"point":   stepWithParsedArg(parsePair[int], func(p [2]int) { game.MoveMouse(image.Pt(p[0], p[1])) }),
		"click":   stepWithTextArg(func(string) { game.Click(ebiten.MouseButtonLeft) }),
		"scroll":  stepWithParsedArg(func(text string) (float64, error) { return strconv.ParseFloat(text, 64) }, game.Scroll),
		"plug":    stepWithTextArg(func(string) { game.PlugPad() }),
		"pull":    stepWithTextArg(func(string) { game.UnplugPad() }),
		"use":     stepWithParsedArg(nameParser[int]("1", "2", "3", "4"), game.SelectPad),
		"seek":    stepWithTextArg(func(label string) { game.MoveFocusTo(label, pressDown) }),
		"screen":  stepWithTextArg(game.AwaitScreen),
		"await":   stepWithTextArg(func(pattern string) { game.AwaitLog(pattern) }),
		"wait":    stepWithParsedArg(time.ParseDuration, game.RunFor),
		"size":    stepWithParsedArg(parsePair[int], func(p [2]int) { game.Resize(image.Pt(max(p[0], 1), max(p[1], 1))) }),
		"shot": func(path string) error {
			file, err := os.Create(path)
			if err != nil {
				return err
			}
			return errors.Join(png.Encode(file, game.Screenshot()), file.Close())
		},
	}
}

// gamepadScriptSteps returns the steps that need a gamepad to be plugged in.
func gamepadScriptSteps(game *uidriver.Game) map[string]step {
	parseButton := nameParser[ebiten.StandardGamepadButton](buttonNames...)
	moveStick := func(x, y ebiten.StandardGamepadAxis) step {
		return stepWithParsedArg(parsePair[float64], func(p [2]float64) {
			game.SetAxis(x, p[0])
			game.SetAxis(y, p[1])
		})
	}
	return map[string]step{
		"join":    stepWithTextArg(func(string) { game.JoinByPad() }),
		"pad":     stepWithParsedArg(parseButton, game.PressButton),
		"paddown": stepWithParsedArg(parseButton, game.HoldButton),
		"padup":   stepWithParsedArg(parseButton, game.ReleaseButton),
		"stick":   moveStick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical),
		"aim":     moveStick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical),
	}
}

// stepWithParsedArg makes a step that parses its argument, and uses it if it is valid.
func stepWithParsedArg[T any](parse func(string) (T, error), use func(T)) step {
	return func(argument string) error {
		value, err := parse(argument)
		if err == nil {
			use(value)
		}
		return err
	}
}

func stepWithTextArg(use func(string)) step {
	return stepWithParsedArg(func(text string) (string, error) { return text, nil }, use)
}

func parseKey(name string) (key ebiten.Key, err error) {
	err = key.UnmarshalText([]byte(name))
	return key, err
}

func parsePair[T int | float64](text string) (pair [2]T, err error) {
	_, err = fmt.Sscan(text, &pair[0], &pair[1])
	return pair, err
}

// nameParser returns a parser that gives a name's index.
func nameParser[T ~int](names ...string) func(string) (T, error) {
	return func(name string) (T, error) {
		if i := slices.Index(names, name); i >= 0 {
			return T(i), nil
		}
		return 0, fmt.Errorf("want one of %v", names)
	}
}

// buttonNames are in the order of the standard layout.
var buttonNames = []string{"a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs", "up", "down", "left", "right"}
