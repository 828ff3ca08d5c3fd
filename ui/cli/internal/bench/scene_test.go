package bench

import (
	"testing"

	"altair/game"
)

func TestHordeIsHeldAtItsSizeForAsLongAsItIsMeasured(t *testing.T) {
	const enemies = 100 // far fewer than the director would send
	s, err := newScene(t.Context(), enemies)
	if err != nil {
		t.Fatal(err)
	}
	for range batches*(batchTicks+1) + countedTicks {
		frame := s.nextFrame()
		if horde := s.World.Horde(); horde < enemies || horde > enemies+enemies/10 {
			t.Fatalf("%d enemies at %v", horde, s.World.Run.Clock)
		}
		game.Step(s.World, frame)
	}
	if clock := s.World.Run.Clock; !s.World.InRun() || clock >= s.World.Rules.Director.Finale.At {
		t.Errorf("the scene runs on to %v, where the horde stands still", clock)
	}
}
