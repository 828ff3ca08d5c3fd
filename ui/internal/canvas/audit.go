package canvas

import (
	"fmt"
	"image"
	"slices"
)

// Audit checks the text of each frame, for the tests and for the pseudo-language.
type Audit struct {
	// Texts is every line drawn since Begin.
	Texts []string
	// Problems describes each line that was clipped, left the window or overlapped another.
	Problems []string

	visible []drawnText
}

type drawnText struct {
	text   string
	pixels image.Rectangle
}

func (a *Audit) reset() {
	if a != nil {
		*a = Audit{}
	}
}

func (a *Audit) addClipped(text string) {
	if a != nil {
		a.Problems = append(a.Problems, fmt.Sprintf("%q is clipped", text))
	}
}

// addText checks a line that was drawn over these pixels of a window.
func (a *Audit) addText(text string, pixels, window image.Rectangle) {
	if a == nil || pixels.Empty() {
		return
	}
	pixels = pixels.Inset(1) // a glyph's shadow may touch its neighbour
	if !pixels.In(window) {
		a.Problems = append(a.Problems, fmt.Sprintf("%q leaves the window", text))
	}
	for _, other := range a.visible {
		if other.text != text && other.pixels.Overlaps(pixels) { // the same text twice is a drop shadow
			a.Problems = append(a.Problems, fmt.Sprintf("%q overlaps %q", text, other.text))
		}
	}
	a.Texts, a.visible = append(a.Texts, text), append(a.visible, drawnText{text, pixels})
}

// cover forgets the text under a panel, since a dialog or a popup is meant to hide what is behind it.
func (a *Audit) cover(pixels image.Rectangle) {
	if a != nil {
		a.visible = slices.DeleteFunc(a.visible, func(t drawnText) bool { return t.pixels.Overlaps(pixels) })
	}
}
