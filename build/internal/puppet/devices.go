package puppet

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// Every change of a device is followed by a tick, so that the game sees each of them.

// HoldKey leaves a key down until ReleaseKey.
func (g *Game) HoldKey(key ebiten.Key) {
	g.guest.PressKey(key)
	g.Tick(1)
}

func (g *Game) ReleaseKey(key ebiten.Key) {
	g.guest.ReleaseKey(key)
	g.Tick(1)
}

// PressKey taps a key, which types nothing.
func (g *Game) PressKey(key ebiten.Key) {
	g.HoldKey(key)
	g.ReleaseKey(key)
}

func (g *Game) Type(text string) {
	for _, character := range text {
		g.guest.TypeRune(character)
		g.Tick(1)
	}
}

// Point moves the mouse to a pixel of the window.
func (g *Game) Point(at image.Point) {
	g.guest.MoveCursor(float64(at.X), float64(at.Y))
	g.Tick(1)
}

func (g *Game) Click(button ebiten.MouseButton) {
	g.guest.PressMouseButton(button)
	g.Tick(1)
	g.guest.ReleaseMouseButton(button)
	g.Tick(1)
}

// Scroll turns the wheel. Up is positive.
func (g *Game) Scroll(notches float64) {
	g.guest.ScrollWheel(0, notches)
	g.Tick(1)
}

// PlugPad connects a gamepad of the standard layout, at rest.
func (g *Game) PlugPad() {
	g.pad = vmhost.GamepadState{
		Name:            "Puppet's pad",
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}
	for axis := range ebiten.StandardGamepadAxisMax + 1 {
		g.pad.StandardAxes[axis] = 0
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		g.pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	}
	g.sendPad()
}

func (g *Game) PullPad() {
	g.guest.UpdateGamepads(nil)
	g.Tick(1)
}

// HoldButton leaves a button of the plugged pad down until ReleaseButton.
func (g *Game) HoldButton(button ebiten.StandardGamepadButton) {
	g.pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
	g.sendPad()
}

func (g *Game) ReleaseButton(button ebiten.StandardGamepadButton) {
	g.pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	g.sendPad()
}

func (g *Game) PressButton(button ebiten.StandardGamepadButton) {
	g.HoldButton(button)
	g.ReleaseButton(button)
}

// Tilt leaves an axis of the plugged pad at a value from -1 to 1.
func (g *Game) Tilt(axis ebiten.StandardGamepadAxis, value float64) {
	g.pad.StandardAxes[axis] = value
	g.sendPad()
}

func (g *Game) sendPad() {
	g.guest.UpdateGamepads([]vmhost.GamepadState{g.pad})
	g.Tick(1)
}
