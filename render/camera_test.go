package render

import (
	"math"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

func TestCouchCameraEasesToShowTheWholeSharedView(t *testing.T) {
	machine, screen := world.Key{1}, paint.XY(1920, 1080)
	w := &world.World{Rules: data.BuiltIn()}
	for id := range 2 {
		w.Seats[id] = world.Seat{Presence: world.Present, Machine: machine}
		w.Heroes[id].State = world.Alive
	}
	w.Heroes[1].Pos = fixed.Vec{X: w.Rules.Camera.Couch.Far}
	v, focus := &view.View{World: w, Confirmed: w, Previous: w}, Focus{Couch: machine}

	var camera cameraController
	if _, size := camera.update(v, focus, screen, 1.0/60); size.X > 1.2*maxViewSize.X {
		t.Errorf("the view jumped to %v", size)
	}
	center, size := camera.update(v, focus, screen, 5)
	want := maxViewSize.Mul(w.Rules.Camera.Couch.Zoom.Float())
	shown := paint.NewCamera(center, screen, size).HalfSize.Mul(2)
	if center.X != w.Heroes[1].Pos.X.Float()/2 || shown.Sub(want).Len() > 1 {
		t.Errorf("the camera shows %v round %v, want %v", shown, center, want)
	}
}

func TestSplitScreenViewsShowEqualAreas(t *testing.T) {
	v := &view.View{World: &world.World{Rules: data.BuiltIn()}}
	for _, screen := range []paint.Vec{paint.XY(957, 1080), paint.XY(957, 537)} {
		center, size := new(cameraController).update(v, Focus{Split: true}, screen, 0)
		half := paint.NewCamera(center, screen, size).HalfSize
		if share := 4 * half.X * half.Y / (maxViewSize.X * maxViewSize.Y); math.Abs(share-splitViewFraction) > 0.01 {
			t.Errorf("a part of %v shows %.2f of a view", screen, share)
		}
	}
}
