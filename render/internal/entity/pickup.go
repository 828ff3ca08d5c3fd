package entity

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// trinket is how a kind of pickup looks.
type trinket struct {
	sprite string
	glow   paint.Color
}

var (
	gems     = [len(data.Pickups{}.Gems)]trinket{{"pickup/gem-1", paint.Water}, {"pickup/gem-5", paint.Leaf}, {"pickup/gem-25", paint.Blood}}
	trinkets = map[world.PickupKind]trinket{
		world.Coin:   {"pickup/coin", paint.Ember},
		world.Food:   {"pickup/food", paint.Ember},
		world.Chest:  {"pickup/chest", paint.Gold},
		world.Magnet: {"pickup/magnet", paint.Blood},
		world.Vacuum: {"pickup/vacuum", paint.Frost},
		world.Rosary: {"pickup/rosary", paint.Gold},
	}
)

func trinketOf(p *world.Pickup, rules *data.Pickups) trinket {
	if look, known := trinkets[p.Kind]; known {
		return look
	}
	size := 0
	for i, least := range rules.Gems {
		if p.Value >= least {
			size = i
		}
	}
	return gems[size]
}

// DrawPickups draws those that a player at this screen could take.
func DrawPickups(s *layer.Stage) {
	for i := range s.World.Pickups {
		p := &s.World.Pickups[i]
		if (p.For&s.Own != 0 || p.For == world.Everyone) && s.Camera.Sees(paint.At(p.Pos), 60) {
			drawPickup(s, p, trinketOf(p, &s.World.Rules.Pickups))
		}
	}
}

func drawPickup(s *layer.Stage, p *world.Pickup, look trinket) {
	sprite, phase := s.Atlas.Sprite(look.sprite), paint.Seed(p.ID).Share(0)
	pose := paint.Pose{At: paint.At(p.Pos)}
	if p.Flight > 0 {
		pose.At = flightPath(s, p)
	}
	s.Floor.Glow(pose.At, 2.2*float64(sprite.Size.X), look.glow.Shine(0.3))
	switch p.Kind {
	case world.Chest:
		fx.Pillar(s.Floor, pose.At, 34, 150, look.glow.Fade(0.6+0.2*paint.Wave(s.Time)))
		s.Light(pose.At, 150, look.glow, 0.8)
	case world.Magnet, world.Vacuum, world.Rosary:
		beacon := paint.Fraction(s.Time + phase)
		s.Floor.Ring(paint.Circle(pose.At, 16+22*beacon), paint.ArtPixel, look.glow.Fade(1-beacon))
		s.Light(pose.At, 110, look.glow, 0.7)
		pose.At.Y += 3*paint.Wave(0.7*s.Time+phase) - 4
		s.Bodies.Outline(sprite, pose, paint.White.Fade(0.7))
	case world.Coin:
		pose.Frame = int(8 * (s.Time + phase))
	default:
		pose.At.Y += 1.5 * paint.Wave(0.7*s.Time+phase)
		if glint := int(24 * paint.Fraction(s.Time/2+phase)); glint < len(sprite.Frames) {
			pose.Frame = glint
		}
	}
	s.Bodies.Sprite(sprite, pose, paint.White)
}

// flightPath bows the rules' straight line, and ends it on the collector as drawn.
func flightPath(s *layer.Stage, p *world.Pickup) paint.Vec {
	at := paint.At(p.Pos)
	if was := s.Previous.Pickup(p.ID); was != nil {
		at = paint.At(s.Between(was.Pos, p.Pos))
	}
	flown := s.Progress(p.Flight, s.World.Rules.Pickups.Flight*s.World.Pace())
	bow := paint.XY(26*paint.Seed(p.ID).Spread(1), -24).Mul(paint.Hump(flown))
	return at.Add(bow).Add(paint.At(s.Ease[p.Collector]).Mul(flown))
}

// DrawPickupRanges rings each living hero with the ground from which gems fly to them.
func DrawPickupRanges(s *layer.Stage) {
	for id := range s.World.Living().All() {
		if at, reach := s.Hero(id), s.World.Heroes[id].Stats.PickupRange.Float(); s.Camera.Sees(at, reach) && !allegiance.Foe(s, id) {
			s.Floor.Ring(paint.Circle(at, reach), paint.ArtPixel, allegiance.Color(s, id).Fade(0.45))
		}
	}
}
