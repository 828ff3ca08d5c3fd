package ui

import "github.com/hajimehoshi/ebiten/v2"

// ProbeDisplay opens a window that nobody sees, and closes it. It belongs in a short-lived child:
// a process has only one window in its life, and a bad driver may crash or hang it.
func ProbeDisplay() error {
	ebiten.SetWindowVisible(false)
	return ebiten.RunGameWithOptions(blank{}, &ebiten.RunGameOptions{InitUnfocused: true, SkipTaskbar: true})
}

type blank struct{}

func (blank) Update() error              { return ebiten.Termination }
func (blank) Draw(*ebiten.Image)         {}
func (blank) Layout(int, int) (int, int) { return 1, 1 }
