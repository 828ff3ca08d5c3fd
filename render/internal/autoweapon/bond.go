package autoweapon

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Bonds draws the lines between bonded heroes.
type Bonds struct {
	steps fx.Steps
	pips  [len(data.ElementNames)]*atlas.Sprite   // nil for no element
	pairs [data.MaxSeats][data.MaxSeats]bondState // the higher seat first
}

type bondState struct {
	grown      float64 // from 0 to 1: a line grows out of each hero, and shrinks back when it breaks
	quietUntil float64
}

func NewBonds(a *atlas.Atlas, looks *Looks, rules *data.Rules) Bonds {
	strike := &rules.AutoWeapons[rules.Hero.Bond.Strike.ID]
	bonds := Bonds{steps: looks.For(strike.Look, strike.Behaviour).Bond}
	if len(bonds.steps) == 0 && looks.Default != nil {
		bonds.steps = looks.Default.Bond
	}
	for element, name := range data.ElementNames {
		bonds.pips[element] = a.Sprite("element/" + name)
	}
	return bonds
}

// Draw draws each bond twice, once from each hero.
func (b *Bonds) Draw(dc *layer.Context) {
	const growSeconds, quietSeconds = 0.25, 5
	for high := range world.SeatID(data.MaxSeats) {
		for low := range high {
			pair, change := &b.pairs[high][low], -dc.Delta/growSeconds
			if dc.World.Run.Pair(high, low).IsBonded {
				change = -change
				if pair.grown == 1 {
					pair.quietUntil = dc.Time + quietSeconds
				}
			}
			if pair.grown = paint.Clamp01(pair.grown + change); pair.grown > 0 {
				b.drawSide(dc, high, low, pair.grown)
				b.drawSide(dc, low, high, pair.grown)
			}
		}
	}
}

func (b *Bonds) drawSide(dc *layer.Context, from, to world.SeatID, grown float64) {
	const strainFrom = 0.75 // of the break range
	start, end, breaksAt := dc.HeroDrawPos(from), dc.HeroDrawPos(to), dc.World.Rules.Hero.Bond.BreakRange.Float()
	length := end.Sub(start).Len()
	if length > 2*breaksAt || !dc.Camera.InView(start, length) || dc.HeroVisibility(from) == 0 {
		return
	}
	element := dc.World.BondElement(&dc.World.Heroes[from])
	b.steps.Draw(dc, fx.State{
		Seat: from, From: start, Pos: end, Reversed: from > to, Age: grown, Clock: dc.Time, Seed: paint.Seed(from).Derive(int(to)),
		Radius: dc.World.Rules.AutoWeapons[dc.World.Rules.Hero.Bond.Strike.ID].Radius.Float(),
		Strain: paint.Ramp(length, strainFrom*breaksAt, breaksAt+1), Color: bondColor(dc, from, element), Sprite: b.pips[element],
		Opacity: bondOpacity(dc, from, to),
	})
}

// bondOpacity does not fade like a weapon's, since players steer by a bond. But seven teammates have 21 among themselves.
func bondOpacity(dc *layer.Context, a, b world.SeatID) float64 {
	if dc.IsWatched(a) || dc.IsWatched(b) {
		return dc.CrowdOpacity()
	}
	return dc.SeatOpacity(a) * dc.CrowdOpacity() * dc.CrowdOpacity()
}

// bondColor is that of a hero's element, or of their seat if they have none.
func bondColor(dc *layer.Context, id world.SeatID, element data.Element) paint.Color {
	if element == data.NoElement {
		return dc.SeatColor(id)
	}
	return look.ElementColor(element)
}

// ConfigureEffect fills in the effect for a new bond. One that broke only a moment ago has none.
func (b *Bonds) ConfigureEffect(dc *layer.Context, e *fx.Effect, event *world.Event) {
	e.Color = bondColor(dc, event.Seat, dc.World.BondElement(&dc.World.Heroes[event.Seat]))
	e.SecondColor = bondColor(dc, event.Other, dc.World.BondElement(&dc.World.Heroes[event.Other]))
	e.Opacity = bondOpacity(dc, event.Seat, event.Other)
	if dc.Time < b.pairs[max(event.Seat, event.Other)][min(event.Seat, event.Other)].quietUntil {
		e.Animation = nil
	}
}
