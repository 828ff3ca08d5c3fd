// Package hazard draws enemies' attacks: the telegraph, then the blow. Nothing else is drawn in the
// danger colour, so that it always means "move".
package hazard

import (
	"altair/game/world"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

// threat is a world.Hazard as it is at this moment, ready to be drawn.
type threat struct {
	at                          paint.Vec
	heading, radius, reach, arc float64
	age                         float64 // of the telegraph or the blow, from 0 to 1
	span                        float64 // of the blow, in ticks
	boldness                    float64
	seed                        paint.Seed
}

// look is how an attack shows.
type look struct{ warn, blow func(*stage.Stage, threat) }

var byShape = [...]look{
	world.Missile: {warnMissile, drawOrb},
	world.Circle:  {warnCircle, drawBlast},
	world.Fan:     {warnFan, drawCleave},
	world.Lane:    {warnLane, drawBeam},
}

// ownLook is one shape of one attack, since an attack may lay several.
type ownLook struct {
	attack string // the row's Look
	shape  world.Shape
}

var byLook = map[ownLook]look{
	{"spikes", world.Circle}: {warnCircle, drawSpikes},
	{"march", world.Circle}:  {warnCircle, drawSpikes},
}

// Draw draws every hazard in view.
func Draw(s *stage.Stage) {
	for i := range s.World.Hazards {
		h := &s.World.Hazards[i]
		if !s.Camera.Sees(paint.At(h.Pos), h.Reach.Float()+h.Radius.Float()+40) {
			continue
		}
		l, own := byLook[ownLook{s.World.Rules.Attacks[h.Attack].Look, h.Shape}]
		if !own {
			l = byShape[h.Shape]
		}
		if t := place(s, h); h.Delay > 0 {
			t.age = s.Progress(h.Delay, h.Warning)
			l.warn(s, t)
		} else {
			t.age = s.Progress(h.Life, h.Span)
			l.blow(s, t)
		}
	}
}

func place(s *stage.Stage, h *world.Hazard) threat {
	t := threat{
		at: paint.At(h.Pos), heading: h.Heading.Radians(), radius: h.Radius.Float(), reach: h.Reach.Float(),
		arc: paint.Radians(h.Arc), span: float64(h.Span), boldness: 1, seed: paint.Seed(h.ID),
	}
	if was := s.Previous.Hazard(h.ID); was != nil {
		t.at = paint.At(s.Between(was.Pos, h.Pos))
	}
	// Dozens of the horde may wind up at once. Those who aim at others must not drown one's own warnings.
	if source := s.World.Enemy(h.Source); source != nil && !s.World.KindOf(source).IsBoss() && !threatensOwn(s, h) {
		t.boldness = s.Strength(source.Target)
	}
	return t
}

func threatensOwn(s *stage.Stage, h *world.Hazard) bool {
	for id := range s.Own.All() {
		if h.Covers(s.World.Heroes[id].Pos, 3*s.World.Rules.Hero.Radius) {
			return true
		}
	}
	return false
}
