package stageevent

import "altair/game/world"

// updateShrine closes a shrine once every living hero has chosen there. Whoever takes a choice adds the seat to Visited.
func updateShrine(e event) {
	if e.Visited == 0 {
		return
	}
	if e.w.Run.StageEvents.Record(e.Number).Done = true; e.w.SeatsOnMap()&^e.Visited == 0 {
		e.end(world.Won, world.StageEventExpired)
	}
}
