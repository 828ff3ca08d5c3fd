package ui

import (
	"altair/game/world"
	"altair/net/live"
	"altair/render"
	"altair/render/sound/cue"
	"altair/ui/internal/input"
	"altair/ui/internal/save"
)

// local is one of this machine's players in a session.
type local struct {
	game     *live.Game
	index    int // among the machine's players
	profile  *save.Player
	keys     *input.Reader // their own devices
	assisted bool          // in aiming, since those have nothing to aim with

	seat   world.SeatID
	seated bool // there is a world, and the player has a seat in it
	passed passedOn
	focus  render.Focus
}

func (p *local) do(command world.Command) { p.game.SendCommand(p.index, command) }

// findSeat reports whether the player is seated. They stay so while the link is in trouble.
func (p *local) findSeat(v *visit) bool {
	if seat, known := v.status.Seat(p.index); known {
		p.seat, p.seated = seat, p.seated || v.view.Confirmed.Seats[seat].IsOccupied()
	}
	return p.seated
}

// own is the seats of this machine's players.
func (v *visit) own() world.SeatSet {
	own := v.seat.AsSet()
	for _, seat := range v.status.SeatedPlayers() {
		own |= seat.AsSet()
	}
	return own
}

// listener is the one player who hears an event for the whole couch: whoever it is about, or else the nearest.
func (v *visit) listener(e *world.Event) cue.Listener {
	w, own := v.view.World, v.own()
	nearest := w.NearestHero(own&w.SeatsOnMap(), e.Pos)
	if own.Count() == 1 || nearest == nil {
		// A spectator hears from where the camera is, but their own deeds are still their own.
		if v.focus.FreeCamera != nil {
			return cue.Listener{Seat: v.seat, Pos: *v.focus.FreeCamera}
		}
		return cue.Listener{Seat: v.seat, Pos: w.Heroes[v.focus.Follow].Pos}
	}
	if own.Has(e.Seat) {
		return cue.Listener{Seat: e.Seat, Pos: nearest.Pos}
	}
	return cue.Listener{Seat: nearest.Seat, Pos: nearest.Pos}
}

// profileAt is the saved player in one of this machine's seats.
func (a *app) profileAt(seat world.SeatID) *save.Player {
	for _, g := range a.guests {
		if g.seated && g.seat == seat {
			return g.profile
		}
	}
	return a.Player
}

// locals is this machine's players who have a seat, the first first.
func (a *app) locals() []*local {
	all := []*local{&a.visit.local}
	for _, g := range a.guests {
		if g.seated {
			all = append(all, &g.local)
		}
	}
	return all
}

// share is one player's part of a screen's input. A player alone has every device. A screen under a
// sheet is given an empty state in place of the devices', and so has nothing to share out.
func (a *app) share(in *input.State, p *local) *input.State {
	if len(a.guests) == 0 || in != a.Keys.State() {
		return in
	}
	return p.keys.State()
}
