package menu

import (
	"log/slog"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/ui/internal/input"
)

// Stack is the open screens. The top one gets the input and is drawn. The bottom one is updated even when
// covered, with empty input, because a run or a lobby goes on under a menu. It never closes itself.
type Stack struct {
	screens []Screen
	laidOut Screen // the top screen as of the last LayOut
}

// Overlay is a screen that is drawn over the one beneath it, instead of hiding it.
type Overlay interface {
	Screen
	IsOverlay()
}

// Background is a bottom screen that paints what lies behind the whole stack.
type Background interface {
	DrawBackground(f Frame, visibility Visibility)
}

// Frame is what drawing a scene needs, beyond the canvas.
type Frame struct {
	Window  *ebiten.Image
	Elapsed time.Duration // since the previous frame
}

// Visibility is how much of the bottom screen shows.
type Visibility uint8

const (
	OnTop Visibility = iota
	UnderOverlay
	Hidden
)

// Reset replaces all the screens with one.
func (s *Stack) Reset(bottom Screen) { s.screens = []Screen{bottom} }

// Push is the usual Context.Open.
func (s *Stack) Push(screen Screen) { s.screens = append(s.screens, screen) }

// CloseMenus is the usual Context.CloseMenus.
func (s *Stack) CloseMenus() (closed bool) {
	closed, s.screens = len(s.screens) > 1, s.screens[:1]
	return closed
}

func (s *Stack) Bottom() Screen { return s.screens[0] }

func (s *Stack) Top() Screen { return s.screens[len(s.screens)-1] }

// Update gives a tick's input to the top screen.
func (s *Stack) Update(in *input.State) {
	top := len(s.screens) - 1
	if top > 0 {
		s.Bottom().Update(&input.State{})
	}
	if top == len(s.screens)-1 { // or else the bottom screen has just opened another
		s.updateTop(in)
	}
}

func (s *Stack) updateTop(in *input.State) {
	if top := len(s.screens) - 1; !s.Top().Update(in) && top > 0 {
		s.screens = s.screens[:top]
	}
}

// LayOut must come between a change of screens and Draw. It gives a new top screen one update with empty
// input, since that is where screens lay out their controls. Scripts that drive the window read its log line.
func (s *Stack) LayOut() {
	for s.laidOut != s.Top() {
		s.laidOut = s.Top()
		slog.Debug("screen", "name", s.laidOut.Name())
		s.updateTop(&input.State{})
	}
}

// Draw paints the top screen, over any that show through it.
func (s *Stack) Draw() {
	for _, screen := range s.screens[s.lowestVisible():] {
		screen.Draw()
	}
}

func (s *Stack) BottomVisibility() Visibility {
	switch {
	case len(s.screens) == 1:
		return OnTop
	case s.lowestVisible() == 0:
		return UnderOverlay
	}
	return Hidden
}

func (s *Stack) lowestVisible() int {
	for i := len(s.screens) - 1; i > 0; i-- {
		if _, isOverlay := s.screens[i].(Overlay); !isOverlay {
			return i
		}
	}
	return 0
}
