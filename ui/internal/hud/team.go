package hud

import (
	"fmt"
	"image"
	"iter"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// teamBars yields each player's seat and bar. Someone alone has no need of them.
func (h *HUD) teamBars() iter.Seq2[world.SeatID, image.Rectangle] {
	return func(yield func(world.SeatID, image.Rectangle) bool) {
		party := h.View.Confirmed.TeamOf(h.Seat)
		for i := range party.Count() {
			if party.Count() == 1 || !yield(party.Nth(i), teamBarBox(int(i))) {
				return
			}
		}
	}
}

func (h *HUD) hoveredSeats(in *input.State) world.SeatSet {
	for id, box := range h.teamBars() {
		if in.Over(box) {
			return id.Only()
		}
	}
	return 0
}

func (h *HUD) drawTeam() {
	for id, box := range h.teamBars() {
		h.drawTeamBar(box, id)
	}
}

func (h *HUD) drawTeamBar(box image.Rectangle, id world.SeatID) {
	c, w := h.Canvas, h.View.Confirmed
	hero, seat, ink := &w.Heroes[id], &w.Seats[id], widget.SeatInk(c, id)
	face := canvas.Picture{Name: "face/" + w.Rules.Classes[seat.Class].Look}
	if !hero.Alive() {
		face.Tint = canvas.Muted
	}
	c.Shade(box)
	if hero.Downed() {
		c.Outline(box, canvas.Fade(canvas.Bad, c.Pulse(fixed.Second/2)))
	} else if h.focus.Highlight.Has(id) {
		c.Outline(box, ink)
	}

	gauge := box.Inset(2)
	title := canvas.CutTop(&gauge, 11)
	c.Picture(canvas.CutLeft(&title, 12), face)
	if seat.Bot {
		c.Text(canvas.CutRight(&title, 14), canvas.Body.In(canvas.Muted).Right(), "BOT")
	} else if h.Online {
		widget.LinkOf(h.Status, w, id).Icon(c, canvas.CutRight(&title, widget.GlyphSize))
	}
	if glyph := statusGlyph(w, hero); glyph != "" {
		c.Sprite(canvas.CutRight(&title, widget.GlyphSize), glyph)
	}
	canvas.CutLeft(&title, 2)
	c.Text(title, canvas.Body.In(canvas.Mix(ink, canvas.Bright, 0.35)), seat.Name.String())

	widget.SeatMark(c, canvas.CutLeft(&gauge, 12), id)
	canvas.CutLeft(&gauge, 1)
	share, text := condition(w, hero)
	if ink = canvas.Mix(ink, canvas.Dark, 0.3); hero.Downed() {
		ink = canvas.Mix(canvas.Faint, canvas.Muted, c.Pulse(fixed.Second/2))
	}
	c.Bar(gauge, share, ink)
	c.Text(gauge, canvas.Body.In(canvas.Bright).Centred(), text)
}

// condition is how full a hero's bar is, and what is written on it.
func condition(w *world.World, hero *world.Hero) (share float64, text string) {
	switch {
	case hero.State == world.NoHero:
		return 0, "watching"
	case hero.Away:
		return 0, "away"
	case hero.State == world.Dead:
		return 0, "fallen"
	case hero.State == world.Downed:
		return shareOf(hero.DownedFor, w.Rules.Revival.DownedFor), fmt.Sprintf("DOWN %ds", secondsLeft(w, hero.DownedFor))
	}
	return hero.HP.Div(hero.Stats.MaxHP).Float(), fmt.Sprintf("%d/%d", hero.HP.Ceil(), hero.Stats.MaxHP.Ceil())
}

func statusGlyph(w *world.World, hero *world.Hero) string {
	switch {
	case hero.State == world.Dead:
		return "glyph/skull"
	case hero.Downed():
		return "glyph/downed"
	case hero.Away || w.IsAFK(hero):
		return "glyph/away"
	case hero.Buffs[world.ShieldBuff].Amount > 0:
		return "glyph/shield"
	case hero.Buffs[world.MightBuff].Amount > 0 || hero.Buffs[world.SpeedBuff].Amount > 0:
		return "glyph/buffed"
	}
	return ""
}
