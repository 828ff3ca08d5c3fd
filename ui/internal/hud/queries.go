package hud

import (
	"image/color"
	"iter"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// These are the questions that several parts of the HUD ask of a world.

// activeBosses yields the bosses that are fighting.
func activeBosses(w *world.World) iter.Seq[*world.Enemy] {
	return func(yield func(*world.Enemy) bool) {
		for i := range w.Run.BossFights {
			fight := &w.Run.BossFights[i]
			if boss := w.Enemy(fight.Boss); fight.IsActive() && boss != nil && !yield(boss) {
				return
			}
		}
	}
}

func hasBoss(w *world.World) bool { return len(slices.Collect(activeBosses(w))) > 0 }

// teamPings yields each standing ping of a seat's team, with who placed it.
func teamPings(w *world.World, own world.SeatID) iter.Seq2[world.SeatID, *world.Ping] {
	return func(yield func(world.SeatID, *world.Ping) bool) {
		for id := range w.TeamSeats(own).All() {
			for i := range w.Seats[id].Signals.Pings {
				if ping := &w.Seats[id].Signals.Pings[i]; ping.Kind != world.NoPing && !yield(id, ping) {
					return
				}
			}
		}
	}
}

// pingKinds has the sprite of each kind of ping, and what it says.
var pingKinds = map[world.PingKind]struct{ mark, words string }{
	world.PingHere:   {"mark/ping-here", "Over here!"},
	world.PingFocus:  {"mark/ping-focus", "Focus this!"},
	world.PingBoss:   {"mark/ping-boss", "Attack boss!"},
	world.PingHelp:   {"mark/ping-help", "Help!"},
	world.PingGrab:   {"mark/ping-grab", "Grab this!"},
	world.PingDanger: {"mark/ping-danger", "Danger!"},
}

func pingColor(c *canvas.Canvas, w *world.World, by world.SeatID, ping *world.Ping) color.RGBA {
	if ping.Kind == world.PingDanger {
		return canvas.Bad
	}
	return widget.HeroColor(c, w, by)
}

func tickFraction(part, whole fixed.Ticks) float64 { return float64(part) / float64(max(whole, 1)) }

func distanceInMeters(w *world.World, direction fixed.Vec) int32 {
	return direction.Len().Div(w.Rules.Camera.PixelsPerMetre).Floor()
}
