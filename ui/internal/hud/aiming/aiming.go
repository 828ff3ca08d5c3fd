// Package aiming has the HUD's parts for aimed weapons: the three buttons, their tiles, and the reticle.
package aiming

import (
	"image"
	"image/color"
	"iter"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// minTapDuration is in the world's ticks, not the window's: a slow window runs several updates at once, and the session
// would miss a press that began and ended within them.
const minTapDuration fixed.Ticks = 3

// Trigger turns actions into the aimed weapons' buttons.
type Trigger struct {
	held     action.Set
	tapUntil [data.AimedWeaponSlots]fixed.Ticks
}

// Update ignores a key whose press it did not see, such as the click that closed a menu.
func (t *Trigger) Update(pressed, held action.Set, tick fixed.Ticks) (buttons world.Buttons) {
	t.held = (t.held | pressed) & held
	for slot := range data.AimedWeaponSlots {
		actions := action.SetOf(action.ForWeaponSlot(slot))
		if slot == data.ShootSlot {
			actions |= action.SetOf(action.Click)
		}
		if pressed&actions != 0 {
			t.tapUntil[slot] = tick + minTapDuration
		}
		if t.held&actions != 0 || tick < t.tapUntil[slot] {
			buttons |= world.ButtonForSlot(slot)
		}
	}
	return buttons
}

// Target is what the reticle is on.
type Target uint8

const (
	NoTarget Target = iota
	Foe
	Friend
)

// FindTarget returns the first body that a seat's shot toward a position would hit, or one that is at the position. It
// ignores bodies hidden by a wall or darkness.
func FindTarget(v *view.View, seat world.SeatID, pos fixed.Vec) (target Target) {
	w, from := v.World, v.HeroPos(seat)
	id, _ := w.AimedWeaponInSlot(&w.Heroes[seat], data.ShootSlot)
	weapon, angle, targetRadius := &w.Rules.AimedWeapons[id], pos.Sub(from).Angle(), w.Rules.Duel.TargetRadius
	nearest := data.MaxValue
	if w.Run.Modifiers.Darkness {
		nearest = w.Rules.Duel.DarkSight
	}
	consider := func(body fixed.Vec, is Target) {
		if !body.IsNearSegment(from, angle, weapon.Reach, targetRadius+weapon.Radius) && !body.IsWithin(pos, targetRadius) {
			return
		}
		if distance := body.Sub(from).Len(); distance < nearest && w.HasLineOfSight(from, body) {
			nearest, target = distance, is
		}
	}
	for other := range (w.LivingSeats() &^ seat.AsSet()).All() {
		if w.AreOpponents(seat, other) {
			consider(v.HeroPos(other), Foe)
		} else {
			consider(v.HeroPos(other), Friend)
		}
	}
	for e := range VisibleEnemies(w) {
		consider(e.Pos, Foe)
	}
	return target
}

// VisibleEnemies yields the enemies that a player may be shown. Props are no threat, and hidden enemies
// must stay hidden.
func VisibleEnemies(w *world.World) iter.Seq[*world.Enemy] {
	return func(yield func(*world.Enemy) bool) {
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.Alive() && !e.Hidden && w.KindOf(e).Role != data.Prop && !yield(e) {
				return
			}
		}
	}
}

const (
	hitMarkerDuration  = fixed.Second / 5
	killMarkerDuration = fixed.Second / 2
)

var reticles = [...]canvas.SpriteOptions{
	NoTarget: {Name: "reticle/idle", Tint: canvas.Bright},
	Foe:      {Name: "reticle/foe", Tint: canvas.Bad},
	Friend:   {Name: "reticle/friend", Tint: canvas.Good},
}

// Reticle marks where a player aims, and confirms their hits.
type Reticle struct {
	hitUntil, killUntil fixed.Ticks // when the hit marker and the kill marker stop showing
	hitColor            color.RGBA
}

// HandleEvent records what a seat's own shots hit.
func (r *Reticle) HandleEvent(w *world.World, seat world.SeatID, e *world.Event, now fixed.Ticks) {
	onHero := e.Other == seat && e.Seat != seat
	confirm := func(clr color.RGBA) { r.hitUntil, r.hitColor = now+hitMarkerDuration, clr }
	switch {
	case e.Kind == world.EnemyHit && e.Seat == seat:
		confirm(canvas.Bright)
	case e.Kind == world.HeroKilled && onHero:
		r.killUntil = now + killMarkerDuration
	case e.Kind == world.TeammateHealed && onHero:
		confirm(canvas.Good)
	case e.Kind != world.HeroHitByPlayer || !onHero:
	case !w.AreOpponents(seat, e.Seat):
		confirm(canvas.Amber)
	case e.Reach == e.Amount: // the shield took it all
		confirm(canvas.Info)
	default:
		confirm(canvas.Bright)
	}
}

