package world

import (
	"errors"

	"altair/data"
	"altair/data/fixed"
)

// MaxCouch is how many players may share one machine.
const MaxCouch = 4

// Why a machine may not bring another player. The words are fit to show.
var (
	ErrCouchFull   = errors.New("only four can play on one machine")
	ErrLobbyFull   = errors.New("the lobby is full")
	ErrLobbyLocked = errors.New("the lobby is locked")
	ErrPlayerTaken = errors.New("that player already has a seat")
)

// RoomBeside says why a machine that is in the session may not seat another player, or is nil. The
// lock is not against someone whose seat is kept.
func (l *Lobby) RoomBeside(machine, player Key) error {
	own := l.heldBy(player)
	_, hasRoom := l.SeatFor(player)
	switch {
	case l.SeatsOf(machine).Count() >= MaxCouch:
		return ErrCouchFull
	case own != 0 && (l.Seats[own.Nth(0)].Occupied() || l.Seats[own.Nth(0)].Machine != machine):
		return ErrPlayerTaken
	case l.Door.Locked && own == 0:
		return ErrLobbyLocked
	case !hasRoom:
		return ErrLobbyFull
	}
	return nil
}

// CouchView is what the heroes of one machine see together.
type CouchView struct {
	Centre fixed.Vec
	Zoom   fixed.Num // how many times wider than one player's view; 0 if there is nobody to show
}

// Couch is the heroes on the map that share a machine's view. Where players fight each other there
// are none, since each has a part of the screen.
func (w *World) Couch(machine Key) SeatSet {
	if machine == (Key{}) || w.Mode().Versus() {
		return 0
	}
	return w.SeatsOf(machine) & w.OnMap()
}

// CouchView is a machine's shared view now.
func (w *World) CouchView(machine Key) CouchView {
	places := make([]fixed.Vec, 0, data.MaxSeats)
	for id := range w.Couch(machine).All() {
		places = append(places, w.Heroes[id].Pos)
	}
	return ViewHolding(&w.Rules.Camera.Couch, places)
}

// ViewHolding is the view that holds these places: it widens with the distance between the furthest two.
func ViewHolding(rules *data.Couch, places []fixed.Vec) CouchView {
	if len(places) == 0 {
		return CouchView{}
	}
	least, most, spread := places[0], places[0], fixed.Num(0)
	for i, place := range places {
		least = fixed.Vec{X: min(least.X, place.X), Y: min(least.Y, place.Y)}
		most = fixed.Vec{X: max(most.X, place.X), Y: max(most.Y, place.Y)}
		for _, other := range places[:i] {
			spread = max(spread, place.Sub(other).Len())
		}
	}
	return CouchView{
		Centre: least.Add(most.Sub(least).Ratio(1, 2)),
		Zoom:   fixed.One + max(rules.Zoom-fixed.One, 0).Mul(shareBetween(spread, rules.Near, rules.Far)),
	}
}

// ShareViews notes each couch's view in its heroes, since Sees is asked for every enemy.
func (w *World) ShareViews() {
	for id := range Everyone.All() {
		h, machine := &w.Heroes[id], w.Seats[id].Machine
		if h.Shared = (CouchView{}); h.State != NoHero && w.Couch(machine).Count() > 1 {
			h.Shared = w.CouchView(machine)
		}
	}
}

// ViewOf is what a hero's player sees, alone or with a couch.
func (w *World) ViewOf(h *Hero) CouchView {
	if h.Shared.Zoom == 0 {
		return CouchView{Centre: h.Pos, Zoom: fixed.One}
	}
	return h.Shared
}

// Tether is what is left of a hero's step once its couch has held it back. The part that leads away
// from a partner fades to nothing at the widest view, and one who is well past that is drawn in.
func (w *World) Tether(h *Hero, step fixed.Vec) fixed.Vec {
	if h.Shared.Zoom == 0 {
		return step
	}
	rules := &w.Rules.Camera.Couch
	for id := range (w.Couch(w.Seats[h.Seat].Machine) &^ h.Seat.Only()).All() {
		away := h.Pos.Sub(w.Heroes[id].Pos)
		distance := away.Len()
		if distance <= max(rules.Far-rules.Give, 0) {
			continue
		}
		outward := max(fixed.Saturate(step.Dot(away)/int64(distance)), 0)
		held := outward.Mul(shareBetween(distance, rules.Far-rules.Give, rules.Far))
		drawn := max(distance-rules.Far-rules.Give, 0).Mul(rules.Pull).PerTick()
		step = step.Sub(away.Resize(held.Plus(drawn)))
	}
	return step
}

// shareBetween is how far a figure lies from one end (0) to the other (1).
func shareBetween(figure, from, to fixed.Num) fixed.Num {
	return min(max(figure-from, 0).Div(max(to-from, 1)), fixed.One)
}
