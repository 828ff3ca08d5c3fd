package input

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/ui/internal/action"
)

func TestEachOfEbitenginesControlsHasANameInTheFile(t *testing.T) {
	for key := range ebiten.KeyMax + 1 {
		control, ok := action.ParseControl(key.String())
		if isSideless := string(control) == key.String()+"Left"; !ok || ebitenKeys[control] != key && !isSideless {
			t.Errorf("%v reads as %v", key, control)
		}
	}
	if len(action.MouseButtons) != int(ebiten.MouseButtonMax)+1 || len(action.PadButtons) != int(ebiten.StandardGamepadButtonMax)+1 {
		t.Error("the lists of buttons do not match Ebitengine's")
	}
}

func TestEachControlHasAPrompt(t *testing.T) {
	for _, r := range []*Reader{{}, {isPlayStation: true}} {
		for _, control := range slices.Concat(action.Keys, action.MouseButtons, action.PadButtons, []action.Control{action.None}) {
			if name := r.ControlName(control); name == "" || strings.HasPrefix(name, "key.") {
				t.Errorf("%v is shown as %q", control, name)
			}
		}
	}
}
