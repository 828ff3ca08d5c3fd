package entity

import (
	"cmp"

	"altair/data"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// PickupLooks is pickups.toml.
type PickupLooks struct {
	Gems                                      [len(data.Pickups{}.Gems)]fx.Steps
	Coin, Food, Chest, Magnet, Vacuum, Rosary fx.Steps
	BossChest                                 fx.Steps `toml:"boss_chest"`
	SmallChest                                fx.Steps `toml:"small_chest"`
}

func (l *PickupLooks) stepsFor(p *world.Pickup, rules *data.Pickups) fx.Steps {
	if p.HasRelic {
		return l.BossChest
	}
	if p.IsSmall {
		return l.SmallChest
	}
	if p.Kind > data.Gem {
		return [...]fx.Steps{
			data.Coin: l.Coin, data.Food: l.Food, data.Chest: l.Chest, data.Magnet: l.Magnet, data.Vacuum: l.Vacuum, data.Rosary: l.Rosary,
		}[p.Kind]
	}
	size := 0
	for i, minValue := range rules.Gems {
		if p.Value >= minValue {
			size = i
		}
	}
	return l.Gems[size]
}

// DrawPickups draws the pickups that a local player could take.
func DrawPickups(dc *layer.Context, looks *PickupLooks) {
	for i := range dc.World.Pickups {
		p := &dc.World.Pickups[i]
		pos := paint.FromFixed(p.Pos)
		if p.Delay > 0 || p.VisibleTo&dc.Own == 0 && p.VisibleTo != world.AllSeats || !dc.Camera.InView(pos, 60) {
			continue
		}
		if p.FlightTimer > 0 {
			pos = flyingPickupPos(dc, p)
		}
		seed := paint.Seed(p.ID)
		clock := dc.Time + 10*seed.Float(0) // or they would all bob in step
		looks.stepsFor(p, &dc.World.Rules.Pickups).Draw(dc, fx.State{Pos: pos, Opacity: 1, Seed: seed, Clock: clock})
	}
}

// flyingPickupPos bends the rules' straight path into an arc that ends on the collector's smoothed position.
func flyingPickupPos(dc *layer.Context, p *world.Pickup) paint.Vec {
	pos := dc.LerpPos(cmp.Or(dc.Previous.Pickup(p.ID), p).Pos, p.Pos)
	progress := dc.TimerProgress(p.FlightTimer, dc.World.Rules.Pickups.FlightDuration*dc.World.TicksPerFrame())
	bow := paint.XY(26*paint.Seed(p.ID).SignedFloat(1), -24).Mul(paint.Parabola(progress))
	return pos.Add(bow).Add(paint.FromFixed(dc.SmoothingOffsets[p.Collector]).Mul(progress))
}

// DrawPickupRanges draws a ring around each living hero at their pickup range.
func DrawPickupRanges(dc *layer.Context) {
	for id := range dc.World.LivingSeats().All() {
		if pos, reach := dc.HeroDrawPos(id), dc.World.Heroes[id].Stats.PickupRange.Float(); dc.Camera.InView(pos, reach) && !dc.IsFoe(id) {
			dc.Floor.Ring(paint.CircleArc(pos, reach), paint.ArtPixel, dc.SeatColor(id).Fade(0.45))
		}
	}
}
