package world

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
)

// MaxLocalPlayers is how many players may share one machine.
const MaxLocalPlayers = 4

// Why a machine may not add another player.
const (
	ErrCouchFull   msg.ID = "rules.couch_full"
	ErrLobbyFull   msg.ID = "rules.lobby_full"
	ErrLobbyLocked msg.ID = "rules.lobby_locked"
	ErrPlayerTaken msg.ID = "rules.player_taken"
)

// CheckCanAddLocalPlayer says why a machine that is in the session may not seat another player, or is nil. The
// lock is not against someone whose seat is kept.
func (l *Lobby) CheckCanAddLocalPlayer(machine, player Key) error {
	own := l.seatHeldBy(player)
	_, hasRoom := l.SeatFor(player)
	switch {
	case l.SeatsOf(machine).Count() >= MaxLocalPlayers:
		return ErrCouchFull
	case own != 0 && (l.Seats[own.Nth(0)].IsOccupied() || l.Seats[own.Nth(0)].Machine != machine):
		return ErrPlayerTaken
	case l.Admission.Locked && own == 0:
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

// SharedViewSeats is the heroes on the map that share a machine's view. Where players fight each other there
// are none, since each has a part of the screen.
func (w *World) SharedViewSeats(machine Key) SeatSet {
	if machine == (Key{}) || w.Mode().SplitScreen {
		return 0
	}
	return w.SeatsOf(machine) & w.SeatsOnMap()
}

// CouchView is a machine's shared view now.
func (w *World) CouchView(machine Key) CouchView {
	positions := make([]fixed.Vec, 0, data.MaxSeats)
	for id := range w.SharedViewSeats(machine).All() {
		positions = append(positions, w.Heroes[id].Pos)
	}
	return ViewContaining(&w.Rules.Camera.Couch, positions)
}

// ViewContaining is the view that holds these places: it widens with the distance between the furthest two.
func ViewContaining(rules *data.Couch, positions []fixed.Vec) CouchView {
	if len(positions) == 0 {
		return CouchView{}
	}
	low, high, spread := positions[0], positions[0], fixed.Num(0)
	for i, pos := range positions {
		low = fixed.Vec{X: min(low.X, pos.X), Y: min(low.Y, pos.Y)}
		high = fixed.Vec{X: max(high.X, pos.X), Y: max(high.Y, pos.Y)}
		for _, other := range positions[:i] {
			spread = max(spread, pos.Sub(other).Len())
		}
	}
	return CouchView{
		Center: low.Add(high.Sub(low).MulDiv(1, 2)),
		Zoom:   fixed.One + max(rules.Zoom-fixed.One, 0).Mul(inverseLerp(spread, rules.Near, rules.Far)),
	}
}

// UpdateSharedViews notes each couch's view in its heroes, since Sees is asked for every enemy.
func (w *World) UpdateSharedViews() {
	for id := range AllSeats.All() {
		h, machine := &w.Heroes[id], w.Seats[id].Machine
		if h.SharedView = (CouchView{}); h.State != NoHero && w.SharedViewSeats(machine).Count() > 1 {
			h.SharedView = w.CouchView(machine)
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

// ApplyTether is what is left of a hero's step once its couch has held it back. The part that leads away
// from a partner fades to nothing at the widest view, and one who is well past that is drawn in.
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
		held := outward.Mul(inverseLerp(distance, rules.Far-rules.TetherSlack, rules.Far))
		drawn := max(distance-rules.Far-rules.TetherSlack, 0).Mul(rules.TetherPull).PerTick()
		step = step.Sub(away.WithLen(held.AddSat(drawn)))
	}
	return step
}

// inverseLerp is how far a figure lies from one end (0) to the other (1).
func inverseLerp(value, from, to fixed.Num) fixed.Num {
	return min(max(value-from, 0).Div(max(to-from, 1)), fixed.One)
}
