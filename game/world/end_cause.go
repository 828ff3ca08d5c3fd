package world

// EndCause says why a run ended before it was decided. Its Outcome is still the one that the rules give, such as Wiped.
type EndCause uint8

const (
	PlayedOut EndCause = iota // the fight, a score or the clock decided it
	// The last heroes in the fight did not fall: their players idled out, left, or lost their connection.
	LastHeroIdled
	LastHeroLeft
	LastHeroDisconnected
	endCauseCount
)

// Fighters tracks who is still in the fight, to tell a defeat from a run that was abandoned.
type Fighters struct {
	Seats    SeatSet  // on the map and alive, or due to respawn
	LastLoss EndCause // what it would mean if the latest to drop out had been the last
}
