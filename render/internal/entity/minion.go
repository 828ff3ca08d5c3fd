package entity

import (
	"math"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// minionCostumes is by data.PowerID, and nil for a power whose shots are not bodies.
func minionCostumes(a *atlas.Atlas, rules *data.Rules) []*costume {
	standIns := map[data.PowerBehaviour]string{data.Raise: "minion/skeleton", data.Palisade: "minion/pillar"}
	costumes := make([]*costume, len(rules.Powers))
	for i := range rules.Powers {
		if standIn, summons := standIns[rules.Powers[i].Behaviour]; summons {
			look := newCostume(a, "minion/"+rules.Powers[i].Look, standIn)
			costumes[i] = &look
		}
	}
	return costumes
}

func (c *Cast) queueMinions(s *layer.Stage) {
	for i := range s.World.Shots {
		minion := &s.World.Shots[i]
		look := c.minions[minion.Power]
		if look == nil || !s.Camera.Sees(paint.At(minion.Pos), look.size.Y) {
			continue
		}
		at := paint.At(minion.Pos)
		if was := s.Previous.Shot(minion.ID); was != nil {
			at = paint.At(s.Between(was.Pos, minion.Pos))
		}
		c.queue = append(c.queue, body{depth: look.foot(at).Y + float64(minion.ID%251)/1e6, at: at, minion: minion})
	}
}

// drawMinion wears its owner's colour, which tells it from the horde's own skeletons.
func (c *Cast) drawMinion(s *layer.Stage, minion *world.Shot, at paint.Vec) {
	const riseTicks = 14
	look, color := c.minions[minion.Power], allegiance.Color(s, minion.Owner)
	lived := s.Progress(minion.Life, minion.Span) * float64(minion.Span)
	risen := paint.EaseOut(min(lived, float64(minion.Span)-lived) / riseTicks)

	pose := march(s, minion, look)
	pose.At, pose.Standing = look.foot(at).Add(pose.At), true
	if minion.Speed == 0 {
		pose.Grow = paint.Zoom(1.5) // a pillar holds off far more than its sprite is wide
	}
	pose.Grow.Y = (1+pose.Grow.Y)*risen - 1

	s.Floor.Haze(look.foot(at), paint.XY(30, 15), color.Fade(0.7*risen))
	castShadow(s.Shadows, c.shadow, look.foot(at), look.size.X, risen)
	s.Bodies.Sprite(look.walk, pose, paint.White)
	s.Bodies.Outline(look.walk, pose, color.Fade(risen))
	// Its owner's mark shows over the crowd that it fights in.
	badge := paint.Pose{At: pose.At.Up(look.size.Y*(1+pose.Grow.Y) + 6), Grow: paint.Zoom(0.5)}
	s.Marks.Sprite(s.Atlas.Sprite(seatMarks[minion.Owner]), badge, color.Fade(risen*s.Strength(minion.Owner)))
}

// march is a minion's pose about its feet: lunging after a blow, walking, or standing.
func march(s *layer.Stage, minion *world.Shot, look *costume) paint.Pose {
	if minion.Speed == 0 {
		return paint.Pose{}
	}
	way := paint.Polar(minion.Heading.Radians(), 1)
	pose := paint.Pose{Mirror: way.X < 0}
	if was := s.Previous.Shot(minion.ID); was != nil && was.Pos != minion.Pos {
		cycles := 3*s.Clock() + paint.Seed(minion.ID).Share(0)
		pose.Frame, pose.At.Y = paint.FrameAt(look.walk, cycles), -2*paint.Hump(paint.Fraction(2*cycles))
	}
	if minion.Rest > 0 {
		lunge := 1 - paint.EaseOut(s.Progress(minion.Rest, s.World.Rules.Powers[minion.Power].Pulse))
		pose.At, pose.Lean = pose.At.Add(way.Mul(10*lunge)), math.Copysign(0.4*lunge, way.X)
	}
	return pose
}
