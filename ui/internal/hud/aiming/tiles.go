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

// wait is an arm's cooldown.
type wait struct{ left, whole fixed.Ticks }

func waitOf(hero *world.Hero, slot int) wait { return wait{hero.Cooldowns[slot], hero.Recharges[slot]} }

func (w wait) share() float64 { return min(float64(w.left)/float64(max(w.whole, 1)), 1) }

// isLong leaves out a wait so short that its figures would only flicker.
func (w wait) isLong() bool { return w.whole >= fixed.Second/2 }

// countdown is in real seconds, with tenths in the last. It reaches 0 only when the wait is over.
func countdown(left fixed.Ticks) string {
	if tenths := (10 * left.Seconds()).Ceil(); tenths < 10 {
		return fmt.Sprintf("0.%d", tenths)
	}
	return strconv.Itoa(int(left.Seconds().Ceil()))
}

func countsAmmo(w *world.World, hero *world.Hero) bool {
	return hero.Ammo > 0 && !w.Run.Modifiers.InfiniteAmmo
}

// DrawTiles shares a box among a hero's arms, each with its key on its upper rim.
func DrawTiles(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero, keys *input.Reader) {
	const capHeight, overlap = 11, 3
	count := len(w.Mode().Loadout.Arms)
	for slot := range count {
		cell := canvas.Column(box, slot, count, 0)
		side := cell.Dy() - capHeight + overlap
		drawTile(c, canvas.Box(canvas.Centre(cell).X-side/2, cell.Max.Y-side, side, side), w, hero, slot)
		key := keys.Prompt(input.Arm(slot))
		widget.KeyCap(c, canvas.Centred(canvas.CutTop(&cell, capHeight), min(widget.CapWidth(c, key), cell.Dx()), capHeight), key)
	}
}

func drawTile(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero, slot int) {
	id, _ := w.ArmIn(hero, slot)
	wait, rim := waitOf(hero, slot), canvas.Gold
	icon := canvas.Picture{Name: "icon/" + w.Rules.Arms[id].Look}
	waiting := wait.left > 0 && wait.isLong()
	if waiting || !hero.Alive() {
		rim, icon.Tint = canvas.Faint, canvas.Muted
	}
	c.Plate(box, assets.Night[3], rim)
	c.Picture(box, icon)
	well := box.Inset(1)
	c.Fill(canvas.CutTop(&well, int(wait.share()*float64(well.Dy()))), canvas.Fade(canvas.Dark, 0.7))
	if waiting {
		c.Text(box.Inset(-2), canvas.Heading.In(canvas.Bright).Centred(), countdown(wait.left/w.Pace()))
	} else if slot == data.ShootSlot && countsAmmo(w, hero) {
		widget.Count(c, box, rim, canvas.Gold, int(hero.Ammo))
	}
}

// DrawWeapon names what a hero shoots with, over a pip for each round that a pickup holds.
func DrawWeapon(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero) {
	const mostPips = 12
	id, armed := w.ArmIn(hero, data.ShootSlot)
	if !armed {
		return
	}
	arm := &w.Rules.Arms[id]
	c.Shade(box)
	if box.Dy() >= 32 {
		c.Picture(canvas.CutRight(&box, box.Dy()), canvas.Picture{Name: "icon/" + arm.Look, Zoom: 2})
	}
	box = box.Inset(3)
	name, rounds := canvas.Heading.In(canvas.Bright).Right(), canvas.CutBottom(&box, box.Dy()/2)
	if c.Measure(name.Font, arm.Name) > box.Dx() {
		name.Font = canvas.Body
	}
	c.Text(box, name, arm.Name)
	if !countsAmmo(w, hero) {
		c.Text(rounds, canvas.Body.In(canvas.Muted).Right(), "never runs out")
		return
	}
	c.Text(canvas.CutRight(&rounds, 20), canvas.Heading.In(canvas.Gold).Right(), strconv.Itoa(int(hero.Ammo)))
	for round := int32(0); round < min(max(arm.Ammo, hero.Ammo), mostPips) && rounds.Dx() >= 5; round++ {
		ink := canvas.Gold
		if round >= hero.Ammo {
			ink = assets.Night[3]
		}
		c.Fill(canvas.Centred(canvas.CutRight(&rounds, 5), 3, 7), ink)
	}
}
