package hud

import (
	"image/color"
	"iter"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// bosses yields the bosses that are fighting.
func bosses(w *world.World) iter.Seq[*world.Enemy] {
	return func(yield func(*world.Enemy) bool) {
		for i := range w.Run.Fights {
			fight := &w.Run.Fights[i]
			if boss := w.Enemy(fight.Boss); fight.Raging() && boss != nil && !yield(boss) {
				return
			}
		}
	}
}

// pings yields each standing ping of a seat's team, with who placed it.
func pings(w *world.World, own world.SeatID) iter.Seq2[world.SeatID, *world.Ping] {
	return func(yield func(world.SeatID, *world.Ping) bool) {
		for id := range w.TeamOf(own).All() {
			for i := range w.Seats[id].Signals.Pings {
				if ping := &w.Seats[id].Signals.Pings[i]; ping.Kind != world.NoPing && !yield(id, ping) {
					return
				}
			}
		}
	}
}

// pingMarks names the sprite of each kind of ping.
var pingMarks = map[world.PingKind]string{
	world.PingHere:   "mark/ping-here",
	world.PingFocus:  "mark/ping-focus",
	world.PingBoss:   "mark/ping-boss",
	world.PingHelp:   "mark/ping-help",
	world.PingGrab:   "mark/ping-grab",
	world.PingDanger: "mark/ping-danger",
}

// pingWords is what each kind of ping says.
var pingWords = map[world.PingKind]string{
	world.PingHere:   "Over here!",
	world.PingFocus:  "Focus this!",
	world.PingBoss:   "Attack boss!",
	world.PingHelp:   "Help!",
	world.PingGrab:   "Grab this!",
	world.PingDanger: "Danger!",
}

func pingInk(c *canvas.Canvas, w *world.World, by world.SeatID, ping *world.Ping) color.RGBA {
	if ping.Kind == world.PingDanger {
		return canvas.Bad
	}
	return widget.HeroInk(c, w, by)
}
