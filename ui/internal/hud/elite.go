package hud

import (
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const eliteGlyph = "glyph/elite"

// eliteTitle is a name such as "Morwen the Vampiric".
func eliteTitle(w *world.World, elite *world.Elite) msg.Message {
	name, affixes := msg.Content(elite.GivenName(w.Rules)), elite.Affixes()
	affix := func(i int) msg.Content { return msg.Content(w.Rules.Affixes[affixes[i]].Name) }
	switch len(affixes) {
	case 0:
		return msg.New("elite.title_plain", name)
	case 1:
		return msg.New("elite.title", name, affix(0))
	}
	return msg.New("elite.title_of_two", name, affix(0), affix(1))
}

func affixIcon(c *canvas.Canvas, affix *data.Affix) string {
	return c.SpriteOr("affix/"+affix.Look, eliteGlyph)
}

// drawEliteNames puts each elite's name over its health bar. A name that would hide the player's hero or another name is left out.
func drawEliteNames(ctx context, _ *drawSpace) {
	c, w := ctx.Canvas, ctx.View.World
	area := tagLayout{heroSpriteBox(ctx.worldToCanvas(ctx.View.HeroPos(ctx.Seat)))}
	for elite, e := range w.LivingElites() {
		pos, isDrawn := ctx.Scene.EliteNamePos(e.ID)
		if !isDrawn {
			continue
		}
		title := i18n.Text(eliteTitle(w, elite))
		at := ctx.worldToCanvas(pos).Sub(image.Pt(0, canvas.LineHeight/2))
		if box := canvas.BoxAround(at, c.TextWidth(canvas.Body, title)+margin, canvas.LineHeight); !area.overlaps(box) {
			c.Fill(area.reserve(box), canvas.Fade(canvas.Dark, 0.7))
			c.DrawText(box, canvas.Body.WithColor(canvas.Gold).Centered(), title)
		}
	}
}

// pointAtElites also leads the players of a view back to the nearest small chest that they have left behind.
func pointAtElites(ctx context, layout *pointerLayout) {
	w := ctx.View.World
	for elite, e := range w.LivingElites() {
		p := pointer{pos: e.Pos, icon: eliteGlyph, color: canvas.Amber}
		if affixes := elite.Affixes(); len(affixes) > 0 {
			p.icon = affixIcon(ctx.Canvas, &w.Rules.Affixes[affixes[0]])
		}
		p.draw(ctx, layout)
	}
	var nearest *world.Pickup
	distance := func(p *world.Pickup) int64 { return p.Pos.Sub(ctx.cameraCenter()).LenSquared() }
	for i := range w.Pickups {
		p := &w.Pickups[i]
		if p.IsSmall && p.VisibleTo&ctx.chestTakers() != 0 && (nearest == nil || distance(p) < distance(nearest)) {
			nearest = p
		}
	}
	if nearest != nil && nearest.Pos.IsWithin(ctx.cameraCenter(), w.Rules.Camera.MinimapRadius) {
		pointer{pos: nearest.Pos, icon: smallChestSprite, color: canvas.Gold}.draw(ctx, layout)
	}
}

func (m minimap) drawElites(c *canvas.Canvas, w *world.World) {
	for _, e := range w.LivingElites() {
		c.DrawSprite(m.markerBox(e.Pos, widget.GlyphSize), eliteGlyph)
	}
}

// affixIntroductions tells the player what to do about an affix, the first time that it comes in a run.
type affixIntroductions struct {
	isKnown [256]bool // by data.AffixID
}

// next reports false if the player has been told of every living elite's affixes.
func (a *affixIntroductions) next(ctx context) (_ news, isNews bool) {
	const duration = 5 * fixed.Second
	w := ctx.View.Confirmed
	for elite := range w.LivingElites() {
		for _, id := range elite.Affixes() {
			if affix := &w.Rules.Affixes[id]; !a.isKnown[id] {
				advice := msg.New("elite.advice", msg.Content(affix.Description))
				n := newNews(routineNews, affixIcon(ctx.Canvas, affix), canvas.Amber, eliteTitle(w, elite), advice)
				a.isKnown[id], n.left = true, duration
				return n, true
			}
		}
	}
	return news{}, false
}

// eliteBanner says what a player did to an elite. It is empty if the elite's name is no longer known.
func eliteBanner(ctx context, e *world.Event, id msg.ID) widget.Banner {
	w := ctx.View.Confirmed
	elite := w.EliteOf(e.Subject)
	if elite == nil {
		return widget.Banner{}
	}
	return newBanner(eliteGlyph, widget.NameColor(ctx.Canvas, w, e.Seat), id, ctx.seatName(e.Seat), eliteTitle(w, elite))
}
