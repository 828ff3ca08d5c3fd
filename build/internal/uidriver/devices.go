package uidriver

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// Every input is followed by a tick, so that the game sees each one.

// HoldKey leaves a key down until ReleaseKey.
func (g *Game) HoldKey(key ebiten.Key) {
	g.vm.PressKey(key)
	g.Tick(1)
}

func (g *Game) ReleaseKey(key ebiten.Key) {
	g.vm.ReleaseKey(key)
	g.Tick(1)
}

// PressKey presses and releases a key. It types no text.
func (g *Game) PressKey(key ebiten.Key) {
	g.HoldKey(key)
	g.ReleaseKey(key)
}

func (g *Game) Type(text string) {
	for _, character := range text {
		g.vm.TypeRune(character)
		g.Tick(1)
	}
}

// MoveMouse moves the mouse to a pixel of the window.
func (g *Game) MoveMouse(at image.Point) {
	g.vm.MoveCursor(float64(at.X), float64(at.Y))
	g.Tick(1)
}

func (g *Game) Click(button ebiten.MouseButton) {
	g.vm.PressMouseButton(button)
	g.Tick(1)
	g.vm.ReleaseMouseButton(button)
	g.Tick(1)
}

// Scroll turns the wheel. Up is positive.
func (g *Game) Scroll(notches float64) {
	g.vm.ScrollWheel(0, notches)
	g.Tick(1)
}

// maxPads is how many can be plugged in.
const maxPads = 4

// SelectPad chooses the pad that the calls below use. The default is 0, the first.
func (g *Game) SelectPad(number int) { g.activePad = number }

// IsPadPlugged reports whether the selected pad is connected.
func (g *Game) IsPadPlugged() bool { return g.pads[g.activePad] != nil }

// PlugPad connects a gamepad of the standard layout, at rest.
func (g *Game) PlugPad() {
	pad := &vmhost.GamepadState{
		ID:              ebiten.GamepadID(g.activePad),
		Name:            "Virtual gamepad",
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}
	for axis := range ebiten.StandardGamepadAxisMax + 1 {
		pad.StandardAxes[axis] = 0
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	}
	g.pads[g.activePad] = pad
	g.sendPads()
}

func (g *Game) UnplugPad() {
	g.pads[g.activePad] = nil
	g.sendPads()
}

// HoldButton leaves a button of the selected pad down until ReleaseButton.
func (g *Game) HoldButton(button ebiten.StandardGamepadButton) {
	g.pads[g.activePad].StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
	g.sendPads()
}

func (g *Game) ReleaseButton(button ebiten.StandardGamepadButton) {
	g.pads[g.activePad].StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	g.sendPads()
}

func (g *Game) PressButton(button ebiten.StandardGamepadButton) {
	g.HoldButton(button)
	g.ReleaseButton(button)
}

// SetAxis leaves an axis of the selected pad at a value from -1 to 1.
func (g *Game) SetAxis(axis ebiten.StandardGamepadAxis, value float64) {
	g.pads[g.activePad].StandardAxes[axis] = value
	g.sendPads()
}

// JoinByPad holds Start on the selected pad until its player has a seat.
func (g *Game) JoinByPad() {
	g.HoldButton(ebiten.StandardGamepadButtonCenterRight)
	g.AwaitLog("couch player seated")
	g.ReleaseButton(ebiten.StandardGamepadButtonCenterRight)
}

func (g *Game) sendPads() {
	var plugged []vmhost.GamepadState
	for _, pad := range g.pads {
		if pad != nil {
			plugged = append(plugged, *pad)
		}
	}
	g.vm.UpdateGamepads(plugged)
	g.Tick(1)
}
