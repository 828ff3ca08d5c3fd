package hud

import (
	"image"
	"strconv"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// A party of more than four has slimmer bars, and leans on the seats' shapes, since eight colours are hard to tell apart at a glance.

func (ctx context) hasLargeParty() bool {
	return ctx.View.World.TeamSeats(ctx.Seat).Count() > maxFullSizeBars
}

// drawTeamLine is a teammate's bar in one line. To leave room for the name, it has only the icons that tell something.
func drawTeamLine(ctx context, line image.Rectangle, id world.SeatID) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	hero, clr := &w.Heroes[id], widget.HeroColor(c, w, id)
	widget.DrawHeroMarker(c, canvas.CutLeft(&line, widget.GlyphSize), w, id)
	drawTeamFace(c, canvas.CutLeft(&line, 13), w, id)

	fraction, note := healthBarState(w, hero)
	if w.Seats[id].Choosing {
		note = i18n.T("lobby.choosing")
	} else if hero.Alive() {
		note = i18n.Number(hero.HP.Ceil())
	}
	fill := canvas.Mix(clr, canvas.Dark, 0.5)
	if hero.Downed() {
		fill = canvas.Mix(canvas.Faint, canvas.Bad, 0.5*c.Pulse(fixed.Second/2))
	}
	c.DrawBar(line, fraction, fill)
	switch {
	case hero.Downed():
		c.DrawOutline(line, canvas.Mix(canvas.Bad, canvas.Bright, 0.6*c.Pulse(fixed.Second/2)))
	case ctx.focus.Highlight.Has(id):
		c.DrawOutline(line, clr)
	case id == ctx.Seat:
		c.DrawOutline(line, canvas.Plain)
	}

	canvas.CutLeft(&line, 3)
	canvas.CutRight(&line, 2)
	style := canvas.Body.WithColor(canvas.Bright)
	c.DrawInlineRight(&line, style, c.Shorten(line, note))
	canvas.CutRight(&line, 2)
	if glyph := teamLineGlyph(w, hero); glyph != "" && line.Dx() >= 3*widget.GlyphSize {
		c.DrawSprite(canvas.CutRight(&line, widget.GlyphSize), glyph)
	}
	if link := widget.LinkIndicatorFor(ctx.Status, w, id); ctx.Online && !w.Seats[id].Bot && link.IsPoor() {
		link.DrawIcon(c, canvas.CutRight(&line, widget.GlyphSize))
	} else if ctx.Voices.Audible().Has(id) {
		widget.DrawSpeakingIcon(c, canvas.CutRight(&line, widget.GlyphSize))
	}
	if hero.State == world.Dead {
		style.Color = canvas.Muted
	}
	c.DrawText(line, style, c.Shorten(line, widget.SeatName(&w.Seats[id])))
}

// teamLineGlyph is statusGlyph, or empty for a hero who is simply alive, and for a player who has none.
func teamLineGlyph(w *world.World, hero *world.Hero) string {
	if glyph := statusGlyph(w, hero); glyph != "glyph/heart" && hero.State != world.NoHero {
		return glyph
	}
	return ""
}

// drawSeatShape marks a teammate on the minimap.
func (m minimap) drawSeatShape(ctx context, id world.SeatID) {
	c, w := ctx.Canvas, ctx.View.World
	clr := widget.HeroColor(c, w, id)
	if w.Heroes[id].Downed() {
		clr = canvas.Mix(clr, canvas.Dark, c.Pulse(fixed.Second/2))
	}
	c.DrawSpriteWith(m.markerBox(ctx.View.HeroPos(id), 7), canvas.SpriteOptions{Name: seatDot(id), Tint: clr})
}

func seatDot(id world.SeatID) string { return "mark/dot-" + strconv.Itoa(int(id)+1) }

// maxPointerGroup is how many shapes fit on a pointer's badge.
const maxPointerGroup = 4

// groupTeammates splits the heroes that need pointers into those that share one: in a large party, heroes who are out of view
// in about the same direction. A downed hero keeps a pointer of their own.
func groupTeammates(ctx context, seats world.SeatSet) (groups []world.SeatSet) {
	const spread = 30 * fixed.One // degrees, in all
	w, center := ctx.View.World, ctx.cameraCenter()
	sharers := seats & w.HeroesWhere(func(h *world.Hero) bool {
		return ctx.hasLargeParty() && !ctx.View.Confirmed.Heroes[h.Seat].Downed() && !ctx.worldToCanvas(ctx.View.HeroPos(h.Seat)).In(ctx.Canvas.Bounds())
	})
	for seats != 0 {
		first := seats.Nth(0)
		group, heading := first.AsSet(), ctx.View.HeroPos(first).Sub(center).Angle()
		for id := range (seats & sharers).All() {
			if sharers.Has(first) && group.Count() < maxPointerGroup && heading.WithinArc(ctx.View.HeroPos(id).Sub(center).Angle(), spread) {
				group |= id.AsSet()
			}
		}
		groups, seats = append(groups, group), seats&^group
	}
	return groups
}

// drawPointerShapes says whom a pointer leads to: a group's shapes fill its badge, and one hero's sits on the corner of their face.
func drawPointerShapes(ctx context, badge image.Rectangle, seats world.SeatSet) {
	c, w, count := ctx.Canvas, ctx.View.World, int(seats.Count())
	for i := range count {
		id, box := seats.Nth(int32(i)), canvas.BoxAround(badge.Max.Sub(image.Pt(2, 2)), 7, 7)
		if count > 1 {
			box = canvas.Column(canvas.Row(badge.Inset(1), i/2, (count+1)/2, 0), i%2, min(count-i/2*2, 2), 0)
		}
		c.DrawSpriteWith(box, canvas.SpriteOptions{Name: seatDot(id), Tint: widget.HeroColor(c, w, id)})
	}
}
