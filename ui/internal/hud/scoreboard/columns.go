package scoreboard

import (
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// column is one figure of each player's.
type column struct {
	title string
	of    func(*world.Tally) int32
}

// columnsOf leaves out what cannot happen in the match. The score comes first.
func columnsOf(w *world.World) []column {
	mode := w.Mode()
	hasFriends := mode.Teams < data.MaxSeats
	columns := []column{
		{"Score", func(t *world.Tally) int32 { return t.Score }},
		{"Kills", func(t *world.Tally) int32 { return t.Kills }},
		{"Deaths", func(t *world.Tally) int32 { return t.Downs }},
	}
	if mode.Versus() {
		columns = append(columns, column{"Assists", func(t *world.Tally) int32 { return t.Assists }})
	}
	if mode.Waves.OrbReturns > 0 {
		columns = append(columns, column{"Orbs", func(t *world.Tally) int32 { return t.Orbs }})
	}
	if hasFriends && mode.Aimed() && w.Run.FriendlyFire == data.Harms {
		columns = append(columns, column{"Betrayals", func(t *world.Tally) int32 { return t.Betrayals }})
	}
	if hasFriends && mode.Aimed() && w.Run.FriendlyFire == data.Heals {
		columns = append(columns, column{"Healing", func(t *world.Tally) int32 { return t.Healing }})
	}
	return columns
}

// width shares out the room of a wide table, and fits the title in a narrow one.
func (k column) width(c *canvas.Canvas, table int) int {
	return max(c.Measure(canvas.Body, k.title)+6, table/10)
}
