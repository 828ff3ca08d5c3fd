package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// lineOfFire is the ground that an attack would cover.
type lineOfFire struct {
	*data.Arm
	from    fixed.Vec
	heading fixed.Angle
	end     fixed.Vec // at a wall, the end of its reach, or where it should burst
}

func (s *sight) lineFrom(from fixed.Vec, arm *data.Arm, heading fixed.Angle, at fixed.Vec) lineOfFire {
	length := arm.Reach
	if arm.Blast > 0 && arm.Behaviour != data.Throw {
		length = min(length, at.Sub(from).Len())
	}
	return lineOfFire{arm, from, heading, s.w.Trace(from, from.Add(heading.Step(length))).Pos}
}

func (l *lineOfFire) length() fixed.Num { return l.end.Sub(l.from).Len() }

func (l *lineOfFire) crosses(place fixed.Vec, room fixed.Num) bool {
	inArc := l.Arc > 0 && place.Near(l.from, l.Reach+room) && l.heading.Within(place.Sub(l.from).Angle(), l.Arc)
	return inArc || place.NearSegment(l.from, l.heading, l.length(), room)
}

func (l *lineOfFire) blasts(place fixed.Vec, room fixed.Num) bool {
	return l.Blast > 0 && place.Near(l.end, l.Blast+room)
}

// clearToFire holds fire at a wall, and where it would harm the hero or a friend. The button stays
// down until the next decision, so the line must be clear from both ends of the hero's step.
func (s *sight) clearToFire(arm *data.Arm, input world.Input, at fixed.Vec) bool {
	var step fixed.Vec
	if input.Buttons&world.Moving != 0 {
		step = input.Move.Angle().Step(s.stride)
	}
	line := s.lineFrom(s.from, arm, input.Aim.Angle(), at)
	later := s.lineFrom(s.walk(step.Ratio(int32(thinkEvery), 1)), arm, input.Aim.Angle(), at)
	reaches := line.length()+arm.Blast/2+s.target.radius >= at.Sub(s.from).Len()
	return reaches && !s.harmsSelf(&line, step) && !s.harmsSelf(&later, step) && !s.harmsFriend(&line)
}

func (s *sight) harmsSelf(line *lineOfFire, step fixed.Vec) bool {
	w, room := s.w, 2*s.w.Rules.Duel.TargetRadius
	if line.Blast == 0 || !combat.Affects(w, s.hero.Seat, s.hero.Seat) {
		return false
	}
	flight := fixed.TravelTime(line.length(), line.Speed) / w.Pace()
	if line.blasts(line.from, room) || line.blasts(w.Move(line.from, step.Ratio(int32(min(flight, horizon)), 1)), room) {
		return true
	}
	for id := range (w.Living() &^ s.hero.Seat.Only()).All() { // one who steps in the way sets it off early
		if pos := s.soon(&w.Heroes[id], reaction); pos.Near(line.from, line.Blast+room) && line.crosses(pos, 2*room) {
			return true
		}
	}
	return false
}

func (s *sight) harmsFriend(line *lineOfFire) bool {
	w, room := s.w, 2*s.w.Rules.Duel.TargetRadius
	if w.Run.FriendlyFire != data.Harms {
		return false
	}
	for id := range s.friends().All() {
		for _, ticks := range [...]fixed.Ticks{reaction, 2 * reaction} {
			if pos := s.soon(&w.Heroes[id], ticks); line.crosses(pos, room) || line.blasts(pos, room) {
				return true
			}
		}
	}
	return false
}

// soon is where another hero will be if it keeps going.
func (s *sight) soon(h *world.Hero, ticks fixed.Ticks) fixed.Vec {
	return s.w.Move(h.Pos, s.gait(h).Ratio(int32(ticks), 1))
}

// gait is a hero's step in a frame. A dash is soon over, so it counts as a walk.
func (s *sight) gait(h *world.Hero) fixed.Vec {
	return h.Vel.Resize(min(h.Vel.Len(), s.w.Stride(h)) * fixed.Num(s.w.Pace()))
}
