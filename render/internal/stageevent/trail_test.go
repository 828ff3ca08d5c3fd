package stageevent

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
	"altair/render/internal/paint"
)

func TestATrailLeadsRoundTerrainToItsGoal(t *testing.T) {
	const directions, distance = 24, 700 * fixed.One
	var w world.World
	w.Rules = data.BuiltIn()
	detours := 0
	for _, w.Run.Map = range w.Rules.Stages() {
		var field terrain.FlowField
		for i := range int32(directions) {
			from := w.NearestFreePos(fixed.Vec{X: fixed.FromInt(300 * i)})
			goal := w.PlaceNear(from, fixed.TurnFraction(i, directions).Vec(distance))
			way := traceWay(make([]paint.Vec, 0, 400), &field, w.Terrain(), from, goal)
			if missed := way[len(way)-1].Sub(paint.FromFixed(goal)).Len(); missed > 3*trailStep {
				t.Errorf("%s: the trail from %v ends %.0f pixels from %v", w.Rules.Maps[w.Run.Map].Key, from, missed, goal)
			}
			if float64(len(way)*trailStep) > 1.2*goal.Sub(from).Len().Float() {
				detours++
			}
		}
	}
	if detours == 0 {
		t.Error("every trail is straight")
	}
}
