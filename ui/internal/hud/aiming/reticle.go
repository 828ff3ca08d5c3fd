package aiming

import (
	"image"
	"image/color"
	"strconv"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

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
	hitUntil, killUntil fixed.Ticks // when each stops showing
	hitColor            color.RGBA
}

// HandleEvent notes what a seat's own shots did.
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

// Draw puts a slow weapon's wait and its ammo beside the reticle, where the player's eyes are.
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
		c.DrawText(canvas.Box(at.X+12, at.Y-4, 16, canvas.LineHeight), canvas.Body.WithColor(canvas.Gold), strconv.Itoa(int(hero.Ammo)))
	}
}
