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
	stride  fixed.Num // a frame
	drift   fixed.Vec // a frame, by what pulls it
	threats []threat
	throng  throng
	perils  [glances][]peril
	goal    goal
	quarries
	memory
}

// memory is what a bot keeps from one look to the next, until it dies.
type memory struct {
	target target
	errand errand
	whim   whim
}

// threat is an enemy near enough to matter.
type threat struct {
	pos    fixed.Vec
	speed  fixed.Num // a frame
	touch  fixed.Num // the distance at which it hurts
	damage int64
}

// look takes the view in afresh, and ends by choosing the goal.
func (s *sight) look(w *world.World, h *world.Hero, from fixed.Vec) {
	s.w, s.hero, s.from, s.stride = w, h, from, w.Stride(h)*fixed.Num(w.Pace())
	s.threats, s.throng, s.quarries, s.drift = s.threats[:0], throng{}, quarries{}, fixed.Vec{}
	for i := range s.perils {
		s.perils[i] = s.perils[i][:0]
	}
	for i := range w.Enemies {
		// An arrow at the screen's edge shows a player where a boss is.
		if e := &w.Enemies[i]; e.Alive() && !e.Unseen && (s.inView(e.Pos) || w.KindOf(e).IsBoss()) {
			s.noteEnemy(e)
		}
	}
	for i := range w.Hazards {
		if hazard := &w.Hazards[i]; w.Sees(h, hazard.Pos, hazard.Radius+hazard.Reach) {
			s.heed(hazard)
		}
	}
	for i := range w.Bolts {
		s.heedBolt(&w.Bolts[i])
	}
	if w.Mode().Aimed() || w.Mode().IsContest() {
		s.target = s.chooseTarget(s.target)
		s.whim.renew(s.dice())
	}
	s.goal = s.roundWalls(s.chooseGoal())
}

// inView reports whether a place is on the player's screen, and lit.
func (s *sight) inView(place fixed.Vec) bool {
	return s.w.Sees(s.hero, place, 0) && (!s.w.Run.Modifiers.Darkness || place.Near(s.hero.Pos, s.w.Rules.Duel.DarkSight))
}

// inSight is inView, with no wall between.
func (s *sight) inSight(place fixed.Vec) bool {
	return s.inView(place) && s.w.InSight(s.hero.Pos, place)
}

// friends is the hero's teammates who are on their feet.
func (s *sight) friends() world.SeatSet {
	return s.w.Living() & s.w.TeamOf(s.hero.Seat) &^ s.hero.Seat.Only()
}

func (s *sight) noteEnemy(e *world.Enemy) {
	const concern = 260 * fixed.One
	kind := s.w.KindOf(e)
	if !e.Faded {
		s.noteQuarry(e, kind)
	}
	if e.Action == world.Striking && s.w.Rules.Attacks[e.Attack].Behaviour == data.Dash {
		lane := restOfDash(s.w, e)
		s.heed(&lane)
	}
	if !s.w.InSight(s.from, e.Pos) {
		return
	}
	if s.w.Floor() == nil { // indoors, the thinnest part of a horde is a wall
		s.throng.add(e.Pos.Sub(s.from), kind.Damage)
	}
	if kind.Damage == 0 || e.StunFor >= reaction+horizon || !e.Pos.Near(s.from, concern) {
		return
	}
	if t := s.foresee(e); t.pos.Near(s.from, t.touch+berth+(t.speed+s.stride)*fixed.Num(horizon)) {
		s.threats = append(s.threats, t)
	}
}

// foresee is an enemy as it will stand once the bot's decision reaches the controls.
func (s *sight) foresee(e *world.Enemy) threat {
	kind := s.w.KindOf(e)
	t := threat{
		pos: e.Pos, speed: e.Speed.Mul(fixed.One-s.w.Slowed(e)) * fixed.Num(s.w.Pace()),
		touch: kind.Radius + s.w.Rules.Hero.Radius, damage: int64(kind.Damage.Ceil()),
	}
	if e.Action != world.Walking || kind.KeepAway > 0 {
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
