//go:build e2e

package tour

import (
	"os"
	"path/filepath"
	"strings"
)

// changeSettings changes something on each tab. The later stops ping by the control that it binds.
func (t *tourist) changeSettings() {
	t.choose("Settings")
	t.sees("settings")
	t.choose("Damage numbers")
	t.saved("settings.toml", "damage_numbers = false")

	t.turnTab()
	t.choose("Screen shake")
	t.saved("settings.toml", "screen_shake = false")

	t.turnTab()
	t.goTo("Master volume")
	t.press(left)
	t.saved("settings.toml", "master_volume = 0.")

	t.turnTab()
	t.choose("Voice chat")
	t.saved("settings.toml", `voice = "push"`)
	t.looks()
	t.press(left)
	t.saved("settings.toml", `voice = "off"`)

	t.turnTab()
	const rowsAbovePing = 14
	for range rowsAbovePing {
		t.press(down)
	}
	t.press(accept)
	t.press(newPing)
	if _, onPad := t.hands.(gamepad); onPad {
		t.saved("settings.toml", `ping = "PadLB"`)
	} else {
		t.saved("settings.toml", `ping = "G"`)
	}
	t.press(back)
}

func (t *tourist) turnTab() {
	t.press(nextTab)
	t.looks()
}

// saved waits for a line of a file in the home folder to begin so.
func (t *tourist) saved(name, line string) {
	t.game.Until(name+" has "+line, func() bool {
		file, _ := os.ReadFile(filepath.Join(t.game.Home, name)) // it may be yet to come
		return strings.Contains(string(file), "\n"+line)
	})
}

func (t *tourist) readCodex() {
	const chapters = 6
	t.choose("Codex")
	t.sees("codex")
	for range chapters - 1 {
		t.turnTab()
		t.press(right)
	}
	t.press(back)
}

func (t *tourist) readHistory() {
	t.choose("History")
	t.sees("history")
	t.press(back)
}
