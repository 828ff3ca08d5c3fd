package stageevent

import "altair/data/fixed"

// updateCircle keeps the progress of a circle that is left, so that a dodge out of it costs only time.
func updateCircle(e event) {
	if e.Present == 0 {
		return
	}
	e.begin()
	needed := fixed.FromInt(int32(e.row.Duration))
	e.Held = e.Held.AddSat(e.teamwork(e.Present))
	if e.Progress = share(e.Held, needed); e.Held >= needed {
		e.win()
	}
}
