package render

import (
	"math"

	"altair/data"
	"altair/data/tilemap"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

// maxViewSize is the largest area in which any screen shows creatures.
var maxViewSize = paint.XY(1280, 720)

// viewSize shrinks if the rules' view does, because enemies spawn just outside that view.
func viewSize(rules *data.Camera) paint.Vec {
	return paint.XY(min(rules.Width.Float(), maxViewSize.X), min(rules.Height.Float(), maxViewSize.Y))
}

const (
	panRate  = 12
	zoomRate = 6
	// splitViewFraction is the area that one part of a split screen shows, as a fraction of a normal view.
	splitViewFraction = 0.7
)

// cameraController keeps the camera exactly on a hero, because any lag would show enemies spawning. It pans only when it
// switches to a nearby hero.
type cameraController struct {
	hasTarget bool
	wasFree   bool
	seat      world.SeatID
	center    paint.Vec
	panOffset paint.Vec // the remaining distance of a pan

	couch          world.SeatSet // the seats that shared the view in the last frame
	extraZoom      float64       // how much wider the view is than one player's; 0 is the same
	bottomRecenter float64       // from 0 to 1: how far the camera has recentred a hero at the bottom wall
}

// update returns the centre and size of this frame's view.
func (c *cameraController) update(v *view.View, focus Focus, screen paint.Vec, seconds float64) (center, size paint.Vec) {
	zoom := 1.0
	if couch := v.World.SharedViewSeats(focus.Couch); couch != 0 {
		shared := v.CouchView(focus.Couch)
		// Pan when a hero joins or leaves the shared view, and again when the camera goes back to one hero.
		center, zoom = c.panTo(paint.FromFixed(shared.Center), c.hasTarget && couch != c.couch, zoomRate*seconds), shared.Zoom.Float()
		c.wasFree, c.couch = true, couch
	} else {
		center, c.couch = c.updateSolo(v, focus, seconds), 0
	}
	c.extraZoom = paint.Approach(c.extraZoom, zoom-1, zoomRate, seconds)
	if math.Abs(zoom-1-c.extraZoom) < 0.001 {
		c.extraZoom = zoom - 1 // snap, so that art pixels line up with screen pixels again
	}
	size = viewSize(&v.World.Rules.Camera).Mul(1 + c.extraZoom)
	if focus.Split {
		size = screen.Mul(math.Sqrt(splitViewFraction * size.X * size.Y / (screen.X * screen.Y)))
	}
	half := paint.NewCamera(center, screen, size).HalfSize
	return c.clampToWalls(v, focus, center, paint.XY(min(half.X, size.X/2), min(half.Y, size.Y/2)), seconds), size
}

// updateSolo returns the centre of the view for one player.
func (c *cameraController) updateSolo(v *view.View, focus Focus, seconds float64) paint.Vec {
	if focus.FreeCamera == nil {
		return c.followHero(v, focus.Follow, seconds)
	}
	// The target only moves once a tick, so smooth it.
	target := paint.FromFixed(*focus.FreeCamera)
	c.panOffset = c.center.Sub(target).Mul(math.Exp(-panRate * seconds))
	if c.panOffset.Len() >= maxViewSize.X {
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
	switched := c.wasFree || c.hasTarget && seat != c.seat
	c.wasFree, c.seat = false, seat
	return c.panTo(target, switched, panRate*seconds)
}

// panTo centres on the target. If the target has just switched to one nearby, the camera starts from where it was.
func (c *cameraController) panTo(target paint.Vec, switched bool, decay float64) paint.Vec {
	if gap := c.center.Sub(target); switched && gap.Len() < maxViewSize.X {
		c.panOffset = gap
	}
	c.hasTarget, c.panOffset = true, c.panOffset.Mul(math.Exp(-decay))
	c.center = target.Add(c.panOffset)
	return c.center
}

// maxHeroOffset is how far off centre a hero at the outer wall is drawn, as a fraction of the way to the screen's edge. The rest is
// left for the HUD.
var maxHeroOffset = paint.XY(0.5, 0.4)

// clampToWalls keeps the view back from a map's outer wall, so that the screen shows the floor and not the land outside. half is
// half the view's size. It does nothing when the director spawns enemies, since those appear just outside a view centred on the
// hero.
func (c *cameraController) clampToWalls(v *view.View, focus Focus, center, half paint.Vec, seconds float64) paint.Vec {
	w := v.World
	if w.TileMap() == nil || w.Mode().Spawning == data.DirectorSpawns {
		return center
	}
	slide := paint.XY(maxHeroOffset.X*half.X, maxHeroOffset.Y*half.Y)
	if focus.Split { // the HUD covers more of a half-window view, and even more of a quarter
		slide.X *= 0.75
		if half.Y < half.X {
			slide.Y *= 0.5
		}
	}
	// Cards and the death message appear just below the middle of the screen, so keep the hero above them.
	raise := 0.0
	if w.Mode().Loadout.Cards || v.Confirmed.SeatsOnMap()&focus.Own == 0 {
		raise = 1
	}
	c.bottomRecenter = paint.Approach(c.bottomRecenter, raise, zoomRate, seconds)

	// The grid's middle is the world's origin.
	inside := paint.FromFixed(w.TileMap().CellCorner(tilemap.Cell{X: 1, Y: 1})).Mul(-1)
	maxX, up, down := max(inside.X-slide.X, 0), max(inside.Y-slide.Y, 0), max(inside.Y-slide.Y*(1-c.bottomRecenter), 0)
	return paint.XY(min(max(center.X, -maxX), maxX), min(max(center.Y, -up), down))
}
