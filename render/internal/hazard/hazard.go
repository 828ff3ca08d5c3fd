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
	world.Circle:  {warnCircle, drawSpikes},
	world.Fan:     {warnFan, drawCleave},
	world.Lane:    {warnLane, drawBeam},
}

// Draw draws every hazard in view.
func Draw(s *stage.Stage) {
	for i := range s.World.Hazards {
		h := &s.World.Hazards[i]
		if int(h.Shape) >= len(byShape) || !s.Camera.Sees(paint.At(h.Pos), h.Reach.Float()+h.Radius.Float()+40) {
			continue
		}
		if t := place(s, h); h.Delay > 0 {
			t.age = s.Progress(h.Delay, h.Warning)
			byShape[h.Shape].warn(s, t)
		} else {
			t.age = s.Progress(h.Life, h.Span)
			byShape[h.Shape].blow(s, t)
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
	// Dozens of the horde may wind up at once, and must not drown a boss's warning.
	if source := s.World.Enemy(h.Source); source != nil && !s.World.KindOf(source).IsBoss() {
		t.boldness = 0.6
	}
	return t
}
