package stageevent

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// arrivalDistance is how near to its destination a cart must come.
const arrivalDistance = 12 * fixed.One

// placeDestination refuses a direction in which the land ends too soon.
func placeDestination(e event, rng *fixed.RNG) bool {
	for range placeTries {
		e.Heading = rng.Angle()
		if e.Destination = e.w.PlaceNear(e.Pos, e.Heading.Vec(e.row.Distance)); isAbout(e.Destination.Sub(e.Pos).Len(), e.row.Distance) {
			return true
		}
	}
	return false
}

// isAbout allows for a position that was moved out of terrain.
func isAbout(distance, wanted fixed.Num) bool { return (distance - wanted).Abs() <= wanted/8 }

// updateTravelProgress measures in a straight line.
func (e event) updateTravelProgress() {
	e.Progress = fixed.One - share(e.Destination.Sub(e.Pos).Len(), e.row.Distance)
}

func updateCart(e event) {
	if e.Present == 0 {
		return
	}
	e.begin()
	e.walkToward(e.w.WaypointToGoal(e.Pos, e.Destination), e.row.Speed.Mul(e.teamwork(e.Present)))
	if e.updateTravelProgress(); e.Pos.IsWithin(e.Destination, arrivalDistance) {
		e.win()
	}
}

func placeFlame(e event, rng *fixed.RNG) bool {
	e.Lives = e.row.Count
	return placeDestination(e, rng)
}

// updateFlame leaves the flame on the ground when its carrier goes down, leaves or loses their link. Anyone can take it from there.
func updateFlame(e event) {
	if e.Carrier&e.w.ActiveSeats() == 0 && e.Carrier != 0 {
		e.Carrier = 0
		e.emit(world.StageEventSetBack, e.Pos)
	}
	// Only a teammate who has just come near takes it over, or two who walk side by side would pass it to and fro.
	if takers := e.arrived &^ e.Carrier; e.Carrier == 0 && e.Present != 0 {
		giveFlame(e, e.w.NearestHero(e.Present, e.Pos))
	} else if takers != 0 && e.Cooldown <= 0 {
		giveFlame(e, e.w.NearestHero(takers, e.Pos))
	}
	if e.Carrier == 0 {
		return
	}
	carrier := &e.w.Heroes[e.Carrier.Nth(0)]
	if e.Pos = carrier.Pos; e.Cooldown <= 0 && wasHit(e.w, carrier) {
		e.Lives, e.Cooldown = e.Lives-1, e.row.Grace
		e.emit(world.StageEventSetBack, e.Pos).Seat = carrier.Seat
	}
	switch e.updateTravelProgress(); {
	case e.Lives <= 0:
		e.lose()
	case e.Pos.IsWithin(e.Destination, e.row.Radius):
		e.win()
	}
}

func giveFlame(e event, to *world.Hero) {
	if !e.Visited.Has(to.Seat) {
		e.Lives = min(e.Lives+1, e.row.Count)
	}
	e.Carrier, e.Visited, e.Cooldown = to.Seat.AsSet(), e.Visited|to.Seat.AsSet(), e.row.Grace
	if e.Phase == world.UnderWay {
		e.emit(world.StageEventAdvanced, to.Pos).Seat = to.Seat
	}
	e.begin()
}

func wasHit(w *world.World, h *world.Hero) bool {
	return world.Find(w.TriggerEvents, func(t *world.TriggerEvent) bool { return t.On == data.OnHurt && t.Owner == h.Seat }) != nil
}
