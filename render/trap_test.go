package render

import (
	"testing"
	"time"

	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

func TestATrapLooksDifferentArmedFallingAndFallenAndNeverHostile(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	cathedral, err := w.Rules.FindMap("cathedral")
	if err != nil {
		t.Fatal(err)
	}
	w.Run.Map, w.Run.Clock = cathedral, fixed.Minute
	var cell terrain.Cell
	for i := range int32(terrain.ChunkSize * terrain.ChunkSize) {
		if at := (terrain.Cell{X: i%terrain.ChunkSize - 8, Y: i/terrain.ChunkSize - 8}); w.TileAt(at).Trap.Radius > 0 {
			cell = at
		}
	}
	s.focus.FreeCamera = new(cell.Center())
	s.drawFrame(time.Second)
	armed, delay := s.drawFrame(0), w.TileAt(cell).Trap.Delay
	seen := map[float64]bool{totalColor(armed.friendly): true}
	for _, since := range []fixed.Ticks{delay / 2, delay + fixed.Second} {
		w.Run.Traps[0] = world.ReleasedTrap{Cell: cell, At: w.Run.Clock - since}
		frame := s.drawFrame(0)
		if seen[totalColor(frame.friendly)] || len(frame.hostile) != len(armed.hostile) {
			t.Errorf("%d ticks after its release it looks the same as before, or hostile", since)
		}
		seen[totalColor(frame.friendly)] = true
	}
}
