package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Wisp is what a dead player flies. Its position and velocity are the hero's Pos and Vel, so that the view smooths and follows it
// like a hero.
type Wisp struct {
	IsOut       bool
	IsFollowing bool // it stays beside Friend and does nothing else, until its player moves
	Friend      SeatID
	RestTicks   fixed.Ticks // game ticks since its player's last input
	Cooldown    fixed.Ticks // of the chill
	GemCount    uint8
	GemList     [data.MaxWispGems]fixed.Num // the XP of each gem, in the order gathered
}

func (w *Wisp) Gems() []fixed.Num { return w.GemList[:min(w.GemCount, data.MaxWispGems)] }

// WispStats is what a player's wisp has done in a run.
type WispStats struct {
	Gems   int32 // handed to friends
	Marks  int32 // of elites
	Chills int32 // enemies
}

// HasWisps is false where the dead respawn or could scout for a team, and where there are no gems to carry.
func (w *World) HasWisps() bool {
	mode := w.Mode()
	return w.Rules.Wisp.Enabled && w.HasHeroDash() && !mode.HasOpponents() && mode.HUD == data.ClockHUD && w.Run.Respawn.When == data.RespawnOnRescue
}

// WispSeats is the dead players whose wisps are on the map.
func (w *World) WispSeats() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.Wisp.IsOut && h.State == Dead && !h.Away })
}

// WatchedBy is the seat that a wisp's player looks at: the friend whom it follows, or else their own.
func (w *World) WatchedBy(id SeatID) SeatID {
	if wisp := &w.Heroes[id].Wisp; wisp.IsFollowing {
		return wisp.Friend
	}
	return id
}
