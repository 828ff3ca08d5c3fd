package widget

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// VoiceStatus is voice chat as it is shown beside names. A machine's stands at its first player's seat.
// A nil Voices shows nothing.
type VoiceStatus struct {
	On, Muted, Speaking world.SeatSet
	// PushToTalk says that this machine speaks while a key is held.
	PushToTalk bool
}

// Audible is those who are speaking, and are not muted.
func (v *VoiceStatus) Audible() world.SeatSet {
	if v == nil {
		return 0
	}
	return v.On & v.Speaking &^ v.Muted
}

// DrawIcon draws a seat's icon at the end of a line, and cuts off its room. A seat with voice off takes none.
func (v *VoiceStatus) DrawIcon(c *canvas.Canvas, line *image.Rectangle, id world.SeatID) {
	if v == nil || !v.On.Has(id) {
		return
	}
	switch box := canvas.CutRight(line, GlyphSize+2); {
	case v.Muted.Has(id):
		c.DrawSprite(box, "glyph/muted")
	case v.Speaking.Has(id):
		DrawSpeakingIcon(c, box)
	default:
		c.DrawSprite(box, "glyph/voice")
	}
}

// DrawSpeakingIcon draws the icon of someone who is heard.
func DrawSpeakingIcon(c *canvas.Canvas, box image.Rectangle) {
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "glyph/speaking", Frame: int(c.Now / (fixed.Second / 6))})
}

// DrawTalkHint draws the key to talk at the start of a line, if one is needed.
func (v *VoiceStatus) DrawTalkHint(c *canvas.Canvas, line image.Rectangle, key string) {
	if v != nil && v.PushToTalk {
		hint := Hint{Key: key, Label: "Talk"}
		DrawShadedHints(c, canvas.CutLeft(&line, hint.Width(c)+2*Gap), hint)
	}
}
