package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/hud/aiming"
)

// aimAssistRange is as far as a part of a split screen shows.
const aimAssistRange = 420 * fixed.One

// ApplyAimAssist is for half a keyboard, which runs in only eight directions and has nothing to aim with. It
// turns a shot to the nearest foe in sight that lies between those on either side.
func ApplyAimAssist(w *world.World, seat world.SeatID, controls world.Input) world.Input {
	if controls.Buttons&world.Shooting == 0 {
		return controls
	}
	hero, nearest := &w.Heroes[seat], aimAssistRange
	direction := hero.Facing
	if controls.Buttons&world.Moving != 0 {
		direction = controls.Move.Angle()
	}
	if w.Run.Modifiers.Darkness {
		nearest = min(nearest, w.Rules.Duel.DarkSight)
	}
	consider := func(body fixed.Vec) {
		offset := body.Sub(hero.Pos)
		distance := offset.Len()
		// A chord of half the radius spans 29 degrees.
		if distance < nearest && direction.Vec(distance).IsWithin(offset, distance/2) && w.HasLineOfSight(hero.Pos, body) {
			nearest, controls.Aim = distance, world.DirectionOf(offset)
			controls.Buttons |= world.Aiming
		}
	}
	for id := range (w.LivingSeats() &^ w.TeamSeats(seat)).All() {
		consider(w.Heroes[id].Pos)
	}
	for e := range aiming.VisibleEnemies(w) {
		consider(e.Pos)
	}
	return controls
}
