package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// sight is what a bot has made of its view, as it expects things to stand when it can act.
type sight struct {
	w       *world.World
	hero    *world.Hero
	from    fixed.Vec // where the hero will be by then
	threats []threat
	hazards []world.Hazard
	goal    goal
	nearest *world.Enemy
	boss    *world.Enemy
}

// threat is an enemy near enough to matter.
type threat struct {
	pos    fixed.Vec
	speed  fixed.Num // a frame
	touch  fixed.Num // the distance at which it hurts
	damage int64
}

func (s *sight) look(w *world.World, h *world.Hero, from fixed.Vec) {
	const concern = 260 * fixed.One
	s.w, s.hero, s.from, s.nearest, s.boss = w, h, from, nil, nil
	s.threats, s.hazards = s.threats[:0], s.hazards[:0]
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !e.Alive() || e.Unseen || !w.Sees(h, e.Pos, 0) || w.KindOf(e).Role == data.Prop {
			continue
		}
		if !e.Faded && (s.nearest == nil || e.Pos.Sub(from).Square() < s.nearest.Pos.Sub(from).Square()) {
			s.nearest = e
		}
		if w.KindOf(e).IsBoss() {
			s.boss = e
		}
		if e.Action == world.Striking && w.Rules.Attacks[e.Attack].Behaviour == data.Dash {
			s.hazards = append(s.hazards, restOfDash(w, e))
		}
		if e.Pos.Near(from, concern) && e.StunFor < reaction+horizon {
			s.threats = append(s.threats, s.foresee(e))
		}
	}
	for i := range w.Hazards {
		if hazard := &w.Hazards[i]; hazard.Pos.Near(from, 2*concern+hazard.Reach) && w.Sees(h, hazard.Pos, hazard.Reach) {
			s.hazards = append(s.hazards, *hazard)
		}
	}
	s.goal = s.chooseGoal()
}

// restOfDash is the lane that a dasher has still to run. Its telegraph has gone, but not the danger.
func restOfDash(w *world.World, e *world.Enemy) world.Hazard {
	kind := w.KindOf(e)
	return world.Hazard{
		Entity: e.Entity, Shape: world.Lane, Heading: e.Aim, Radius: kind.Radius, Damage: kind.Damage,
		Reach: w.Rules.Attacks[e.Attack].Speed.PerTick().Ratio(int32(e.Timer), 1), Life: e.Timer,
	}
}

func (s *sight) foresee(e *world.Enemy) threat {
	kind := s.w.KindOf(e)
	t := threat{
		pos: e.Pos, speed: e.Speed.Mul(fixed.One-s.w.Slowed(e)) * fixed.Num(s.w.Pace()),
		touch: kind.Radius + s.w.Rules.Hero.Radius, damage: int64(kind.Damage.Ceil()),
	}
	if e.Action != world.Walking {
		t.speed /= 2
	}
	t.pos = t.after(reaction, s.from)
	return t
}

// after is where a threat will be if it makes for a place.
func (t *threat) after(ticks fixed.Ticks, toward fixed.Vec) fixed.Vec {
	way := toward.Sub(t.pos)
	distance := way.RoughLen()
	return t.pos.Add(way.Ratio(int32(min(t.speed*fixed.Num(ticks), distance)), int32(distance)))
}

// quarry is where to aim: at a boss, unless something else is about to strike.
func (s *sight) quarry() (fixed.Vec, bool) {
	const pressing = 70 * fixed.One
	e := s.nearest
	if e == nil {
		return fixed.Vec{}, false
	}
	if s.boss != nil && !e.Pos.Near(s.from, pressing) {
		e = s.boss
	}
	return s.foresee(e).pos.Add(e.Pos).Ratio(1, 2), true
}
