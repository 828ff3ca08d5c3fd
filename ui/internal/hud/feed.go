package hud

import (
	"fmt"
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// report puts an event in the feed, if it is of note.
func (h *HUD) report(e *world.Event) {
	if news := h.describe(e); news.Text != "" {
		h.feed.Add(h.Canvas.Now, news)
	}
}

func (h *HUD) describe(e *world.Event) widget.Banner {
	w := h.View.Confirmed
	byHero := func(glyph, deed string) widget.Banner {
		ink := widget.NameInk(h.Canvas, w, e.Seat)
		return widget.Banner{Glyph: glyph, Ink: ink, Text: w.Seats[e.Seat].Name.String() + deed}
	}
	byBoss := func(deed string) widget.Banner {
		return widget.Banner{Glyph: "glyph/skull", Ink: canvas.Bad, Text: w.Rules.Enemies[e.Enemy].Name + deed}
	}
	switch e.Kind {
	case world.HeroDowned:
		return byHero("glyph/downed", fmt.Sprintf(" is DOWN! %ds to revive", w.SecondsLeft(w.Rules.Revival.DownedFor)))
	case world.HeroRevived:
		if e.Other == e.Seat {
			return byHero("glyph/heart", " rose again")
		}
		return byHero("glyph/heart", " was revived by "+w.Seats[e.Other].Name.String())
	case world.HeroDied:
		if w.Mode().Versus() || w.Heroes[e.Seat].Killer != e.Seat && w.Mode().IsContest() {
			break // the kill feed has it
		}
		return byHero("glyph/skull", " has fallen")
	case world.AbilityGained:
		return byHero("glyph/buffed", " learned "+w.Rules.Powers[e.Power].Name)
	case world.Evolved:
		return byHero("glyph/crown", " evolved "+w.Rules.Powers[e.Power].Name)
	case world.MinionsRaised:
		return byHero("glyph/skull", fmt.Sprintf(" has %d skeletons", e.Amount.Floor()))
	case world.WardBroken:
		return byHero("glyph/shield", " broke "+w.Rules.Enemies[e.Enemy].Name)
	case world.ShieldBroken:
		return byHero("glyph/shield", " broke "+w.Rules.Enemies[e.Enemy].Name+"'s shield")
	case world.ChestOpened:
		return byHero("glyph/coin", fmt.Sprintf("'s chest: +%d levels%s", e.Reach.Floor(), prize(w, e.Amount)))
	case world.BossMarked:
		return byHero("glyph/skull", " marked "+w.Rules.Enemies[e.Enemy].Name)
	case world.BossSlain:
		return byHero("glyph/crown", " slew "+w.Rules.Enemies[e.Enemy].Name)
	case world.Chatted:
		return byHero("glyph/cursor", ": "+chatWords(h.View.World, e.Seat))
	case world.BossWorn:
		return byBoss(fmt.Sprintf(" is at %d%% HP", e.Amount.Ratio(100, 1).Floor()))
	case world.BossEnraged:
		return byBoss(" is enraged")
	case world.BossAdapted:
		return byBoss(" resists " + resisted(e))
	case world.BossStaggered:
		return byBoss(" is staggered")
	case world.ClearEarned:
		return widget.Banner{Glyph: "glyph/crown", Ink: canvas.Gold, Text: "The night is survived"}
	case world.KillsReached:
		return widget.Banner{Glyph: "glyph/coin", Ink: canvas.Gold, Text: fmt.Sprintf("%d kills%s", e.Amount.Floor(), prize(w, e.Reach))}
	}
	return widget.Banner{}
}

// prize is empty in a run that pays nothing.
func prize(w *world.World, coins fixed.Num) string {
	if !w.Pays() {
		return ""
	}
	return fmt.Sprintf(", +%d coins", coins.Floor())
}

func resisted(adapted *world.Event) string {
	return data.DamageTypes[adapted.Amount.Floor()] + " damage"
}

// drawFeed leaves out the oldest lines if cards have taken their room. It returns the room that it took.
func (h *HUD) drawFeed() image.Rectangle {
	c := h.Canvas
	floor := hintsBox(c.Bounds()).Min.Y
	if shelf := h.cards.shelf(); !shelf.Empty() {
		floor = shelf.Min.Y
	}
	box := feedBox(c.Bounds(), floor)
	room := box
	h.tidings.kills.Draw(c, h.match(), &room)
	for news, opacity := range h.feed.Showing(c.Now) {
		if c.Opacity = opacity; !h.stack(news, &room, canvas.End) {
			break
		}
	}
	c.Opacity = 1
	return canvas.CutTop(&box, box.Dy()-room.Dy())
}
