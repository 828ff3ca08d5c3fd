package widget

import "altair/ui/internal/canvas"

type screenKey struct {
	does  keyRole
	label string
	types rune
}

type keyRole uint8

const (
	typeKey keyRole = iota
	shiftKey
	eraseKey
	pasteKey
	finishKey
	abandonKey
)

// CodeKeyboard has the characters of an invite code, and the signs of a numeric address.
func CodeKeyboard(finish string) Keyboard {
	return Keyboard{font: canvas.Heading, rows: append(characterRows("0123456789.:", "ABCDEFGHJKMN", "PQRSTVWXYZ[]"),
		[]screenKey{{does: abandonKey, label: "Back"}, {does: pasteKey, label: "Paste"}, {does: eraseKey, label: "Erase"}, {does: finishKey, label: finish}})}
}

func nameKeyboard() Keyboard {
	return Keyboard{font: canvas.Body, rows: append(characterRows("abcdefghij", "klmnopqrst", "uvwxyz-_.'", "1234567890"),
		[]screenKey{{does: shiftKey, label: "Shift"}, {label: "Space", types: ' '}, {does: eraseKey, label: "Erase"}, {does: finishKey, label: "Done"}})}
}

func characterRows(lines ...string) [][]screenKey {
	rows := make([][]screenKey, len(lines))
	for i, line := range lines {
		for _, character := range line {
			rows[i] = append(rows[i], screenKey{types: character})
		}
	}
	return rows
}
