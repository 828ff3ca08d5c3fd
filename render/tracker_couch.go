package render

import (
	"math"

	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

const (
	zoomRate = 6
	// partShare is how much of one player's view a part of a split screen shows, by area.
	partShare = 0.7
)

// frame is the centre and the size of this frame's view, on a screen of some size.
func (t *tracker) frame(v *view.View, focus Focus, screen paint.Vec, seconds float64) (centre, size paint.Vec) {
	zoom := 1.0
	if couch := v.World.Couch(focus.Couch); couch != 0 {
		shared := v.CouchView(focus.Couch)
		centre, zoom = t.hold(couch, paint.At(shared.Centre), seconds), shared.Zoom.Float()
	} else {
		centre, t.couch = t.aim(v, focus, seconds), 0
	}
	t.widened += (zoom - 1 - t.widened) * (1 - math.Exp(-zoomRate*seconds))
	if math.Abs(zoom-1-t.widened) < 0.001 {
		t.widened = zoom - 1 // at rest, art pixels fit the screen's again
	}
	size = widestView(&v.World.Rules.Camera).Mul(1 + t.widened)
	if focus.Split {
		size = screen.Mul(math.Sqrt(partShare * size.X * size.Y / (screen.X * screen.Y)))
	}
	return centre, size
}

// hold is follow for a couch. It glides when a hero joins or leaves, which moves the centre at a stroke.
func (t *tracker) hold(couch world.SeatSet, target paint.Vec, seconds float64) paint.Vec {
	if gap := t.centre.Sub(target); t.locked && couch != t.couch && gap.Len() < fullView.X {
		t.slack = gap
	}
	// Having roamed, the camera also glides on to whichever one hero it follows next.
	t.locked, t.roamed, t.couch, t.slack = true, true, couch, t.slack.Mul(math.Exp(-zoomRate*seconds))
	t.centre = target.Add(t.slack)
	return t.centre
}
