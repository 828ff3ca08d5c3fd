package ping

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// subjectAt is the ping for the most pressing thing at a place: a downed ally, a boss, a pickup
// worth a detour, an enemy, any pickup, or else the ground.
func subjectAt(w *world.World, by world.SeatID, at fixed.Vec) world.Ping {
	snap := w.Rules.Pings.Snap
	if ally := w.NearestHero(w.TeamOf(by)&w.HeroesWhere((*world.Hero).Downed), at); ally != nil && ally.Pos.Near(at, 2*snap) {
		return world.Ping{Kind: world.PingHelp, Pos: ally.Pos, Ally: ally.Seat}
	}
	e, p := enemyAt(w, at), pickupAt(w, by, at)
	switch {
	case e != nil && w.KindOf(e).IsBoss():
		return world.Ping{Kind: world.PingBoss, Pos: e.Pos, Subject: e.ID}
	case p != nil && (e == nil || p.Kind != world.Gem):
		return world.Ping{Kind: world.PingGrab, Pos: p.Pos, Subject: p.ID}
	case e != nil:
		return world.Ping{Kind: world.PingFocus, Pos: e.Pos, Subject: e.ID}
	}
	return world.Ping{Kind: world.PingHere, Pos: at}
}

func enemyAt(w *world.World, at fixed.Vec) (nearest *world.Enemy) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !e.Alive() || e.Unseen || w.KindOf(e).Role == data.Prop || !e.Pos.Near(at, w.Rules.Pings.Snap+w.KindOf(e).Radius) {
			continue
		}
		if w.KindOf(e).IsBoss() {
			return e
		}
		if nearest == nil || e.Pos.Sub(at).Square() < nearest.Pos.Sub(at).Square() {
			nearest = e
		}
	}
	return nearest
}

// pickupAt prefers the rarer kinds, which come later in their list.
func pickupAt(w *world.World, by world.SeatID, at fixed.Vec) (best *world.Pickup) {
	for i := range w.Pickups {
		if p := &w.Pickups[i]; p.For.Has(by) && p.Pos.Near(at, w.Rules.Pings.Snap) && (best == nil || p.Kind > best.Kind) {
			best = p
		}
	}
	return best
}
