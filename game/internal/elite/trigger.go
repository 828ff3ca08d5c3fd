package elite

import (
	"math"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/pickup"
	"altair/game/world"
)

// UpdateAll runs the triggers for what has happened to each elite in this tick, and pays for those that have died. An elite hears
// each kind of event at most once a tick, so triggers cannot chain.
func UpdateAll(w *world.World) {
	for i := range w.Run.Elites.List {
		if elite := &w.Run.Elites.List[i]; elite.IsActive {
			update(w, elite)
		}
	}
}

func update(w *world.World, elite *world.Elite) {
	e := w.Enemy(elite.Enemy)
	hurtBy, hit, isNew := elite.HurtBy, elite.Hit, !elite.HasStarted
	elite.HurtBy, elite.Hit, elite.HasStarted = 0, 0, true
	r := response{w, elite, e}
	switch {
	case e == nil || e.Action == world.Gone && e.HP > 0: // removed, not killed
		elite.IsActive = false
	case e.Action == world.Gone:
		r.die()
	case e.Alive():
		if isNew {
			r.offer(data.OnEliteSpawn, e.Target.AsSet())
		}
		r.offer(data.OnEliteHurt, hurtBy)
		r.offer(data.OnEliteHit, hit)
		r.offer(data.OnEliteTimer, e.Target.AsSet())
	}
}

// response is one elite's response to the events of a tick.
type response struct {
	w     *world.World
	elite *world.Elite
	body  *world.Enemy
}

func (r *response) die() {
	w, e := r.w, r.body
	r.offer(data.OnEliteDeath, e.Killer.AsSet())
	e.Action, r.elite.IsActive = world.Gone, false // an attack may have begun a wind-up
	world.AddClamped(&w.Run.Elites.Killed, 1)
	pickup.DropSmallChests(w, e.Pos)
	w.Emit(world.EventKey{Kind: world.EliteKilled, Seat: e.Killer, Subject: e.ID, Enemy: e.Kind}, e.Pos)
}

// offer runs the triggers that wait for an event. If it happened with several heroes, they take turns to be its hero.
func (r *response) offer(on data.AffixEvent, heroes world.SeatSet) {
	if heroes == 0 {
		return
	}
	w, now := r.w, r.w.Run.Clock
	for slot, id := range r.elite.Affixes() {
		triggers := w.Rules.Affixes[id].Triggers
		for i := range triggers {
			t, readyAt := &triggers[i], &r.elite.ReadyAt[slot][i]
			if t.On != on || *readyAt > now || !r.satisfies(&t.If) {
				continue
			}
			rng := w.RNG(world.ForAffix, r.body.ID<<4+world.ID(slot*data.MaxAffixTriggers+i))
			if !rng.Chance(t.Chance) {
				*readyAt = now + t.Every
			} else if r.perform(&t.Do, heroes.Nth(rng.IntN(heroes.Count()))) {
				*readyAt = nextRun(t, now)
				r.emitTriggered(id, &t.Do)
			}
		}
	}
}

func nextRun(t *data.AffixTrigger, now fixed.Ticks) fixed.Ticks {
	if t.Once {
		return math.MaxInt32
	}
	return now + max(t.Every, t.Cooldown)
}

// emitTriggered leaves out attacks, which have looks and sounds of their own.
func (r *response) emitTriggered(id data.AffixID, do *data.AffixEffect) {
	if e := r.body; do.Attack.Key == "" {
		r.w.Emit(world.EventKey{Kind: world.AffixTriggered, Subject: e.ID, Enemy: e.Kind, Affix: id}, e.Pos).Reach = do.Radius
	}
}

func (r *response) satisfies(when *data.AffixCondition) bool {
	e := r.body
	return (when.HPUnder == 0 || e.HP < e.MaxHP.Mul(when.HPUnder)) && (when.HPOver == 0 || e.HP > e.MaxHP.Mul(when.HPOver)) &&
		(when.Has.Key == "" || e.Statuses().Has(when.Has.ID)) && (when.Lacks.Key == "" || !e.Statuses().Has(when.Lacks.ID)) &&
		(when.Near == 0 || r.hasHeroWithin(when.Near)) && (when.Alone == 0 || !r.hasHeroWithin(when.Alone))
}

func (r *response) hasHeroWithin(distance fixed.Num) bool {
	nearest := r.w.NearestHero(r.w.LivingSeats(), r.body.Pos)
	return nearest != nil && nearest.Pos.IsWithin(r.body.Pos, distance)
}
