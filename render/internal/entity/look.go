package entity

import (
	"altair/data"
	"altair/render/atlas"
	"altair/render/internal/paint"
)

// look is the sprites of one row. A pose that nobody has drawn is the walk.
type look struct {
	walk, windup, strike, down *atlas.Sprite
	size                       paint.Vec // of the walk's ink, in world pixels
	floats                     bool
}

func newLook(hs *atlas.Atlas, name, fallback string) look {
	if hs.Sprite(name) == nil {
		name = fallback
	}
	bounds := hs.Sprite(name).OpaqueBounds
	return look{
		walk: hs.Sprite(name), windup: hs.Sprite(name+"/windup", name), strike: hs.Sprite(name+"/strike", name), down: hs.Sprite(name+"/down", name),
		size: paint.XY(float64(bounds.Dx()), float64(bounds.Dy())).Mul(paint.ArtPixel),
	}
}

// hoveringLooks hover, though the rules have them jostle like any other.
var hoveringLooks = map[string]bool{"witch": true, "arcane-construct": true, "crimson-countess": true, "malachar": true}

func newEnemyLook(hs *atlas.Atlas, kind *data.Enemy) look {
	fallback := "enemy/shambler"
	if kind.IsBoss() {
		fallback = "enemy/hollow-king"
	}
	c := newLook(hs, "enemy/"+kind.Look, fallback)
	c.floats = kind.Ethereal || kind.Movement == data.Weave || hoveringLooks[kind.Look]
	return c
}

// footPos is where a body stands. The rules' place for it is about its waist.
func (c *look) footPos(pos paint.Vec) paint.Vec { return pos.Up(-0.38 * c.size.Y) }

// headPos is the top of a body's head.
func (c *look) headPos(pos paint.Vec) paint.Vec { return c.footPos(pos).Up(c.size.Y) }

func drawShadow(canvas *paint.Canvas, shadow *atlas.Sprite, foot paint.Vec, width, opacity float64) {
	zoom := width / float64(shadow.Size.X*paint.ArtPixel)
	canvas.Sprite(shadow, paint.Pose{Pos: foot.Up(2), Stretch: paint.UniformStretch(zoom)}, paint.Black.Fade(0.5*opacity))
}
