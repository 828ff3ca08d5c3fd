package hud

import (
	"fmt"
	"image"
	"iter"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// teamBars yields each player's seat and bar. Someone alone has no need of them, nor has a team that
// is all on one couch, and a cramped contest has no room.
func (h *HUD) teamBars() iter.Seq2[world.SeatID, image.Rectangle] {
	return func(yield func(world.SeatID, image.Rectangle) bool) {
		w := h.View.Confirmed
		party := w.TeamOf(h.Seat)
		if party.Count() == 1 || party&^h.cornered() == 0 || cramped(h.Canvas.Bounds()) && w.Mode().IsContest() {
			return
		}
		for i := range party.Count() {
			if !yield(party.Nth(i), teamBarBox(int(i), int(party.Count()))) {
				return
			}
		}
	}
}

func (h *HUD) drawTeam() {
	if h.listsLeaders() {
		h.match().DrawLeaders(h.Canvas, leadersBox())
	}
	for id, box := range h.teamBars() {
		h.drawTeamBar(box, id)
	}
}

func (h *HUD) drawTeamBar(box image.Rectangle, id world.SeatID) {
	c, w := h.Canvas, h.View.Confirmed
	hero, ink := &w.Heroes[id], widget.HeroInk(c, w, id)
	c.Shade(box)
	if hero.Downed() {
		c.Outline(box, canvas.Fade(canvas.Bad, c.Pulse(fixed.Second/2)))
	} else if h.focus.Highlight.Has(id) {
		c.Outline(box, ink)
	}

	gauge := box.Inset(2)
	share, text := condition(w, hero)
	if box.Dy() >= barHeight {
		h.drawTeamTitle(canvas.CutTop(&gauge, 11), id)
	} else { // a large party's bar is one line, which carries the name and the voice as well
		h.Voices.Mark(c, &gauge, id)
		if hero.Alive() {
			text = w.Seats[id].Name.String()
		}
	}
	widget.HeroMark(c, canvas.CutLeft(&gauge, 12), w, id)
	canvas.CutLeft(&gauge, 1)
	if ink = canvas.Mix(ink, canvas.Dark, 0.3); hero.Downed() {
		ink = canvas.Mix(canvas.Faint, canvas.Muted, c.Pulse(fixed.Second/2))
	}
	c.Bar(gauge, share, ink)
	c.Text(gauge, canvas.Body.In(canvas.Bright).Centred(), text)
}

func (h *HUD) drawTeamTitle(title image.Rectangle, id world.SeatID) {
	c, w := h.Canvas, h.View.Confirmed
	hero, seat := &w.Heroes[id], &w.Seats[id]
	face := canvas.Picture{Name: "face/" + w.Rules.Classes[seat.Class].Look}
	if !hero.Alive() {
		face.Tint = canvas.Muted
	}
	c.Picture(canvas.CutLeft(&title, 12), face)
	c.Sprite(canvas.CutRight(&title, widget.GlyphSize), statusGlyph(w, hero))
	if seat.Bot {
		c.Text(canvas.CutRight(&title, 14), canvas.Body.In(canvas.Muted), "BOT")
	} else if h.Online {
		widget.LinkOf(h.Status, w, id).Icon(c, canvas.CutRight(&title, widget.GlyphSize))
	}
	h.Voices.Mark(c, &title, id)
	canvas.CutLeft(&title, 2)
	c.Text(title, canvas.Body.In(widget.NameInk(c, w, id)), seat.Name.String())
}

// condition is how full a hero's bar is, and what is written on it.
func condition(w *world.World, hero *world.Hero) (share float64, text string) {
	switch {
	case hero.State == world.NoHero:
		return 0, "watching"
	case hero.Away:
		return 0, "away"
	case hero.State == world.Dead && hero.RespawnIn > 0:
		return 0, fmt.Sprintf("back in %ds", w.SecondsLeft(hero.RespawnIn))
	case hero.State == world.Dead:
		return 0, "fallen"
	case hero.State == world.Downed:
		return shareOf(hero.DownedFor, w.Rules.Revival.DownedFor), fmt.Sprintf("DOWN %ds", w.SecondsLeft(hero.DownedFor))
	}
	return hero.HP.Div(hero.Stats.MaxHP).Float(), fmt.Sprintf("%d/%d", hero.HP.Ceil(), hero.Stats.MaxHP.Ceil())
}

func statusGlyph(w *world.World, hero *world.Hero) string {
	switch {
	case hero.State == world.Dead:
		return "glyph/skull"
	case hero.Downed():
		return "glyph/downed"
	case hero.State == world.NoHero || hero.Away || w.IsAFK(hero):
		return "glyph/away"
	case len(ailments(w, hero)) > 0:
		return "glyph/lock"
	case hero.Buffs[world.ShieldBuff].Amount > 0:
		return "glyph/shield"
	}
	for _, buff := range [...]int{world.MightBuff, world.SpeedBuff, world.RageBuff, world.HasteBuff, world.LifestealBuff} {
		if hero.Buffs[buff].Amount > 0 {
			return "glyph/buffed"
		}
	}
	return "glyph/heart"
}