// Draw also shows a slow weapon's cooldown and its ammo, where the player is looking.
func (r *Reticle) Draw(c *canvas.Canvas, at image.Point, target Target, w *world.World, hero *world.Hero) {
	box := canvas.BoxAround(at, 18, 18)
	c.DrawSpriteWith(box, reticles[target])
	switch {
	case c.Now < r.killUntil:
		c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "reticle/hit", Tint: canvas.Bad})
		c.DrawSprite(box.Sub(image.Pt(0, 17)), "glyph/skull")
	case c.Now < r.hitUntil:
		c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "reticle/hit", Tint: r.hitColor})
	}
	if cd := cooldownOf(hero, data.ShootSlot); cd.remaining > 0 && cd.isLong() {
		c.DrawBar(canvas.BoxAround(at.Add(image.Pt(0, 13)), 16, 4), 1-cd.remainingFraction(), canvas.Amber)
	}
	if hasLimitedAmmo(w, hero) {
		c.DrawText(canvas.Box(at.X+12, at.Y-4, 16, canvas.LineHeight), canvas.Body.WithColor(canvas.Gold), i18n.Number(hero.Ammo))
	}
}

type cooldown struct{ remaining, total fixed.Ticks }

func cooldownOf(hero *world.Hero, slot int) cooldown {
	return cooldown{hero.Cooldowns[slot], hero.CooldownTotals[slot]}
}

func (cd cooldown) remainingFraction() float64 {
	return min(float64(cd.remaining)/float64(max(cd.total, 1)), 1)
}

// isLong is false for a cooldown so short that its digits would only flicker.
func (cd cooldown) isLong() bool { return cd.total >= fixed.Second/2 }

// formatCountdown is in real seconds, with tenths in the last second. It rounds up.
func formatCountdown(remaining fixed.Ticks) string {
	if tenths := (10 * remaining.Seconds()).Ceil(); tenths < 10 {
		return i18n.T("stat.amount", fixed.FromInt(tenths)/10)
	}
	return i18n.Number(remaining.Seconds().Ceil())
}

func hasLimitedAmmo(w *world.World, hero *world.Hero) bool {
	return hero.Ammo > 0 && !w.Run.Modifiers.InfiniteAmmo
}

// DrawWeaponTiles divides a box among a hero's aimed weapons, each with its key on its top edge.
func DrawWeaponTiles(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero, keys *input.Reader) {
	const capHeight, overlap = 11, 3
	count := len(w.Mode().Loadout.AimedWeapons)
	for slot := range count {
		cell := canvas.Column(box, slot, count, 0)
		side := cell.Dy() - capHeight + overlap
		drawWeaponTile(c, canvas.Box(canvas.Center(cell).X-side/2, cell.Max.Y-side, side, side), w, hero, slot)
		key := keys.Prompt(action.ForWeaponSlot(slot))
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
	c.DrawRaisedTile(box, assets.Night[3], border)
	c.DrawSpriteWith(box, icon)
	inner := box.Inset(1)
	c.Fill(canvas.CutTop(&inner, int(cd.remainingFraction()*float64(inner.Dy()))), canvas.Fade(canvas.Dark, 0.7))
	if coolingDown {
		c.DrawText(box.Inset(-2), canvas.Heading.WithColor(canvas.Bright).Centered(), formatCountdown(cd.remaining/w.TicksPerFrame()))
	} else if slot == data.ShootSlot && hasLimitedAmmo(w, hero) {
		widget.DrawCountBadge(c, box, border, canvas.Gold, int(hero.Ammo))
	}
}

// DrawWeaponPanel shows the name of a hero's weapon, above a pip for each round of ammo.
func DrawWeaponPanel(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero) {
	const maxPips = 12
	id, armed := w.AimedWeaponInSlot(hero, data.ShootSlot)
	if !armed {
		return
	}
	weapon := &w.Rules.AimedWeapons[id]
	c.Darken(box)
	if box.Dy() >= 32 {
		c.DrawSpriteWith(canvas.CutRight(&box, box.Dy()), canvas.SpriteOptions{Name: "icon/" + weapon.Look, Zoom: 2})
	}
	box = box.Inset(3)
	rounds := canvas.CutBottom(&box, box.Dy()/2)
	c.DrawText(box, canvas.Heading.WithColor(canvas.Bright).RightAligned(), i18n.Content(weapon.Name))
	if !hasLimitedAmmo(w, hero) {
		c.DrawText(rounds, canvas.Body.WithColor(canvas.Muted).RightAligned(), c.FirstTextThatFits(rounds, i18n.T("hud.unlimited_ammo"), ""))
		return
	}
	c.DrawText(canvas.CutRight(&rounds, 20), canvas.Heading.WithColor(canvas.Gold).RightAligned(), i18n.Number(hero.Ammo))
	for round := int32(0); round < min(max(weapon.Ammo, hero.Ammo), maxPips) && rounds.Dx() >= 5; round++ {
		clr := canvas.Gold
		if round >= hero.Ammo {
			clr = assets.Night[3]
		}
		c.Fill(canvas.Centered(canvas.CutRight(&rounds, 5), 3, 7), clr)
	}
}
