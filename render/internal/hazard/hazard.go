// Package hazard draws enemies' attacks: the telegraph, then the blow. Nothing else is drawn in the
// danger colour, so that it always means "move".
//
// Start with Draw. The tables in look.go give each attack its two functions, and the other files hold
// those, by family.
package hazard

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// roomFor is how many of the horde's telegraphs can show in full before they begin to thin out.
const roomFor = 5

// Draw draws every hazard in view.
func Draw(s *layer.Stage) {
	room := min(roomFor/float64(1+countWarnings(s)), 1)
	for i := range s.World.Hazards {
		h := &s.World.Hazards[i]
		if !s.Camera.Sees(paint.At(h.Pos), h.Reach.Float()+h.Radius.Float()+40) {
			continue
		}
		l, t := lookOf(s.World.Rules.Attacks[h.Attack].Look, h.Shape), place(s, h)
		// Dozens of the horde may wind up at once. Those that will miss must not drown those that will not.
		switch {
		case ofBoss(s, h):
			t.urgent = true
		case threatensOwn(s, h):
			t.urgent, t.density = true, 0.45+0.45*room
		default:
			t.boldness, t.density = 0.4+0.4*room, 0.7*room*room
		}
		if h.Delay > 0 {
			t.age = s.Progress(h.Delay, h.Warning)
			l.warn(s, t)
		} else {
			t.age = s.Progress(h.Life, h.Span)
			l.blow(s, t)
		}
	}
}

func place(s *layer.Stage, h *world.Hazard) threat {
	t := threat{
		attack: h.Attack, at: paint.At(h.Pos), heading: h.Heading.Radians(), radius: h.Radius.Float(), reach: h.Reach.Float(),
		arc: paint.Radians(h.Arc), turn: s.World.Rules.Attacks[h.Attack].Turn.Float(),
		span: float64(h.Span), boldness: 1, density: 1, color: s.Hostile, seed: paint.Seed(h.ID),
	}
	if was := s.Previous.Hazard(h.ID); was != nil {
		t.at, t.heading = paint.At(s.Between(was.Pos, h.Pos)), s.Heading(was.Heading, h.Heading)
		t.radius, t.reach = s.Length(was.Radius, h.Radius), s.Length(was.Reach, h.Reach)
	}
	return t
}

func countWarnings(s *layer.Stage) (count int) {
	for i := range s.World.Hazards {
		if h := &s.World.Hazards[i]; h.Delay > 0 && h.Shape != world.Missile && s.Camera.Sees(paint.At(h.Pos), 0) {
			count++
		}
	}
	return count
}

func ofBoss(s *layer.Stage, h *world.Hazard) bool {
	owner := s.World.Enemy(h.Owner)
	return owner != nil && !s.World.KindOf(owner).OfHorde()
}

func threatensOwn(s *layer.Stage, h *world.Hazard) bool {
	for id := range s.WatchedSeats().All() {
		if h.Covers(s.World.Heroes[id].Pos, 2*s.World.Rules.Hero.Radius) {
			return true
		}
	}
	return false
}
