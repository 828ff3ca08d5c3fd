package render

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/paint"
)

// stateWatcher starts the effects that have no event, by comparing each frame's world with the last.
type stateWatcher struct {
	recharging     world.SeatSet // the heroes whose dash was not ready
	delayedPickups []world.ID
	fenceWasUp     bool
}

func (s *Scene) startStateEffects() {
	s.startDashReadyEffects()
	s.startPickupArrivals()
	s.startFenceEffects()
}

// startFenceEffects colours the fence as it rises, and crumbles the solid tiles that it has cleared.
func (s *Scene) startFenceEffects() {
	w, state := s.context.World, &s.state
	boss, wasUp := w.Enemy(w.Run.Fence.Boss), state.watcher.fenceWasUp
	if state.watcher.fenceWasUp = boss != nil; boss == nil || wasUp {
		return
	}
	area, before := w.Run.Fence.Area, w.Terrain()
	state.fence.Color, before.Cleared = state.entities.AuraColor(s.context, boss), terrain.Rect{}
	if boss.Age > fixed.Second { // the player has dropped in on the fight
		return
	}
	s.startNamedEffect("fence-rise", fx.State{Opacity: 1, Color: state.fence.Color, Pos: paint.FromFixed(area.Center())})
	first, last := s.context.CellsInView(1) // a fence can be huge
	for cell := first; cell.Y <= last.Y; cell.Y++ {
		for cell.X = first.X; cell.X <= last.X; cell.X++ {
			if area.Contains(cell) && before.IsSolid(cell) {
				s.startNamedEffect("crumble", fx.State{Opacity: 1, Pos: paint.FromFixed(cell.Center())})
			}
		}
	}
}

func (s *Scene) startDashReadyEffects() {
	dc, watcher := s.context, &s.state.watcher
	if !dc.World.HasHeroDash() {
		return
	}
	recharging := dc.World.HeroesWhere(func(h *world.Hero) bool { return h.Cooldowns[data.DashSlot] > 0 })
	for id := range (watcher.recharging &^ recharging & dc.Own & dc.World.LivingSeats()).All() {
		s.startNamedEffect("dash-ready", fx.State{Seat: id, Color: dc.SeatColor(id), Opacity: 1, Pos: dc.HeroDrawPos(id)})
	}
	watcher.recharging = recharging
}

func (s *Scene) startPickupArrivals() {
	dc, watcher := s.context, &s.state.watcher
	for _, id := range watcher.delayedPickups {
		if p := dc.World.Pickup(id); p != nil && p.Delay == 0 {
			s.startNamedEffect("chest-arrival", fx.State{Opacity: 1, Pos: paint.FromFixed(p.Pos)})
		}
	}
	watcher.delayedPickups = watcher.delayedPickups[:0]
	for i := range dc.World.Pickups {
		if p := &dc.World.Pickups[i]; p.Delay > 0 && p.VisibleTo&dc.Own != 0 {
			watcher.delayedPickups = append(watcher.delayedPickups, p.ID)
		}
	}
}

func (s *Scene) startNamedEffect(name string, state fx.State) {
	e := fx.Effect{State: state}
	e.SetAnimation(s.context, s.looks.effects[name])
	s.state.effects.Start(s.context, e)
}
