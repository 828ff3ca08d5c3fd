package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/internal/combat"
	"altair/game/world"
)

// leastWait lets a player see that they have died, even where they come back at once.
const leastWait = fixed.Second / 2

// perish is a fall in a game type that has respawns in place of rescues.
func perish(w *world.World, h *world.Hero) {
	h.State, h.Ammo, h.Shield, h.HurtBy = world.Dead, 0, 0, [data.MaxSeats]fixed.Ticks{}
	switch respawn := &w.Run.Respawn; {
	case respawn.When == data.AtOnce || w.Run.WarmUpLeft > 0:
		h.RespawnIn = leastWait
	case respawn.When == data.Delayed:
		h.RespawnIn = max(respawn.Delay, leastWait)
	case !w.Mode().HasWaves():
		period := max(respawn.Delay, leastWait)
		h.RespawnIn = leastWait + period - (w.Run.Clock+leastWait)%period
	}
	w.Emit(world.EventKey{Kind: world.HeroDied, Seat: h.Seat}, h.Pos)
}

func awaitRespawns(w *world.World) {
	withWave := w.Run.Respawn.When == data.InWaves && w.Run.Wave.RestLeft == 1
	for id := range w.Playing().All() {
		h := &w.Heroes[id]
		if h.State == world.Dead && (h.RespawnIn.CountDown() || withWave) {
			Respawn(w, h)
		}
	}
}

// Respawn stands a hero whole at the safest start.
func Respawn(w *world.World, h *world.Hero) {
	h.State = world.Dead // so that it does not keep away from itself
	place(w, h, StartFor(w, h.Seat))
	combat.Raise(h, fixed.One, w.Run.Respawn.Protection)
	h.Shield, h.RespawnIn, h.Killer, h.DashFor = w.Run.Modifiers.Shields, 0, h.Seat, 0
	h.Past = [world.PastSteps]world.Moment{} // or a rewind would undo it
	w.Emit(world.EventKey{Kind: world.Respawned, Seat: h.Seat}, h.Pos)
}

// place moves a hero with no trail behind it, so that nobody hits it where it was.
func place(w *world.World, h *world.Hero, at fixed.Vec) {
	h.Pos = at
	if w.Mode().Aimed() {
		for i := range h.Trail {
			h.Trail[i] = at
		}
	}
}

// StartFor prefers the team's own side, far from enemies and foes, and with no friend on it.
func StartFor(w *world.World, id world.SeatID) (best fixed.Vec) {
	if w.Floor() == nil {
		return meetingPlace(w, id, fixed.Vec{})
	}
	const farEnough = 14 * tilemap.Tile
	dice, most := w.Dice(world.ForStart, world.ID(id)), -data.MostFigure
	for i, start := range w.Floor().Starts {
		worth := min(nearestThreat(w, id, start), farEnough) + dice.Range(0, tilemap.Tile)
		if w.Mode().Teams > 2 || w.Seats[id].Team == uint8(i/(tilemap.Starts/2)) {
			worth += farEnough * 2 / 3
		}
		if friend := w.NearestHero(w.Living()&^id.Only(), start); friend != nil && friend.Pos.Near(start, tilemap.Tile/2) {
			worth -= farEnough / 2
		}
		if worth > most {
			best, most = start, worth
		}
	}
	return best
}

func nearestThreat(w *world.World, id world.SeatID, to fixed.Vec) fixed.Num {
	nearest := data.MostFigure
	if foe := w.NearestHero(w.Living()&^w.TeamOf(id), to); foe != nil {
		nearest = foe.Pos.Sub(to).RoughLen()
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			nearest = min(nearest, e.Pos.Sub(to).RoughLen())
		}
	}
	return nearest
}
