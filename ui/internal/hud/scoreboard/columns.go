package scoreboard

import (
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// column is one figure of each player's.
type column struct {
	title string
	value func(*world.RunStats) int32
}

// columnsFor leaves out what cannot happen in the match. The score comes first.
func columnsFor(w *world.World) []column {
	mode := w.Mode()
	hasFriends := mode.Teams < data.MaxSeats
	columns := []column{
		{"Score", func(t *world.RunStats) int32 { return t.Score }},
		{"Kills", func(t *world.RunStats) int32 { return t.Kills }},
		{"Deaths", func(t *world.RunStats) int32 { return t.Downs }},
	}
	if mode.HasOpponents() {
		columns = append(columns, column{"Assists", func(t *world.RunStats) int32 { return t.Assists }})
	}
	if mode.Waves.OrbRespawnDelay > 0 {
		columns = append(columns, column{"Orbs", func(t *world.RunStats) int32 { return t.Orbs }})
	}
	if hasFriends && mode.HasAimedWeapons() && w.Run.FriendlyFire == data.FriendlyFireOn {
		columns = append(columns, column{"Betrayals", func(t *world.RunStats) int32 { return t.Betrayals }})
	}
	if hasFriends && mode.HasAimedWeapons() && w.Run.FriendlyFire == data.FriendlyFireHeals {
		columns = append(columns, column{"Healing", func(t *world.RunStats) int32 { return t.Healing }})
	}
	return columns
}

// width shares out the room of a wide table, and fits the title in a narrow one.
func (k column) width(c *canvas.Canvas, table int) int {
	return max(c.TextWidth(canvas.Body, k.title)+6, table/10)
}
