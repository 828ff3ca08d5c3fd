package entity

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// pickupLook is how a kind of pickup looks.
type pickupLook struct {
	sprite string
	glow   paint.Color
}

var (
	gemLooks    = [len(data.Pickups{}.Gems)]pickupLook{{"pickup/gem-1", paint.Blue}, {"pickup/gem-5", paint.Green}, {"pickup/gem-25", paint.Red}}
	pickupLooks = map[world.PickupKind]pickupLook{
		world.Coin:   {"pickup/coin", paint.Orange},
		world.Food:   {"pickup/food", paint.Orange},
		world.Chest:  {"pickup/chest", paint.Gold},
		world.Magnet: {"pickup/magnet", paint.Red},
		world.Vacuum: {"pickup/vacuum", paint.Frost},
		world.Rosary: {"pickup/rosary", paint.Gold},
	}
)

func pickupLookFor(p *world.Pickup, rules *data.Pickups) pickupLook {
	if look, known := pickupLooks[p.Kind]; known {
		return look
	}
	size := 0
	for i, minValue := range rules.Gems {
		if p.Value >= minValue {
			size = i
		}
	}
	return gemLooks[size]
}

// DrawPickups draws those that a player at this screen could take.
func DrawPickups(dc *layer.Context) {
	for i := range dc.World.Pickups {
		p := &dc.World.Pickups[i]
		if (p.VisibleTo&dc.Own != 0 || p.VisibleTo == world.AllSeats) && dc.Camera.InView(paint.FromFixed(p.Pos), 60) {
			drawPickup(dc, p, pickupLookFor(p, &dc.World.Rules.Pickups))
		}
	}
}

func drawPickup(dc *layer.Context, p *world.Pickup, look pickupLook) {
	sprite, phase := dc.Atlas.Sprite(look.sprite), paint.Seed(p.ID).Float(0)
	pose := paint.Pose{Pos: paint.FromFixed(p.Pos)}
	if p.FlightTimer > 0 {
		pose.Pos = flyingPickupPos(dc, p)
	}
	dc.Floor.Glow(pose.Pos, 2.2*float64(sprite.Size.X), look.glow.Additive(0.3))
	switch p.Kind {
	case world.Chest:
		fx.DrawLightPillar(dc.Floor, pose.Pos, 34, 150, look.glow.Fade(0.6+0.2*paint.Sine(dc.Time)))
		dc.AddLight(pose.Pos, 150, look.glow, 0.8)
	case world.Magnet, world.Vacuum, world.Rosary:
		beacon := paint.Fract(dc.Time + phase)
		dc.Floor.Ring(paint.Circle(pose.Pos, 16+22*beacon), paint.ArtPixel, look.glow.Fade(1-beacon))
		dc.AddLight(pose.Pos, 110, look.glow, 0.7)
		pose.Pos.Y += 3*paint.Sine(0.7*dc.Time+phase) - 4
		dc.Bodies.Outline(sprite, pose, paint.White.Fade(0.7))
	case world.Coin:
		pose.Frame = int(8 * (dc.Time + phase))
	default:
		pose.Pos.Y += 1.5 * paint.Sine(0.7*dc.Time+phase)
		if glint := int(24 * paint.Fract(dc.Time/2+phase)); glint < len(sprite.Frames) {
			pose.Frame = glint
		}
	}
	dc.Bodies.Sprite(sprite, pose, paint.White)
}

// flyingPickupPos bows the rules' straight line, and ends it on the collector as drawn.
func flyingPickupPos(dc *layer.Context, p *world.Pickup) paint.Vec {
	pos := paint.FromFixed(p.Pos)
	if previous := dc.Previous.Pickup(p.ID); previous != nil {
		pos = paint.FromFixed(dc.Interpolate(previous.Pos, p.Pos))
	}
	progress := dc.TimerProgress(p.FlightTimer, dc.World.Rules.Pickups.FlightDuration*dc.World.TicksPerFrame())
	bow := paint.XY(26*paint.Seed(p.ID).SignedFloat(1), -24).Mul(paint.Parabola(progress))
	return pos.Add(bow).Add(paint.FromFixed(dc.SmoothingOffsets[p.Collector]).Mul(progress))
}

// DrawPickupRanges rings each living hero with the ground from which gems fly to them.
func DrawPickupRanges(dc *layer.Context) {
	for id := range dc.World.LivingSeats().All() {
		if pos, reach := dc.HeroDrawPos(id), dc.World.Heroes[id].Stats.PickupRange.Float(); dc.Camera.InView(pos, reach) && !allegiance.IsFoe(dc, id) {
			dc.Floor.Ring(paint.Circle(pos, reach), paint.ArtPixel, allegiance.SeatColor(dc, id).Fade(0.45))
		}
	}
}
