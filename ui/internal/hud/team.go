package hud

import (
	"fmt"
	"image"
	"iter"

	"altair/data"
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
		party := w.TeamSeats(h.Seat)
		if party.Count() == 1 || party&^h.sharedViewSeats() == 0 || isCompact(h.Canvas.Bounds()) && w.Mode().HUD == data.ScoreHUD {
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
	if h.showsTopTeams() {
		h.confirmedMatch().DrawTopTeams(h.Canvas, topTeamsBox())
	}
	for id, box := range h.teamBars() {
		h.drawTeamBar(box, id)
	}
}

func (h *HUD) drawTeamBar(box image.Rectangle, id world.SeatID) {
	c, w := h.Canvas, h.View.Confirmed
	hero, clr := &w.Heroes[id], widget.HeroColor(c, w, id)
	c.DrawShade(box)
	if hero.Downed() {
		c.DrawOutline(box, canvas.Fade(canvas.Bad, c.Pulse(fixed.Second/2)))
	} else if h.focus.Highlight.Has(id) {
		c.DrawOutline(box, clr)
	}

	bar := box.Inset(2)
	fraction, text := healthBarState(w, hero)
	if box.Dy() >= barHeight {
		h.drawTeamTitle(canvas.CutTop(&bar, 11), id)
	} else { // a large party's bar is one line, which carries the name and the voice as well
		h.Voices.DrawIcon(c, &bar, id)
		if hero.Alive() {
			text = w.Seats[id].Name.String()
		}
	}
	widget.DrawHeroMarker(c, canvas.CutLeft(&bar, 12), w, id)
	canvas.CutLeft(&bar, 1)
	if clr = canvas.Mix(clr, canvas.Dark, 0.3); hero.Downed() {
		clr = canvas.Mix(canvas.Faint, canvas.Muted, c.Pulse(fixed.Second/2))
	}
	c.DrawBar(bar, fraction, clr)
	c.DrawText(bar, canvas.Body.WithColor(canvas.Bright).Centered(), text)
}

func (h *HUD) drawTeamTitle(title image.Rectangle, id world.SeatID) {
	c, w := h.Canvas, h.View.Confirmed
	hero, seat := &w.Heroes[id], &w.Seats[id]
	face := canvas.SpriteOptions{Name: "face/" + w.Rules.Classes[seat.Class].Look}
	if !hero.Alive() {
		face.Tint = canvas.Muted
	}
	c.DrawSpriteWith(canvas.CutLeft(&title, 12), face)
	c.DrawSprite(canvas.CutRight(&title, widget.GlyphSize), statusGlyph(w, hero))
	if seat.Bot {
		c.DrawText(canvas.CutRight(&title, 14), canvas.Body.WithColor(canvas.Muted), "BOT")
	} else if h.Online {
		widget.LinkIndicatorFor(h.Status, w, id).DrawIcon(c, canvas.CutRight(&title, widget.GlyphSize))
	}
	h.Voices.DrawIcon(c, &title, id)
	canvas.CutLeft(&title, 2)
	c.DrawText(title, canvas.Body.WithColor(widget.NameColor(c, w, id)), seat.Name.String())
}

// healthBarState is how full a hero's bar is, and what is written on it.
func healthBarState(w *world.World, hero *world.Hero) (fraction float64, text string) {
	switch {
	case hero.State == world.NoHero:
		return 0, "watching"
	case hero.Away:
		return 0, "away"
	case hero.State == world.Dead && hero.RespawnTimer > 0:
		return 0, fmt.Sprintf("back in %ds", w.RealSeconds(hero.RespawnTimer))
	case hero.State == world.Dead:
		return 0, "fallen"
	case hero.State == world.Downed:
		return tickFraction(hero.DownedTimer, w.Rules.Revival.DownedDuration), fmt.Sprintf("DOWN %ds", w.RealSeconds(hero.DownedTimer))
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
	case len(statusLabels(w, hero)) > 0:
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
