package main

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/build/internal/uidriver"
)

// buttonNames are in the order of the standard layout.
var buttonNames = []string{"a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs", "up", "down", "left", "right"}

type driver struct{ *uidriver.Game }

func (d *driver) runStep(verb, rest string) error {
	switch verb {
	case "":
	case "key":
		return withKey(rest, d.PressKey)
	case "keydown":
		return withKey(rest, d.HoldKey)
	case "keyup":
		return withKey(rest, d.ReleaseKey)
	case "type":
		d.Type(rest)
	case "point":
		return withPair(rest, func(x, y int) { d.MoveMouse(image.Pt(x, y)) })
	case "click":
		d.Click(ebiten.MouseButtonLeft)
	case "scroll":
		return withPair("0 "+rest, func(_, notches float64) { d.Scroll(notches) })
	case "plug":
		d.PlugPad()
	case "pull":
		d.UnplugPad()
	case "use":
		number := slices.Index([]string{"1", "2", "3", "4"}, rest)
		if number < 0 {
			return errors.New("want a pad from 1 to 4")
		}
		d.SelectPad(number)
	case "join", "pad", "paddown", "padup", "stick", "aim":
		return d.runPadStep(verb, rest)
	case "seek":
		d.MoveFocusTo(rest, d.pressDown)
	case "screen":
		d.AwaitScreen(rest)
	case "await":
		d.AwaitLog(rest)
	case "wait":
		duration, err := time.ParseDuration(rest)
		d.RunFor(duration)
		return err
	case "size":
		return withPair(rest, func(width, height int) { d.Resize(image.Pt(max(width, 1), max(height, 1))) })
	case "shot":
		return d.saveScreenshot(rest)
	default:
		return errors.New("no such step")
	}
	return nil
}

func (d *driver) runPadStep(verb, rest string) error {
	if !d.IsPadPlugged() {
		return errors.New("plug the pad in first")
	}
	switch verb {
	case "join":
		d.JoinByPad()
		return nil
	case "pad":
		return withButton(rest, d.PressButton)
	case "paddown":
		return withButton(rest, d.HoldButton)
	case "padup":
		return withButton(rest, d.ReleaseButton)
	case "stick":
		return d.moveStick(rest, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
	}
	return d.moveStick(rest, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
}

func (d *driver) moveStick(pair string, across, down ebiten.StandardGamepadAxis) error {
	return withPair(pair, func(x, y float64) {
		d.SetAxis(across, x)
		d.SetAxis(down, y)
	})
}

func (d *driver) pressDown() {
	if d.IsPadPlugged() {
		d.PressButton(ebiten.StandardGamepadButtonLeftBottom)
	} else {
		d.PressKey(ebiten.KeyArrowDown)
	}
}

func (d *driver) saveScreenshot(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, d.Screenshot()), file.Close())
}

func withKey(name string, use func(ebiten.Key)) error {
	var key ebiten.Key
	if err := key.UnmarshalText([]byte(name)); err != nil {
		return err
	}
	use(key)
	return nil
}

func withButton(name string, use func(ebiten.StandardGamepadButton)) error {
	button := slices.Index(buttonNames, name)
	if button < 0 {
		return fmt.Errorf("want one of %v", buttonNames)
	}
	use(ebiten.StandardGamepadButton(button))
	return nil
}

func withPair[T int | float64](pair string, use func(x, y T)) error {
	var x, y T
	if _, err := fmt.Sscan(pair, &x, &y); err != nil {
		return err
	}
	use(x, y)
	return nil
}
