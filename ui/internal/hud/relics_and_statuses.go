package hud

import (
	"image"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	// relicFlashDuration also limits a relic to three flashes a second.
	relicFlashDuration = fixed.Second / 3
	// maxTrayStatuses is how many statuses may push relics out of a couch player's tray.
	maxTrayStatuses = 3
	// maxTimedStatus is the longest time that is worth a bar. A status with more lasts until it is spent.
	maxTimedStatus = 5 * fixed.Minute
)

// relicsAndStatuses shows the hero's relics above the passives, and their statuses above the HP bar. In a shared view they are in
// the tray above the player's corner, with the dash.
type relicsAndStatuses struct {
	flashedAt map[data.PerkID]fixed.Ticks
	durations map[data.StatusID]fixed.Ticks // the most time that each active status has had left
}

func (r *relicsAndStatuses) update(ctx context, t *tick) {
	hero, now := r.hero(ctx), ctx.Canvas.Now
	if r.flashedAt == nil {
		r.flashedAt, r.durations = map[data.PerkID]fixed.Ticks{}, map[data.StatusID]fixed.Ticks{}
	}
	for i := range t.events {
		e := &t.events[i]
		if (e.Kind == world.PerkTriggered || e.Kind == world.PerkTaken) && e.Seat == hero.Seat && r.flash(e.Perk, now) == 0 {
			r.flashedAt[e.Perk] = now
		}
	}
	for id := range r.durations {
		if !hero.Statuses().Has(id) {
			delete(r.durations, id)
		}
	}
	for _, status := range hero.Statuses().Active() {
		r.durations[status.ID] = max(r.durations[status.ID], status.Remaining)
	}
}

func (*relicsAndStatuses) hero(ctx context) *world.Hero {
	if ctx.sharesView() {
		return &ctx.View.World.Heroes[ctx.Seat]
	}
	return &ctx.View.World.Heroes[ctx.displayedHero().Seat]
}

// flash falls from 1 to 0 after a perk has done something.
func (r *relicsAndStatuses) flash(perk data.PerkID, now fixed.Ticks) float64 {
	if at, flashed := r.flashedAt[perk]; flashed {
		return 1 - tickFraction(now-at, relicFlashDuration)
	}
	return 0
}

func (r *relicsAndStatuses) draw(ctx context, _ *drawSpace) {
	hero, window := r.hero(ctx), ctx.Canvas.Bounds()
	switch {
	case hero.State == world.NoHero || hero.Wisp.IsOut || !showsBuild(ctx) || ctx.sharesView() && !ctx.showsTray() || ctx.chestTakesTray():
	case ctx.sharesView():
		r.drawTray(ctx, hero)
	default:
		r.drawRelics(ctx, relicsBox(window), hero, data.RelicSlots)
		if ctx.openPanel == 0 && !ctx.cards.isModal() && hero.Alive() {
			r.drawStatuses(ctx, statusesBox(window, ctx.cards.area), hero)
		}
	}
}

func (r *relicsAndStatuses) drawTray(ctx context, hero *world.Hero) {
	c, w, tray := ctx.Canvas, ctx.View.World, cornerTrayBox(ctx.corner)
	c.Opacity = ctx.panelOpacity(tray)
	if w.HasHeroDash() && hero.Alive() {
		key := c.Shorten(canvas.Box(0, 0, tray.Dx()/2, canvas.LineHeight), DashPrompt(ctx.Keys))
		widget.DrawKeyCap(c, canvas.CutLeft(&tray, widget.KeyCapWidth(c, key)), key)
		tile, charge := canvas.CutLeft(&tray, relicSlotSize), dashCharge(hero)
		c.DrawRaisedTile(tile, assets.Night[1], canvas.Mix(canvas.Faint, canvas.Info, float64(int(charge))))
		inner := tile.Inset(1)
		c.Fill(canvas.CutBottom(&inner, int(charge*float64(inner.Dy()))), assets.Frost[0])
		c.DrawSprite(tile, "icon/dash")
	}
	forStatuses := min(len(hero.Statuses().Active()), maxTrayStatuses) * relicSlotSize
	relics := min(int(w.PerkCount(hero, data.Relic)), max(tray.Dx()-forStatuses, 0)/relicSlotSize)
	r.drawRelics(ctx, canvas.CutRight(&tray, relics*relicSlotSize), hero, relics)
	if hero.Alive() {
		r.drawStatuses(ctx, tray, hero)
	}
}

