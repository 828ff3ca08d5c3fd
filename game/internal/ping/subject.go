package ping

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// pingForPos is the ping for the most pressing thing at a place: a downed ally, a boss, a pickup
// worth a detour, an enemy, any pickup, or else the ground.
func pingForPos(w *world.World, by world.SeatID, at fixed.Vec) world.Ping {
	snap := w.Rules.Pings.SnapRadius
	if ally := w.NearestHero(w.TeamSeats(by)&w.HeroesWhere((*world.Hero).Downed), at); ally != nil && ally.Pos.IsWithin(at, 2*snap) {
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
		if !e.Alive() || e.Hidden || w.KindOf(e).Role == data.Prop || !e.Pos.IsWithin(at, w.Rules.Pings.SnapRadius+w.KindOf(e).Radius) {
			continue
		}
		if w.KindOf(e).IsBoss() {
			return e
		}
		if nearest == nil || e.Pos.Sub(at).LenSquared() < nearest.Pos.Sub(at).LenSquared() {
			nearest = e
		}
	}
	return nearest
}

// pickupAt prefers the rarer kinds, which come later in their list.
func pickupAt(w *world.World, by world.SeatID, at fixed.Vec) (best *world.Pickup) {
	for i := range w.Pickups {
		if p := &w.Pickups[i]; p.VisibleTo.Has(by) && p.Pos.IsWithin(at, w.Rules.Pings.SnapRadius) && (best == nil || p.Kind > best.Kind) {
			best = p
		}
	}
	return best
}
