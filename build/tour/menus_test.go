//go:build e2e

package tour

import (
	"os"
	"path/filepath"
	"strings"
)

// changeSettings changes something on each tab. It rebinds ping, and later steps use the new binding.
func (t *tester) changeSettings() {
	t.choose("Settings")
	t.expectScreen("settings")
	t.choose("Damage numbers")
	t.awaitSaved("settings.toml", "damage_numbers = false")

	t.goToNextTab()
	t.choose("Screen shake")
	t.awaitSaved("settings.toml", "screen_shake = false")

	t.goToNextTab()
	t.moveFocusTo("Master volume")
	t.press(left)
	t.awaitSaved("settings.toml", "master_volume = 0.")

	t.goToNextTab()
	t.choose("Voice chat")
	t.awaitSaved("settings.toml", `voice = "push"`)
	t.checkFrameDraws()
	t.press(left)
	t.awaitSaved("settings.toml", `voice = "off"`)

	t.goToNextTab()
	const rowsAbovePing = 14
	for range rowsAbovePing {
		t.press(down)
	}
	t.press(accept)
	t.press(newPing)
	if _, onPad := t.inputDevice.(gamepad); onPad {
		t.awaitSaved("settings.toml", `ping = "PadLB"`)
	} else {
		t.awaitSaved("settings.toml", `ping = "G"`)
	}

	t.goToNextTab() // Network
	t.press(back)
}

func (t *tester) goToNextTab() {
	t.press(nextTab)
	t.checkFrameDraws()
}

// awaitSaved waits until a file in the home folder has a line with the given prefix.
func (t *tester) awaitSaved(name, line string) {
	t.game.RunUntil(name+" has "+line, func() bool {
		file, _ := os.ReadFile(filepath.Join(t.game.Home, name)) // it may not exist yet
		return strings.Contains(string(file), "\n"+line)
	})
}

func (t *tester) visitCodex() {
	const chapters = 19
	t.choose("Codex")
	t.expectScreen("codex")
	for range chapters - 1 {
		t.goToNextTab()
		t.press(right)
	}
	t.press(back)
}

func (t *tester) visitHistory() {
	t.choose("History")
	t.expectScreen("history")
	t.goToNextTab() // Bests
	t.goToNextTab() // Friends
	t.press(back)
}
