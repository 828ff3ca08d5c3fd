package world

import (
	"altair/data/fixed"
	"altair/data/msg"
)

const MaxLocalPlayers = 4

// Why a machine may not add another player.
const (
	ErrCouchFull   msg.ID = "rules.couch_full"
	ErrLobbyFull   msg.ID = "rules.lobby_full"
	ErrLobbyLocked msg.ID = "rules.lobby_locked"
	ErrPlayerTaken msg.ID = "rules.player_taken"
)

// CheckCanAddLocalPlayer says why a machine in the session may not add another player, or is nil. The lock does not apply to a
// player whose seat is kept.
func (w *World) CheckCanAddLocalPlayer(machine, player Key) error {
	own := w.seatHeldBy(player)
	_, hasRoom := w.SeatFor(player)
	switch {
	case w.SeatsOf(machine).Count() >= MaxLocalPlayers:
		return ErrCouchFull
	case own != 0 && (w.Seats[own.Nth(0)].IsOccupied() || w.Seats[own.Nth(0)].Machine != machine):
		return ErrPlayerTaken
	case w.Admission.Locked && own == 0:
		return ErrLobbyLocked
	case !hasRoom:
		return ErrLobbyFull
	}
	return nil
}

// CouchView is what the heroes of one machine see together.
type CouchView struct {
	Center fixed.Vec
	Zoom   fixed.Num // how many times wider than one player's view; 0 if there is nobody to show
}

// SharedViewSeats is the heroes on the map that share a machine's view. With a split screen there are none.
func (w *World) SharedViewSeats(machine Key) SeatSet {
	if machine == (Key{}) || w.Mode().SplitScreen {
		return 0
	}
	return w.SeatsOf(machine) & w.SeatsOnMap()
}

// CouchView returns the view that contains a machine's heroes, using posOf for their positions. It widens with the distance
// between the furthest two.
func (w *World) CouchView(machine Key, posOf func(SeatID) fixed.Vec) CouchView {
	seats, rules := w.SharedViewSeats(machine), &w.Rules.Camera.Couch
	if seats == 0 {
		return CouchView{}
	}
	low, high, spread := posOf(seats.Nth(0)), posOf(seats.Nth(0)), fixed.Num(0)
	for id := range seats.All() {
		pos := posOf(id)
		low = fixed.Vec{X: min(low.X, pos.X), Y: min(low.Y, pos.Y)}
		high = fixed.Vec{X: max(high.X, pos.X), Y: max(high.Y, pos.Y)}
		for earlier := range (seats & (id.AsSet() - 1)).All() {
			spread = max(spread, pos.Sub(posOf(earlier)).Len())
		}
	}
	return CouchView{
		Center: low.Add(high.Sub(low).MulDiv(1, 2)),
		Zoom:   fixed.One + max(rules.Zoom-fixed.One, 0).Mul(inverseLerp(spread, rules.Near, rules.Far)),
	}
}

// UpdateSharedViews caches each machine's shared view in its heroes, since IsInView is called for every enemy.
func (w *World) UpdateSharedViews() {
	for id := range AllSeats.All() {
		h, machine := &w.Heroes[id], w.Seats[id].Machine
		if h.SharedView = (CouchView{}); h.State != NoHero && w.SharedViewSeats(machine).Count() > 1 {
			h.SharedView = w.CouchView(machine, func(id SeatID) fixed.Vec { return w.Heroes[id].Pos })
		}
		if fence := &w.Run.Fence; fence.IsUp() && h.State != NoHero {
			h.SharedView = CouchView{Center: fence.Area.Center(), Zoom: max(h.SharedView.Zoom, fixed.One)}
		}
	}
}

// ViewOf is what a hero's player sees, alone or with a couch.
func (w *World) ViewOf(h *Hero) CouchView {
	if h.SharedView.Zoom == 0 {
		return CouchView{Center: h.Pos, Zoom: fixed.One}
	}
	return h.SharedView
}

// ApplyTether limits a hero's step, to keep it in the shared view. Movement away from a partner fades to nothing at the widest
// view, and a hero well past that is pulled back.
func (w *World) ApplyTether(h *Hero, step fixed.Vec) fixed.Vec {
	if h.SharedView.Zoom == 0 {
		return step
	}
	rules := &w.Rules.Camera.Couch
	for id := range (w.SharedViewSeats(w.Seats[h.Seat].Machine) &^ h.Seat.AsSet()).All() {
		away := h.Pos.Sub(w.Heroes[id].Pos)
		distance := away.Len()
		if distance <= max(rules.Far-rules.TetherSlack, 0) {
			continue
		}
		outward := max(fixed.Saturate(step.Dot(away)/int64(distance)), 0)
		resisted := outward.Mul(inverseLerp(distance, rules.Far-rules.TetherSlack, rules.Far))
		pulled := max(distance-rules.Far-rules.TetherSlack, 0).Mul(rules.TetherPull).PerTick()
		step = step.Sub(away.WithLen(resisted.AddSat(pulled)))
	}
	return step
}

// inverseLerp is how far a value lies between from (0) and to (1), clamped.
func inverseLerp(value, from, to fixed.Num) fixed.Num {
	return min(max(value-from, 0).Div(max(to-from, 1)), fixed.One)
}
