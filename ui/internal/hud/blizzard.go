package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const shelterGlyph = "glyph/brazier"

func drawBlizzardNotice(ctx context, f *drawSpace) {
	ctx.stackBanner(blizzardBanner(ctx.View.Confirmed, ctx.ownHero()), &f.notices, canvas.AlignCenter)
}

// blizzardBanner says what a hero should do about a blizzard, and for how long. It is empty if none is due.
func blizzardBanner(w *world.World, h *world.Hero) widget.Banner {
	shelter, isLit := w.NearestShelter(h.Pos)
	left := w.RealSeconds(w.Run.Blizzard.EndsAt - w.Run.Clock)
	switch isInside := shelter.Contains(h.Pos); {
	case !isLit || !h.Alive():
		return widget.Banner{}
	case shelter.NeededIn > 0 && isInside:
		return newBanner(shelterGlyph, canvas.Good, "blizzard.stay", w.RealSeconds(shelter.NeededIn))
	case shelter.NeededIn > 0:
		return newBanner(shelterGlyph, canvas.Gold, "blizzard.coming", w.RealSeconds(shelter.NeededIn))
	case isInside:
		return newBanner(shelterGlyph, canvas.Good, "blizzard.sheltered", left)
	}
	return newBanner(shelterGlyph, canvas.Bad, "blizzard.freezing", left)
}

func pointAtShelter(ctx context, layout *pointerLayout) {
	if shelter, isLit := ctx.View.World.NearestShelter(ctx.cameraCenter()); isLit {
		color := canvas.Mix(canvas.Gold, canvas.Bright, ctx.Canvas.Pulse(fixed.Second))
		pointer{pos: shelter.Pos, icon: shelterGlyph, color: color}.draw(ctx, layout)
	}
}

func (m minimap) drawShelter(ctx context) {
	if shelter, isLit := ctx.View.World.NearestShelter(ctx.cameraCenter()); isLit {
		ctx.Canvas.DrawSprite(m.markerBox(shelter.Pos, widget.GlyphSize), shelterGlyph)
	}
}
