package summary

import "altair/game/world"

// Reader is whose bank the report is to be told of: of those at the machine, the last one chosen.
func (r *Report) Reader(couch world.SeatSet) world.SeatID {
	if r.party != 0 && couch.Has(r.party.Nth(int32(r.chosen))) {
		r.seat = r.party.Nth(int32(r.chosen))
	}
	return r.seat
}
