package wisp

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// inflict gives an enemy a status in the wisp's name, so that its player shares the credit for a reaction. No trigger hears of it.
func inflict(w *world.World, h *world.Hero, e *world.Enemy, status data.StatusID) bool {
	return combat.ApplyEnemyStatus(w, e, combat.Application{ID: status, Amount: fixed.One, From: world.Source{Owner: h.Seat, Slot: world.OtherSlot}})
}

// markElites marks each elite in reach, or renews its mark.
func markElites(w *world.World, h *world.Hero) {
	rules := &w.Rules.Wisp.Mark
	for _, e := range w.LivingElites() {
		if rules.Status.Key == "" || !e.Pos.IsWithin(h.Pos, rules.Reach.AddSat(w.RadiusOf(e))) {
			continue
		}
		if isNew := !e.Statuses().Has(rules.Status.ID); inflict(w, h, e, rules.Status.ID) && isNew {
			world.AddClamped(&h.RunStats.Wisp.Marks, 1)
			w.Emit(world.EventKey{Kind: world.WispMarked, Seat: h.Seat, Subject: e.ID, Enemy: e.Kind}, e.Pos)
		}
	}
}

func chill(w *world.World, h *world.Hero) {
	rules := &w.Rules.Wisp.Chill
	var buffer [data.MaxChillTargets]*world.Enemy
	targets := nearestEnemies(w, h.Pos, rules.Reach, buffer[:0:rules.Targets])
	for _, e := range targets {
		for _, status := range rules.Statuses {
			inflict(w, h, e, status.ID)
		}
		w.Emit(world.EventKey{Kind: world.EnemyChilled, Seat: h.Seat, Subject: e.ID, Enemy: e.Kind}, e.Pos).From = h.Pos
	}
	if h.Wisp.Cooldown = rules.Cooldown; len(targets) == 0 {
		h.Wisp.Cooldown = rules.MissCooldown
	}
	world.AddClamped(&h.RunStats.Wisp.Chills, int32(len(targets)))
	event := w.Emit(world.EventKey{Kind: world.WispChilled, Seat: h.Seat}, h.Pos)
	event.Reach, event.Amount = rules.Reach, fixed.FromInt(int32(len(targets)))
}

// nearestEnemies fills a slice, up to its capacity, with the nearest of the horde and the bosses in reach.
func nearestEnemies(w *world.World, at fixed.Vec, reach fixed.Num, nearest []*world.Enemy) []*world.Enemy {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if kind := w.KindOf(e); !e.IsTangible() || !kind.IsHorde() && !kind.IsBoss() || !e.Pos.IsWithin(at, reach.AddSat(w.RadiusOf(e))) {
			continue
		}
		for j, other := range nearest { // insert it in order, and carry the displaced one along
			if e.Pos.Sub(at).LenSquared() < other.Pos.Sub(at).LenSquared() {
				nearest[j], e = e, other
			}
		}
		if len(nearest) < cap(nearest) {
			nearest = nearest[:len(nearest)+1]
			nearest[len(nearest)-1] = e
		}
	}
	return nearest
}
