package entity

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// PickupLooks is pickups.toml.
type PickupLooks struct {
	Gems                                      [len(data.Pickups{}.Gems)]PickupLook
	Coin, Food, Chest, Magnet, Vacuum, Rosary PickupLook
}

type PickupLook struct {
	Draw    string
	Sprite  look.Sprite
	Glow    look.Color
	animate pickupRoutine
}

// pickupRoutine draws what surrounds a pickup, and returns its pose. Phase is random for each pickup.
type pickupRoutine func(dc *layer.Context, l *PickupLook, pos paint.Vec, phase float64) paint.Pose

var pickupRoutines = map[string]pickupRoutine{"bob": bobPickup, "spin": spinPickup, "beacon": drawPickupBeacon, "pillar": drawPickupPillar}

func (l *PickupLook) Resolve(*atlas.Atlas) error {
	return look.Choose(&l.animate, "routine", l.Draw, pickupRoutines)
}

func (l *PickupLooks) lookFor(p *world.Pickup, rules *data.Pickups) *PickupLook {
	if p.Kind > world.Gem {
		return [...]*PickupLook{
			world.Coin: &l.Coin, world.Food: &l.Food, world.Chest: &l.Chest, world.Magnet: &l.Magnet, world.Vacuum: &l.Vacuum, world.Rosary: &l.Rosary,
		}[p.Kind]
	}
	size := 0
	for i, minValue := range rules.Gems {
		if p.Value >= minValue {
			size = i
		}
	}
	return &l.Gems[size]
}

// DrawPickups draws the pickups that a local player could take.
func DrawPickups(dc *layer.Context, looks *PickupLooks) {
	for i := range dc.World.Pickups {
		p := &dc.World.Pickups[i]
		pos := paint.FromFixed(p.Pos)
		if p.VisibleTo&dc.Own == 0 && p.VisibleTo != world.AllSeats || !dc.Camera.InView(pos, 60) {
			continue
		}
		if p.FlightTimer > 0 {
			pos = flyingPickupPos(dc, p)
		}
		l := looks.lookFor(p, &dc.World.Rules.Pickups)
		dc.Floor.Glow(pos, 2.2*float64(l.Sprite.Size.X), l.Glow.Fixed().Additive(0.3))
		dc.Bodies.Sprite(l.Sprite.Sprite, l.animate(dc, l, pos, paint.Seed(p.ID).Float(0)), paint.White)
	}
}

func bobPickup(dc *layer.Context, l *PickupLook, pos paint.Vec, phase float64) paint.Pose {
	pose := paint.Pose{Pos: pos.Up(-1.5 * paint.Sine(0.7*dc.Time+phase))}
	if glint := int(24 * paint.Fract(dc.Time/2+phase)); glint < len(l.Sprite.Frames) {
		pose.Frame = glint
	}
	return pose
}

func spinPickup(dc *layer.Context, _ *PickupLook, pos paint.Vec, phase float64) paint.Pose {
	return paint.Pose{Pos: pos, Frame: int(8 * (dc.Time + phase))}
}

func drawPickupBeacon(dc *layer.Context, l *PickupLook, pos paint.Vec, phase float64) paint.Pose {
	beacon, pose := paint.Fract(dc.Time+phase), paint.Pose{Pos: pos.Up(4 - 3*paint.Sine(0.7*dc.Time+phase))}
	dc.Floor.Ring(paint.Circle(pos, 16+22*beacon), paint.ArtPixel, l.Glow.Fixed().Fade(1-beacon))
	dc.AddLight(pos, 110, l.Glow.Fixed(), 0.7)
	dc.Bodies.Outline(l.Sprite.Sprite, pose, paint.White.Fade(0.7))
	return pose
}

func drawPickupPillar(dc *layer.Context, l *PickupLook, pos paint.Vec, _ float64) paint.Pose {
	fx.DrawLightPillar(dc.Floor, pos, 34, 150, l.Glow.Fixed().Fade(0.6+0.2*paint.Sine(dc.Time)))
	dc.AddLight(pos, 150, l.Glow.Fixed(), 0.8)
	return paint.Pose{Pos: pos}
}

// flyingPickupPos bends the rules' straight path into an arc that ends on the collector's smoothed position.
func flyingPickupPos(dc *layer.Context, p *world.Pickup) paint.Vec {
	pos := paint.FromFixed(p.Pos)
	if previous := dc.Previous.Pickup(p.ID); previous != nil {
		pos = paint.FromFixed(dc.Interpolate(previous.Pos, p.Pos))
	}
	progress := dc.TimerProgress(p.FlightTimer, dc.World.Rules.Pickups.FlightDuration*dc.World.TicksPerFrame())
	bow := paint.XY(26*paint.Seed(p.ID).SignedFloat(1), -24).Mul(paint.Parabola(progress))
	return pos.Add(bow).Add(paint.FromFixed(dc.SmoothingOffsets[p.Collector]).Mul(progress))
}

// DrawPickupRanges draws a ring round each living hero at their pickup range.
func DrawPickupRanges(dc *layer.Context) {
	for id := range dc.World.LivingSeats().All() {
		if pos, reach := dc.HeroDrawPos(id), dc.World.Heroes[id].Stats.PickupRange.Float(); dc.Camera.InView(pos, reach) && !dc.IsFoe(id) {
			dc.Floor.Ring(paint.Circle(pos, reach), paint.ArtPixel, dc.SeatColor(id).Fade(0.45))
		}
	}
}
