package widget

import "altair/ui/internal/canvas"

type screenKey struct {
	role  keyRole
	label string
	char  rune
}

type keyRole uint8

const (
	characterKey keyRole = iota
	shiftKey
	eraseKey
	pasteKey
	finishKey
	cancelKey
)

// NewCodeKeyboard has the characters of an invite code, and the signs of a numeric address.
func NewCodeKeyboard(finish string) Keyboard {
	return Keyboard{font: canvas.Heading, rows: append(characterRows("0123456789.:", "ABCDEFGHJKMN", "PQRSTVWXYZ[]"),
		[]screenKey{{role: cancelKey, label: "Back"}, {role: pasteKey, label: "Paste"}, {role: eraseKey, label: "Erase"}, {role: finishKey, label: finish}})}
}

func newNameKeyboard() Keyboard {
	return Keyboard{font: canvas.Body, rows: append(characterRows("abcdefghij", "klmnopqrst", "uvwxyz-_.'", "1234567890"),
		[]screenKey{{role: shiftKey, label: "Shift"}, {label: "Space", char: ' '}, {role: eraseKey, label: "Erase"}, {role: finishKey, label: "Done"}})}
}

func characterRows(lines ...string) [][]screenKey {
	rows := make([][]screenKey, len(lines))
	for i, line := range lines {
		for _, character := range line {
			rows[i] = append(rows[i], screenKey{char: character})
		}
	}
	return rows
}
