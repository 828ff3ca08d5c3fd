package render

import (
	"math"

	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

// maxViewSize is the most of the world in which any screen shows creatures.
var maxViewSize = paint.XY(1280, 720)

// viewSize shrinks with the rules' view, since enemies appear just outside that.
func viewSize(rules *data.Camera) paint.Vec {
	return paint.XY(min(rules.Width.Float(), maxViewSize.X), min(rules.Height.Float(), maxViewSize.Y))
}

const (
	panRate  = 12
	zoomRate = 6
	// splitViewFraction is how much of one player's view a part of a split screen shows, by area.
	splitViewFraction = 0.7
)

// cameraController holds the camera exactly on a hero, since any lag would show enemies appearing. It glides
// only to a hero nearby, from another or from roaming.
type cameraController struct {
	hasTarget bool
	wasFree   bool
	seat      world.SeatID
	center    paint.Vec
	panOffset paint.Vec // what is left of a glide

	couch          world.SeatSet // that shared the last frame
	extraZoom      float64       // the view is this many times wider again than one player's
	bottomRecenter float64       // how far the camera has gone back to centring a hero by the bottom wall, from 0 to 1
}

// update is the centre and the size of this frame's view, on a screen of some size.
func (c *cameraController) update(v *view.View, focus Focus, screen paint.Vec, seconds float64) (center, size paint.Vec) {
	zoom := 1.0
	if couch := v.World.SharedViewSeats(focus.Couch); couch != 0 {
		shared := v.CouchView(focus.Couch)
		center, zoom = c.followCouch(couch, paint.FromFixed(shared.Center), seconds), shared.Zoom.Float()
	} else {
		center, c.couch = c.updateSolo(v, focus, seconds), 0
	}
	c.extraZoom = paint.Approach(c.extraZoom, zoom-1, zoomRate, seconds)
	if math.Abs(zoom-1-c.extraZoom) < 0.001 {
		c.extraZoom = zoom - 1 // at rest, art pixels fit the screen's again
	}
	size = viewSize(&v.World.Rules.Camera).Mul(1 + c.extraZoom)
	if focus.Split {
		size = screen.Mul(math.Sqrt(splitViewFraction * size.X * size.Y / (screen.X * screen.Y)))
	}
	half := paint.NewCamera(center, screen, size).HalfSize
	return c.clampToWalls(v, focus, center, paint.XY(min(half.X, size.X/2), min(half.Y, size.Y/2)), seconds), size
}

// updateSolo is the centre of this frame, for one player.
func (c *cameraController) updateSolo(v *view.View, focus Focus, seconds float64) paint.Vec {
	if focus.FreeCamera == nil {
		return c.followHero(v, focus.Follow, seconds)
	}
	// The place moves once a tick, so the camera trails it.
	target := paint.FromFixed(*focus.FreeCamera)
	if c.panOffset = c.center.Sub(target).Mul(math.Exp(-panRate * seconds)); c.panOffset.Len() >= maxViewSize.X {
		c.panOffset = paint.Vec{}
	}
	c.wasFree, c.center = true, target.Add(c.panOffset)
	return c.center
}

func (c *cameraController) followHero(v *view.View, seat world.SeatID, seconds float64) paint.Vec {
	if int(seat) >= len(v.World.Heroes) || v.World.Heroes[seat].State == world.NoHero {
		return c.center
	}
	target := paint.FromFixed(v.HeroPos(seat))
	if gap := c.center.Sub(target); (c.wasFree || c.hasTarget && seat != c.seat) && gap.Len() < maxViewSize.X {
		c.panOffset = gap
	}
	c.hasTarget, c.wasFree, c.seat, c.panOffset = true, false, seat, c.panOffset.Mul(math.Exp(-panRate*seconds))
	c.center = target.Add(c.panOffset)
	return c.center
}

// followCouch is follow for a couch. It glides when a hero joins or leaves, which moves the centre at a stroke.
func (c *cameraController) followCouch(couch world.SeatSet, target paint.Vec, seconds float64) paint.Vec {
	if gap := c.center.Sub(target); c.hasTarget && couch != c.couch && gap.Len() < maxViewSize.X {
		c.panOffset = gap
	}
	// Having roamed, the camera also glides on to whichever one hero it follows next.
	c.hasTarget, c.wasFree, c.couch, c.panOffset = true, true, couch, c.panOffset.Mul(math.Exp(-zoomRate*seconds))
	c.center = target.Add(c.panOffset)
	return c.center
}
