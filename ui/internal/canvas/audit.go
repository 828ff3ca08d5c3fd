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
	// Problems describes each line that was clipped, split a word, left the window, overlapped another or was covered.
	Problems []string

	visible  []drawnText
	floating bool // inside AllowTextOverlap
}

type drawnText struct {
	text   string
	pixels image.Rectangle
}

// AllowTextOverlap runs draw, whose text may leave the window and overlap what is drawn before or after it, as
// labels that follow things in the world do.
func (c *Canvas) AllowTextOverlap(draw func()) { c.Audit.checkSeparately(true, draw) }

// MarkOverlay tells the audit that a dialog or a popup is about to be drawn in a box, and is meant to hide the text there.
func (c *Canvas) MarkOverlay(box image.Rectangle) {
	if a := c.Audit; a != nil {
		a.visible = slices.DeleteFunc(a.visible, func(t drawnText) bool { return t.pixels.Overlaps(c.pixelRect(box)) })
	}
}

// checkSeparately checks the text of draw only against itself.
func (a *Audit) checkSeparately(floating bool, draw func()) {
	if a != nil {
		outside := *a
		a.visible, a.floating = nil, floating
		defer func() { a.visible, a.floating = outside.visible, outside.floating }()
	}
	draw()
}

func (a *Audit) report(format string, args ...any) {
	if a != nil {
		a.Problems = append(a.Problems, fmt.Sprintf(format, args...))
	}
}

func (a *Audit) addText(text string, pixels, window image.Rectangle) {
	if pixels.Empty() {
		return
	}
	inner := pixels.Inset(1) // boxes round to pixels
	if !inner.In(window) && !a.floating {
		a.report("%q leaves the window", text)
	}
	for _, other := range a.visible {
		isDropShadow := other.text == text && pixels.In(other.pixels.Inset(-pixels.Dy()/2))
		if other.pixels.Overlaps(inner) && !isDropShadow {
			a.report("%q overlaps %q", text, other.text)
		}
	}
	a.Texts, a.visible = append(a.Texts, text), append(a.visible, drawnText{text, pixels})
}

// addFill reports the text that an opaque fill covers, even in part.
func (a *Audit) addFill(pixels image.Rectangle) {
	a.visible = slices.DeleteFunc(a.visible, func(t drawnText) bool {
		covered := t.pixels.Inset(1).Overlaps(pixels)
		if covered {
			a.report("%q is covered by a fill", t.text)
		}
		return covered
	})
}
