package render

import (
	"math"

	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

// fullView is the most of the world in which any screen shows creatures.
var fullView = paint.XY(1280, 720)

// widestView shrinks with the rules' view, since enemies appear just outside that.
func widestView(rules *data.Camera) paint.Vec {
	return paint.XY(min(rules.Width.Float(), fullView.X), min(rules.Height.Float(), fullView.Y))
}

const (
	glideRate = 12
	zoomRate  = 6
	// partShare is how much of one player's view a part of a split screen shows, by area.
	partShare = 0.7
)

// tracker holds the camera exactly on a hero, since any lag would show enemies appearing. It glides
// only to a hero nearby, from another or from roaming.
type tracker struct {
	locked bool
	roamed bool
	seat   world.SeatID
	centre paint.Vec
	slack  paint.Vec // what is left of a glide

	couch   world.SeatSet // that shared the last frame
	widened float64       // the view is this many times wider again than one player's
	raised  float64       // how far the camera has gone back to centring a hero by the bottom wall, from 0 to 1
}

// frame is the centre and the size of this frame's view, on a screen of some size.
func (t *tracker) frame(v *view.View, focus Focus, screen paint.Vec, seconds float64) (centre, size paint.Vec) {
	zoom := 1.0
	if couch := v.World.Couch(focus.Couch); couch != 0 {
		shared := v.CouchView(focus.Couch)
		centre, zoom = t.hold(couch, paint.At(shared.Centre), seconds), shared.Zoom.Float()
	} else {
		centre, t.couch = t.aim(v, focus, seconds), 0
	}
	t.widened = paint.Approach(t.widened, zoom-1, zoomRate, seconds)
	if math.Abs(zoom-1-t.widened) < 0.001 {
		t.widened = zoom - 1 // at rest, art pixels fit the screen's again
	}
	size = widestView(&v.World.Rules.Camera).Mul(1 + t.widened)
	if focus.Split {
		size = screen.Mul(math.Sqrt(partShare * size.X * size.Y / (screen.X * screen.Y)))
	}
	half := paint.NewCamera(centre, screen, size).Half
	return t.stopAtWalls(v, focus, centre, paint.XY(min(half.X, size.X/2), min(half.Y, size.Y/2)), seconds), size
}

// aim is the centre of this frame, for one player.
func (t *tracker) aim(v *view.View, focus Focus, seconds float64) paint.Vec {
	if focus.Roam == nil {
		return t.follow(v, focus.Follow, seconds)
	}
	// The place moves once a tick, so the camera trails it.
	target := paint.At(*focus.Roam)
	if t.slack = t.centre.Sub(target).Mul(math.Exp(-glideRate * seconds)); t.slack.Len() >= fullView.X {
		t.slack = paint.Vec{}
	}
	t.roamed, t.centre = true, target.Add(t.slack)
	return t.centre
}

func (t *tracker) follow(v *view.View, seat world.SeatID, seconds float64) paint.Vec {
	if int(seat) >= len(v.World.Heroes) || v.World.Heroes[seat].State == world.NoHero {
		return t.centre
	}
	target := paint.At(v.HeroPos(seat))
	if gap := t.centre.Sub(target); (t.roamed || t.locked && seat != t.seat) && gap.Len() < fullView.X {
		t.slack = gap
	}
	t.locked, t.roamed, t.seat, t.slack = true, false, seat, t.slack.Mul(math.Exp(-glideRate*seconds))
	t.centre = target.Add(t.slack)
	return t.centre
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
