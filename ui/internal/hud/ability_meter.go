package hud

import (
	"image"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// abilityMeter is a status that one of a hero's abilities builds up, such as the Stormcaller's charge.
type abilityMeter struct {
	ability      *data.AutoWeapon // nil if the hero has no such status
	stacks, most int
}

func findAbilityMeter(rules *data.Rules, hero *world.Hero) abilityMeter {
	for _, status := range hero.Statuses().Active() {
		row := &rules.Statuses[status.ID]
		if status.Owner == hero.Seat && status.Slot >= data.WeaponSlots && status.Slot.HoldsAutoWeapon() && row.Stacks > 1 && !row.Absorbs {
			return abilityMeter{&rules.AutoWeapons[hero.AutoWeapons[status.Slot].ID], statusCount(row, status), int(row.Stacks)}
		}
	}
	return abilityMeter{}
}

// drawAbilityMeters puts a column of pips beside each hero in the view, since a class that builds up stacks is played by
// watching them. It turns gold when it is full.
func drawAbilityMeters(ctx context, _ *drawSpace) {
	const width, height = 5, 21
	c, w := ctx.Canvas, ctx.View.World
	for id := range ((ctx.sharedViewSeats() | ctx.Seat.AsSet()) & w.LivingSeats()).All() {
		meter := findAbilityMeter(w.Rules, &w.Heroes[id])
		if meter.ability == nil {
			continue
		}
		at := ctx.worldToCanvas(ctx.View.HeroPos(id))
		box := canvas.BoxAround(at.Sub(image.Pt(heroHalfWidth+width, 3)), width, height)
		c.Fill(box, canvas.Dark)
		pips := min(meter.most, height/2)
		for i := range pips {
			clr := assets.Night[3]
			if meter.stacks >= meter.most {
				clr = canvas.Gold
			} else if i < meter.stacks*pips/meter.most {
				clr = canvas.Info
			}
			bottom, top := box.Max.Y-1-i*(height-1)/pips, box.Max.Y-(i+1)*(height-1)/pips
			c.Fill(image.Rect(box.Min.X+1, top, box.Max.X-1, bottom), clr)
		}
	}
}
