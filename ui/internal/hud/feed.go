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

// addToFeed puts an event in the feed, if it is of note.
func (h *HUD) addToFeed(e *world.Event) {
	if banner := h.feedBanner(e); banner.Text != "" {
		h.feed.Add(h.Canvas.Now, banner)
	}
}

func (h *HUD) feedBanner(e *world.Event) widget.Banner {
	w := h.View.Confirmed
	byHero := func(glyph, suffix string) widget.Banner {
		clr := widget.NameColor(h.Canvas, w, e.Seat)
		return widget.Banner{Glyph: glyph, Color: clr, Text: w.Seats[e.Seat].Name.String() + suffix}
	}
	byBoss := func(suffix string) widget.Banner {
		return widget.Banner{Glyph: "glyph/skull", Color: canvas.Bad, Text: w.Rules.Enemies[e.Enemy].Name + suffix}
	}
	switch e.Kind {
	case world.HeroDowned:
		return byHero("glyph/downed", fmt.Sprintf(" is DOWN! %ds to revive", w.RealSeconds(w.Rules.Revival.DownedDuration)))
	case world.HeroRevived:
		if e.Other == e.Seat {
			return byHero("glyph/heart", " rose again")
		}
		return byHero("glyph/heart", " was revived by "+w.Seats[e.Other].Name.String())
	case world.HeroDied:
		if w.Mode().HasOpponents() || w.Heroes[e.Seat].Killer != e.Seat && w.Mode().HUD == data.ScoreHUD {
			break // the kill feed has it
		}
		return byHero("glyph/skull", " has fallen")
	case world.AbilityGained:
		return byHero("glyph/buffed", " learned "+w.Rules.AutoWeapons[e.AutoWeapon].Name)
	case world.WeaponEvolved:
		return byHero("glyph/crown", " evolved "+w.Rules.AutoWeapons[e.AutoWeapon].Name)
	case world.MinionsRaised:
		return byHero("glyph/skull", fmt.Sprintf(" has %d skeletons", e.Amount.Floor()))
	case world.PhylacteryBroken:
		return byHero("glyph/shield", " broke "+w.Rules.Enemies[e.Enemy].Name)
	case world.ShieldBroken:
		return byHero("glyph/shield", " broke "+w.Rules.Enemies[e.Enemy].Name+"'s shield")
	case world.ChestOpened:
		return byHero("glyph/coin", fmt.Sprintf("'s chest: +%d levels%s", e.Reach.Floor(), coinRewardText(w, e.Amount)))
	case world.BossMarked:
		return byHero("glyph/skull", " marked "+w.Rules.Enemies[e.Enemy].Name)
	case world.BossKilled:
		return byHero("glyph/crown", " slew "+w.Rules.Enemies[e.Enemy].Name)
	case world.Chatted:
		return byHero("glyph/cursor", ": "+quickChatText(h.View.World, e.Seat))
	case world.BossHPMilestone:
		return byBoss(fmt.Sprintf(" is at %d%% HP", e.Amount.MulDiv(100, 1).Floor()))
	case world.BossPhaseChanged:
		return byBoss(" is enraged")
	case world.BossAdapted:
		return byBoss(" resists " + resistedDamageText(e))
	case world.BossStaggered:
		return byBoss(" is staggered")
	case world.ClearEarned:
		return widget.Banner{Glyph: "glyph/crown", Color: canvas.Gold, Text: "The night is survived"}
	case world.KillMilestoneReached:
		return widget.Banner{Glyph: "glyph/coin", Color: canvas.Gold, Text: fmt.Sprintf("%d kills%s", e.Amount.Floor(), coinRewardText(w, e.Reach))}
	}
	return widget.Banner{}
}

// coinRewardText is empty in a run that pays nothing.
func coinRewardText(w *world.World, coins fixed.Num) string {
	if !w.PaysCoins() {
		return ""
	}
	return fmt.Sprintf(", +%d coins", coins.Floor())
}

func resistedDamageText(adapted *world.Event) string {
	return data.DamageTypeNames[adapted.Amount.Floor()] + " damage"
}

// drawFeed leaves out the oldest lines if cards have taken their room. It returns the room that it took.
func (h *HUD) drawFeed() image.Rectangle {
	c := h.Canvas
	bottom := hintsBox(c.Bounds()).Min.Y
	if cardArea := h.cards.occupiedArea(); !cardArea.Empty() {
		bottom = cardArea.Min.Y
	}
	box := feedBox(c.Bounds(), bottom)
	area := box
	h.matchFeed.kills.Draw(c, h.confirmedMatch(), &area)
	for banner, opacity := range h.feed.Visible(c.Now) {
		if c.Opacity = opacity; !h.drawStackedBanner(banner, &area, canvas.AlignEnd) {
			break
		}
	}
	c.Opacity = 1
	return canvas.CutTop(&box, box.Dy()-area.Dy())
}