// drawRelics divides a box into slots. It shows no empty ones until the hero has a relic.
func (r *relicsAndStatuses) drawRelics(ctx context, box image.Rectangle, hero *world.Hero, slots int) {
	c, rules := ctx.Canvas, ctx.View.World.Rules
	held := slices.DeleteFunc(slices.Clone(hero.HeldPerks()), func(p world.Perk) bool { return rules.Perks[p.ID].Kind != data.Relic })
	for i := 0; i < slots && len(held) > 0; i++ {
		slot := canvas.Centered(canvas.Column(box, i, slots, 0), relicSlotSize, relicSlotSize)
		if i >= len(held) {
			c.DrawOutline(slot.Inset(2), canvas.Fade(canvas.Amber, 0.25))
			continue
		}
		flash := r.flash(held[i].ID, c.Now)
		c.DrawRaisedTile(slot, canvas.Mix(assets.Night[1], canvas.Gold, 0.7*flash), canvas.Mix(assets.Ember[0], canvas.Bright, flash))
		c.DrawSprite(slot.Sub(image.Pt(0, int(2*flash))), "icon/"+rules.Perks[held[i].ID].Look)
	}
}

// drawStatuses draws as many as fit in a row.
func (r *relicsAndStatuses) drawStatuses(ctx context, row image.Rectangle, hero *world.Hero) {
	c, rules := ctx.Canvas, ctx.View.World.Rules
	for _, status := range hero.Statuses().Active() {
		if row.Dx() < relicSlotSize {
			return
		}
		box := canvas.CutLeft(&row, relicSlotSize)
		canvas.CutLeft(&row, min(1, row.Dx()))
		c.Darken(box)
		c.DrawSprite(box, statusIcon(c, rules, hero, status))
		if status.Remaining < maxTimedStatus {
			left := tickFraction(status.Remaining, r.durations[status.ID])
			c.Fill(canvas.Box(box.Min.X, box.Min.Y, 1+int(left*float64(box.Dx()-1)), 2), canvas.Info)
		}
		if count := statusCount(&rules.Statuses[status.ID], status); count > 0 {
			widget.DrawCountBadge(c, box, canvas.Faint, canvas.Bright, min(count, 999))
		}
	}
}

// statusIcon falls back to the icon of whatever applied the status.
func statusIcon(c *canvas.Canvas, rules *data.Rules, hero *world.Hero, status world.Status) string {
	look := rules.Statuses[status.ID].Look
	names := []string{"status-icon/" + look, "icon/" + look}
	switch slot := status.Slot; {
	case status.Owner != hero.Seat:
	case slot.HoldsAutoWeapon():
		names = append(names, "icon/"+rules.AutoWeapons[hero.AutoWeapons[slot].ID].Look)
	case slot < world.ReactionSlot:
		names = append(names, "icon/"+rules.Perks[hero.Perks[slot-world.FirstPerkSlot].ID].Look)
	}
	for _, name := range names {
		if c.SpriteSize(name) != (image.Point{}) {
			return name
		}
	}
	return "glyph/buffed"
}

// statusCount is a status's charges, stacks or shield points. It is 0 for one that has no number to show.
func statusCount(row *data.Status, status world.Status) int {
	switch {
	case row.BoostsAttacks():
		return int(status.Charges)
	case row.Absorbs:
		return int(status.Amount.Ceil())
	case row.Stacks > 1:
		return int(status.Amount.Floor())
	}
	return 0
}
