package menu

import (
	"slices"
	"testing"

	"altair/ui/internal/action"
	"altair/ui/internal/input"
)

// spy records what the stack does with it. Back closes it.
type spy struct {
	name     string
	log      *[]string
	onUpdate func()
}

func (s *spy) Name() string { return s.name }
func (s *spy) Draw()        { *s.log = append(*s.log, "draw "+s.name) }

func (s *spy) Update(in *input.State) bool {
	if in.Pressed == 0 {
		*s.log = append(*s.log, "idle "+s.name)
	} else {
		*s.log = append(*s.log, "input "+s.name)
	}
	if s.onUpdate != nil {
		s.onUpdate()
	}
	return !in.Consume(action.Back)
}

type overlaySpy struct{ spy }

func (*overlaySpy) IsOverlay() {}

func TestTheStackRoutesInputAndDrawsWhatIsVisible(t *testing.T) {
	var stack Stack
	var log []string
	frame := func(act action.Action, visibility Visibility, want ...string) {
		t.Helper()
		log = nil
		stack.Update(&input.State{Pressed: action.SetOf(act)})
		stack.LayOut()
		if stack.Draw(); !slices.Equal(log, want) || stack.BottomVisibility() != visibility {
			t.Errorf("got %q with visibility %d, want %q with %d", log, stack.BottomVisibility(), want, visibility)
		}
	}
	run, pause := &spy{name: "run", log: &log}, &overlaySpy{spy{name: "pause", log: &log}}
	opens := func(s *spy, next Screen) { s.onUpdate = func() { s.onUpdate = nil; stack.Push(next) } }

	stack.Reset(run)
	frame(action.Back, OnTop, "input run", "idle run", "draw run") // the bottom screen cannot close
	opens(run, pause)
	frame(action.Accept, UnderOverlay, "input run", "idle pause", "draw run", "draw pause")
	opens(&pause.spy, &spy{name: "settings", log: &log})
	frame(action.Accept, Hidden, "idle run", "input pause", "idle settings", "draw settings")
	frame(action.Accept, Hidden, "idle run", "input settings", "draw settings")
	frame(action.Back, UnderOverlay, "idle run", "input settings", "idle pause", "draw run", "draw pause")

	// A dialog that the bottom screen opens must not get a press that was meant for another screen.
	opens(run, &spy{name: "question", log: &log})
	frame(action.Accept, Hidden, "idle run", "idle question", "draw question")
}
