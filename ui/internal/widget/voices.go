package widget

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// Voices is voice chat as it is shown beside names. A machine's stands at its first player's seat.
// A nil Voices shows nothing.
type Voices struct {
	On, Muted, Speaking world.SeatSet
	// Pushes says that this machine speaks while a key is held.
	Pushes bool
}

// Heard is those who are speaking, and are not muted.
func (v *Voices) Heard() world.SeatSet {
	if v == nil {
		return 0
	}
	return v.On & v.Speaking &^ v.Muted
}

// Mark draws a seat's icon at the end of a line, and cuts off its room. A seat with voice off takes none.
func (v *Voices) Mark(c *canvas.Canvas, line *image.Rectangle, id world.SeatID) {
	if v == nil || !v.On.Has(id) {
		return
	}
	switch box := canvas.CutRight(line, GlyphSize+2); {
	case v.Muted.Has(id):
		c.Sprite(box, "glyph/muted")
	case v.Speaking.Has(id):
		Speaking(c, box)
	default:
		c.Sprite(box, "glyph/voice")
	}
}

// Speaking draws the icon of someone who is heard.
func Speaking(c *canvas.Canvas, box image.Rectangle) {
	c.Picture(box, canvas.Picture{Name: "glyph/speaking", Frame: int(c.Now / (fixed.Second / 6))})
}

// TalkHint draws the key to talk at the start of a line, if one is needed.
func (v *Voices) TalkHint(c *canvas.Canvas, line image.Rectangle, key string) {
	if v != nil && v.Pushes {
		hint := Hint{Key: key, Does: "Talk"}
		ShadedHints(c, canvas.CutLeft(&line, hint.Width(c)+2*Gap), hint)
	}
}
