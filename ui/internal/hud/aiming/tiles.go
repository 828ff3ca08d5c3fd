package aiming

import (
	"fmt"
	"image"
	"strconv"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// cooldown is an arm's cooldown.
type cooldown struct{ remaining, total fixed.Ticks }

func cooldownOf(hero *world.Hero, slot int) cooldown {
	return cooldown{hero.Cooldowns[slot], hero.CooldownTotals[slot]}
}

func (w cooldown) remainingFraction() float64 {
	return min(float64(w.remaining)/float64(max(w.total, 1)), 1)
}

// isLong leaves out a wait so short that its figures would only flicker.
func (w cooldown) isLong() bool { return w.total >= fixed.Second/2 }

// formatCountdown is in real seconds, with tenths in the last. It reaches 0 only when the wait is over.
func formatCountdown(remaining fixed.Ticks) string {
	if tenths := (10 * remaining.Seconds()).Ceil(); tenths < 10 {
		return fmt.Sprintf("0.%d", tenths)
	}
	return strconv.Itoa(int(remaining.Seconds().Ceil()))
}

func hasLimitedAmmo(w *world.World, hero *world.Hero) bool {
	return hero.Ammo > 0 && !w.Run.Modifiers.InfiniteAmmo
}

// DrawWeaponTiles shares a box among a hero's arms, each with its key on its upper rim.
func DrawWeaponTiles(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero, keys *input.Reader) {
	const capHeight, overlap = 11, 3
	count := len(w.Mode().Loadout.AimedWeapons)
	for slot := range count {
		cell := canvas.Column(box, slot, count, 0)
		side := cell.Dy() - capHeight + overlap
		drawWeaponTile(c, canvas.Box(canvas.Center(cell).X-side/2, cell.Max.Y-side, side, side), w, hero, slot)
		key := keys.Prompt(input.WeaponAction(slot))
		widget.DrawKeyCap(c, canvas.Centered(canvas.CutTop(&cell, capHeight), min(widget.KeyCapWidth(c, key), cell.Dx()), capHeight), key)
	}
}

func drawWeaponTile(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero, slot int) {
	id, _ := w.AimedWeaponInSlot(hero, slot)
	cd, border := cooldownOf(hero, slot), canvas.Gold
	icon := canvas.SpriteOptions{Name: "icon/" + w.Rules.AimedWeapons[id].Look}
	coolingDown := cd.remaining > 0 && cd.isLong()
	if coolingDown || !hero.Alive() {
		border, icon.Tint = canvas.Faint, canvas.Muted
	}
	c.DrawPlate(box, assets.Night[3], border)
	c.DrawSpriteWith(box, icon)
	inner := box.Inset(1)
	c.Fill(canvas.CutTop(&inner, int(cd.remainingFraction()*float64(inner.Dy()))), canvas.Fade(canvas.Dark, 0.7))
	if coolingDown {
		c.DrawText(box.Inset(-2), canvas.Heading.WithColor(canvas.Bright).Centered(), formatCountdown(cd.remaining/w.TicksPerFrame()))
	} else if slot == data.ShootSlot && hasLimitedAmmo(w, hero) {
		widget.DrawCountBadge(c, box, border, canvas.Gold, int(hero.Ammo))
	}
}

// DrawWeaponPanel names what a hero shoots with, over a pip for each round that a pickup holds.
func DrawWeaponPanel(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero) {
	const maxPips = 12
	id, armed := w.AimedWeaponInSlot(hero, data.ShootSlot)
	if !armed {
		return
	}
	weapon := &w.Rules.AimedWeapons[id]
	c.DrawShade(box)
	if box.Dy() >= 32 {
		c.DrawSpriteWith(canvas.CutRight(&box, box.Dy()), canvas.SpriteOptions{Name: "icon/" + weapon.Look, Zoom: 2})
	}
	box = box.Inset(3)
	name, rounds := canvas.Heading.WithColor(canvas.Bright).RightAligned(), canvas.CutBottom(&box, box.Dy()/2)
	if c.TextWidth(name.Font, weapon.Name) > box.Dx() {
		name.Font = canvas.Body
	}
	c.DrawText(box, name, weapon.Name)
	if !hasLimitedAmmo(w, hero) {
		c.DrawText(rounds, canvas.Body.WithColor(canvas.Muted).RightAligned(), "never runs out")
		return
	}
	c.DrawText(canvas.CutRight(&rounds, 20), canvas.Heading.WithColor(canvas.Gold).RightAligned(), strconv.Itoa(int(hero.Ammo)))
	for round := int32(0); round < min(max(weapon.Ammo, hero.Ammo), maxPips) && rounds.Dx() >= 5; round++ {
		clr := canvas.Gold
		if round >= hero.Ammo {
			clr = assets.Night[3]
		}
		c.Fill(canvas.Centered(canvas.CutRight(&rounds, 5), 3, 7), clr)
	}
}
