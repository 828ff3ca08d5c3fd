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
	hitLasts  = fixed.Second / 5
	killLasts = fixed.Second / 2
)

var reticles = [...]canvas.Picture{
	Nothing: {Name: "reticle/idle", Tint: canvas.Bright},
	Foe:     {Name: "reticle/foe", Tint: canvas.Bad},
	Friend:  {Name: "reticle/friend", Tint: canvas.Good},
}

// Reticle marks where a player aims, and confirms their hits.
type Reticle struct {
	hit, kill fixed.Ticks // when each stops showing
	hitInk    color.RGBA
}

// Hear notes what a seat's own shots did.
func (r *Reticle) Hear(w *world.World, seat world.SeatID, e *world.Event, now fixed.Ticks) {
	onHero := e.Other == seat && e.Seat != seat
	confirm := func(ink color.RGBA) { r.hit, r.hitInk = now+hitLasts, ink }
	switch {
	case e.Kind == world.EnemyHit && e.Seat == seat:
		confirm(canvas.Bright)
	case e.Kind == world.HeroSlain && onHero:
		r.kill = now + killLasts
	case e.Kind == world.FriendHealed && onHero:
		confirm(canvas.Good)
	case e.Kind != world.HeroStruck || !onHero:
	case !w.Foes(seat, e.Seat):
		confirm(canvas.Amber)
	case e.Reach == e.Amount: // the shield took it all
		confirm(canvas.Info)
	default:
		confirm(canvas.Bright)
	}
}

// Draw puts a slow weapon's wait and its ammo beside the reticle, where the player's eyes are.
func (r *Reticle) Draw(c *canvas.Canvas, at image.Point, target Target, w *world.World, hero *world.Hero) {
	box := canvas.Around(at, 18, 18)
	c.Picture(box, reticles[target])
	switch {
	case c.Now < r.kill:
		c.Picture(box, canvas.Picture{Name: "reticle/hit", Tint: canvas.Bad})
		c.Sprite(box.Sub(image.Pt(0, 17)), "glyph/skull")
	case c.Now < r.hit:
		c.Picture(box, canvas.Picture{Name: "reticle/hit", Tint: r.hitInk})
	}
	if wait := waitOf(hero, data.ShootSlot); wait.left > 0 && wait.isLong() {
		c.Bar(canvas.Around(at.Add(image.Pt(0, 13)), 16, 4), 1-wait.share(), canvas.Amber)
	}
	if countsAmmo(w, hero) {
		c.Text(canvas.Box(at.X+12, at.Y-4, 16, canvas.LineHeight), canvas.Body.In(canvas.Gold), strconv.Itoa(int(hero.Ammo)))
	}
}
